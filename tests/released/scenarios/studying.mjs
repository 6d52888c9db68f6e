// The bridge's commands for advice, the study board and exercises.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setUp } from "../support/client.mjs";
import { ANY_NUMBER, ANY_TEXT } from "../support/compare.mjs";
import { Conversation } from "../support/conversation.mjs";
import { LOST_GAME_OF_SIX, WIN_IN_ONE } from "../support/games.mjs";
import { anyPuzzle } from "../support/puzzle.mjs";

/** @param {Conversation} talk */
async function emptyDesk(talk) {
  await talk.ask("review");
  await talk.ask("turn_values");
  await talk.ask("play_on", setUp());
  await talk.ask("export", { what: "desk-game" });
  await talk.desk("reply");
  await talk.desk("open-past-game", { id: "none" });
  await talk.desk("open-puzzle", { which: "mistake" });
}

/** @param {Conversation} talk */
async function advice(talk) {
  const { setup } = setUp({ level: "easy" });
  await talk.desk("open-position", { rules: setup.rules, position: WIN_IN_ONE });
  await talk.ask("turn_values");
  await talk.ask("play_on", { setup });
  await talk.change("coach");
  await talk.change("hint", {}, ({ ok }) => ({
    ok: { ...ok, text: `e5-g7x${ANY_TEXT}`, removes: ANY_TEXT },
  }));
  await talk.client.play("a7-c3");
  await talk.change("coach");
  await talk.change("hint");
}

/** @param {Conversation} talk */
async function reviewing(talk) {
  await talk.client.run("new_game", setUp({ variant: "six" }));
  await talk.client.play(LOST_GAME_OF_SIX);
  const { study } = await talk.desk("open-current-game");
  await talk.desk("open-past-game", { id: study.id });
  const { decided_at } = await talk.client.review();
  await talk.ask("review");
  await talk.desk("show-better", { index: decided_at });
  await talk.desk("go-to-game", { turns: 6 });
  await talk.desk("move", { from: null, to: "d2" });
  await talk.desk("remove", { point: "e3" });
  await talk.desk("pick", { from: "b3" });
  await talk.desk("go-to", { turns: 1 });
  await talk.ask("export", { what: "desk-game" });
  await talk.ask("export", { what: "desk-position" });
}

/**
 * @param {Conversation} talk
 * @param {string} folder
 */
async function opening(talk, folder) {
  const { rules } = setUp({ variant: "twelve" }).setup;
  await talk.desk("open-position", { rules, position: null });
  await talk.desk("open-position", { rules, position: "W w" });
  await talk.desk("open-position", { rules, position: WIN_IN_ONE.replace("w 0 0", "w 12 12") });
  await talk.desk("open-text", { text: "1. a1 a1" });
  await talk.desk("open-text", { text: "" });
  await talk.desk("open-text", { text: WIN_IN_ONE });
  await talk.desk("pick", { from: "e5" });
  const games = '[White "Ada"]\n[Black "Bo"]\n\n1. d6 f4 1-0\n\n[White "Bo"]\n\n1. a1 *\n';
  writeFileSync(join(folder, "file"), games);
  await talk.ask("open_file", { title: "Open" });
  await talk.desk("open-number", { index: 1 });
  await talk.desk("open-number", { index: 2 });
}

/** @type {import("../support/transcript.mjs").Mask} */
const ofAnyPuzzle = ({ ok }) => ({ ok: { exercise: anyPuzzle(ok.exercise), study: ok.study } });

/** @param {Conversation} talk */
async function learning(talk) {
  await talk.desk("open-lesson", { lesson: "first-game" });
  await talk.desk("move", { from: null, to: "d6" });
  await talk.desk("next");
  await talk.desk("reply");
  await talk.desk("move", { from: null, to: "g1" });
  await talk.desk("reply");
  await talk.desk("retry");
  await talk.desk("reveal");
  await talk.desk("open-exercise-position");
  await talk.desk("open-puzzle", { which: "rated" }, ofAnyPuzzle);
  await talk.desk("reveal", {}, ofAnyPuzzle);
  await talk.desk("open-puzzle", { which: "daily" }, ({ ok: { exercise } }) => ({
    ok: { exercise: { course: exercise.course, stage: exercise.stage } },
  }));
  await talk.ask("learning", {}, ({ ok }) => ({ ok: { ...ok, puzzles: ANY_NUMBER } }));
}

/** @type {import("../support/transcript.mjs").Scenario} */
export const studying = (transcript, folder) =>
  Conversation.hold(transcript, folder, async (talk) => {
    for (const part of [emptyDesk, advice, reviewing, opening, learning]) await part(talk, folder);
  });
