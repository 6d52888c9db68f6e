// The bridge's commands for past games, files and the complete solution.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { until } from "../../../scripts/window/wait.mjs";
import { setUp } from "../support/client.mjs";
import { ANY_NUMBER, ANY_TEXT } from "../support/compare.mjs";
import { Conversation } from "../support/conversation.mjs";
import { LOST_GAME_OF_SIX } from "../support/games.mjs";

const ALL_GAMES = { filter: {}, skip: 0, count: 10 };

/** @param {Conversation} talk */
async function pastGames(talk) {
  const { client } = talk;
  await client.run("new_game", setUp({ variant: "six" }));
  await client.play(LOST_GAME_OF_SIX);
  await client.run("new_game", setUp({ level: "expert" }));
  await client.play("d6");
  await client.change("resign");
  await client.run("new_game", setUp({ variant: "twelve" }));
  await client.play("a1 a4");
  await client.run("new_game", setUp());

  const { rows } = await talk.ask("history", ALL_GAMES);
  await talk.ask("history", { filter: {}, skip: 1, count: 1 });
  for (const filter of [{ variant: "six" }, { opponent: "expert" }, { ending: "unfinished" }]) {
    await talk.ask("history", { ...ALL_GAMES, filter });
  }
  await talk.ask("statistics", { filter: {} });
  const filter = { variant: "nine", level: "expert", side: "white", assisted: true };
  await talk.ask("statistics", { filter });
  await talk.ask("delete_games", { id: rows[0].id });
  await talk.ask("history", ALL_GAMES);
  await talk.ask("reset_statistics");
  await talk.ask("statistics", { filter: {} });
}

/**
 * @param {Conversation} talk
 * @param {string} folder
 */
async function files(talk, folder) {
  const file = join(folder, "file");
  const withAnyCause = () => ({ error: { kind: "file", cause: ANY_TEXT } });
  await talk.ask("open_file", { title: "Open" }, withAnyCause);
  await talk.ask("restore_file", { title: "Restore" }, withAnyCause);
  await talk.ask("save_file", { what: "position", title: "Save" });
  talk.transcript.note("the saved position", readFileSync(file, "utf8"));
  await talk.ask("restore_file", { title: "Restore" });

  const everything = await talk.client.run("export", { what: "everything" });
  talk.transcript.note("the export's version", JSON.parse(everything).merelsData);
  await talk.ask("save_file", { what: "everything", title: "Save" });
  await talk.ask("restore_file", { title: "Restore" });
  for (const text of ['{"merelsData": 999}', '{"merelsData": 1, "sett']) {
    writeFileSync(file, text);
    await talk.ask("restore_file", { title: "Restore" });
  }
  await talk.ask("delete_games", { id: null });
  await talk.ask("history", ALL_GAMES);
}

/**
 * @param {Conversation} talk
 * @param {string} folder
 */
async function solution(talk, folder) {
  /** @type {import("../support/transcript.mjs").Mask} */
  const withAnyCost = ({ ok }) => {
    const cost = Object.fromEntries(Object.keys(ok.cost).map((key) => [key, ANY_NUMBER]));
    return { ok: { ...ok, cost } };
  };
  await talk.ask("solution", {}, withAnyCost);
  await talk.ask("pause_solution", {}, withAnyCost);
  await talk.ask("choose_solution_folder", { title: "Choose" });

  // A file in the folder's place ends the build at once, whatever room the disk has.
  writeFileSync(join(folder, "solution"), "");
  await talk.ask("build_solution", {}, () => ({ ok: { stage: ANY_TEXT, chosenFolder: null } }));
  await until("the build to fail", async () => (await talk.client.run("solution")).trouble);
  await talk.ask("solution", {}, ({ ok }) => ({
    ok: { stage: ok.stage, trouble: { ...ok.trouble, detail: ANY_TEXT } },
  }));
  rmSync(join(folder, "solution"));
  await talk.ask("delete_solution", {}, withAnyCost);
}

/** @type {import("../support/transcript.mjs").Scenario} */
export async function keeping(transcript, folder) {
  await Conversation.hold(transcript, folder, async (talk) => {
    for (const part of [pastGames, files, solution]) await part(talk, folder);
  });
  for (const [name, state] of Object.entries({ damaged: "{", newer: '{"version": 999}' })) {
    mkdirSync(join(folder, name));
    writeFileSync(join(folder, name, "state.json"), state);
    await Conversation.hold(transcript, join(folder, name), async (talk) => {
      /** @type {import("../support/transcript.mjs").Mask} */
      const onlyNotices = ({ ok }) => ({ ok: { notices: ok.notices } });
      await talk.ask("view", {}, onlyNotices);
      await talk.ask("dismiss_notices", {}, onlyNotices);
    });
  }
}
