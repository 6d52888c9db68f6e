// The bridge's commands for the game in play.

import { setUp } from "../support/client.mjs";
import { ANY_TEXT } from "../support/compare.mjs";
import { Conversation } from "../support/conversation.mjs";
import { CHANGED_SETTINGS, ENDINGS } from "../support/games.mjs";

/** @param {Conversation} talk */
async function firstLaunch(talk) {
  await talk.ask("view");
  await talk.ask("variants");
  await talk.ask("dismiss_welcome");
  await talk.ask("set_settings", { settings: CHANGED_SETTINGS });
  await talk.ask("haptic", { kind: "mill" });
  await talk.ask("suspend");
}

/** @param {Conversation} talk */
async function twoPeople(talk) {
  await talk.ask("new_game", setUp());
  await talk.change("undo");
  await talk.change("redo");
  await talk.change("legal_moves", { from: null });
  await talk.change("apply_move", { from: null, to: "a1" });
  await talk.ask("apply_move", { revision: 0, from: null, to: "d6" });
  await talk.change("apply_move", { to: "a1" });
  await talk.change("apply_move", { to: "d4" });
  await talk.change("remove_man", { point: "a1" });
  await talk.change("ai_reply", { pauseMs: 0 });
  await talk.client.play("d6 d1 d2");
  await talk.change("legal_moves", { from: "a1" });
  await talk.change("apply_move", { to: "g1" });
  await talk.change("apply_move", { to: "g4" });
  await talk.change("remove_man", { point: "a1" });
  await talk.change("remove_man", { point: "d2" });
  await talk.change("undo");
  await talk.change("redo");
  await talk.change("agree_draw");
  await talk.change("apply_move", { to: "g4" });
  await talk.ask("export", { what: "game" });
  await talk.ask("export", { what: "position" });
}

/** @param {Conversation} talk */
async function sliding(talk) {
  await talk.ask("new_game", setUp({ variant: "lasker", flying: false, quietLimit: "hundred" }));
  await talk.client.play("a1 d1");
  await talk.change("legal_moves", { from: "a1" });
  await talk.change("legal_moves", { from: "d1" });
  await talk.change("legal_moves", { from: "g7" });
  await talk.change("apply_move", { from: "a1", to: "g7" });
  await talk.change("apply_move", { from: "a1", to: "a4" });
  await talk.change("resign");
  await talk.ask("export", { what: "game" });
}

/** @param {Conversation} talk */
async function endings(talk) {
  for (const { variant, turns } of ENDINGS) {
    if (variant !== "six" && variant !== "twelve") continue;
    await talk.client.run("new_game", setUp({ variant }));
    const lastSpace = turns.lastIndexOf(" ");
    await talk.client.play(turns.slice(0, lastSpace));
    await talk.ask("view", {}, ({ ok: { game } }) => {
      const { awaiting, legal, quietTurnsLeft, repeated } = game;
      return { ok: { game: { awaiting, legal, quietTurnsLeft, repeated } } };
    });
    await talk.client.play(turns.slice(lastSpace + 1));
    await talk.ask("view");
  }
}

/** @param {Conversation} talk */
async function againstTheComputer(talk) {
  await talk.ask("new_game", setUp({ level: "perfect" }));
  await talk.ask("new_game", setUp({ level: "hard", colour: "alternating" }));
  await talk.ask("new_game", setUp({ level: "hard", colour: "alternating" }));
  await talk.change("apply_move", { to: "d6" });
  await talk.change("agree_draw");
  await talk.ask("new_game", setUp({ level: "medium", colour: "random" }), ({ ok }) => ({
    ok: { game: { setup: ok.game.setup, player: ANY_TEXT } },
  }));

  // Black's only turn is g7-g4, so the reply owes nothing to chance.
  const position = "BBB/.W./.../W...../..W/.../W.. w 0 0 0";
  const { setup } = setUp({ level: "easy", flying: false });
  await talk.client.desk("open-position", { rules: setup.rules, position });
  await talk.ask("play_on", { setup });
  await talk.change("apply_move", { from: "e3", to: "d3" });
  await talk.change("ai_reply", { pauseMs: 1 });
  await talk.change("undo");
  await talk.change("redo");
  await talk.change("resign");
}

/** @type {import("../support/transcript.mjs").Scenario} */
export const playing = (transcript, folder) =>
  Conversation.hold(transcript, folder, async (talk) => {
    for (const part of [firstLaunch, twoPeople, sliding, endings, againstTheComputer]) {
      await part(talk);
    }
  });
