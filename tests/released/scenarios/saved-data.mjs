// All that the first release saved for one player, read from their folder or from their export.

import { copyFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { Bridge } from "../support/bridge.mjs";
import { ANY_NUMBER } from "../support/compare.mjs";
import { FIXTURES } from "../support/transcript.mjs";

/** @typedef {import("../support/transcript.mjs").Transcript} Transcript */

const STATISTICS_FILTERS = [
  {},
  { assisted: true },
  { variant: "six" },
  { level: "easy" },
  { side: "black" },
];

/**
 * The game in play and the settings. A revision is not saved, and an export has no suggestion.
 * @param {any} view
 */
function saved({ game: { board: _, ...game }, settings, notices, welcome }) {
  return { game, settings, notices, welcome };
}

/**
 * @param {Transcript} transcript
 * @param {Bridge} bridge
 */
async function notePastGames(transcript, bridge) {
  const { rows, ...counts } = await bridge.run("history", { filter: {}, skip: 0, count: 1000 });
  transcript.note("history", counts);
  for (const [index, row] of rows.entries()) {
    await bridge.desk("open-past-game", { id: row.id });
    const record = await bridge.run("export", { what: "desk-game" });
    transcript.note(`past game ${index + 1}`, { row, record });
  }
}

/**
 * @param {Transcript} transcript
 * @param {Bridge} bridge
 */
async function noteLearning(transcript, bridge) {
  const learning = await bridge.run("learning");
  transcript.note("learning", learning, (whole) => ({ ...whole, puzzles: ANY_NUMBER }));
  for (const which of ["mistake", "rated"]) {
    const { game, exercise } = await bridge.desk("open-puzzle", { which });
    const { men, toMove, setup } = game;
    transcript.note(`the next ${which} puzzle`, { men, toMove, rules: setup.rules, exercise });
  }
}

/**
 * @param {Transcript} transcript
 * @param {Bridge} bridge
 */
async function noteTotals(transcript, bridge) {
  for (const filter of STATISTICS_FILTERS) {
    const step = ["statistics", ...Object.entries(filter).flat()].join(" ");
    transcript.note(step, await bridge.run("statistics", { filter }));
  }
  const view = await bridge.run("view");
  transcript.note("view", view, saved);
  return view;
}

/**
 * Looks at the data, saves, and looks again after a new launch, at what was left on the disk.
 * @param {Transcript} transcript
 * @param {string} folder
 * @param {string} firstCommand
 */
async function noteEverything(transcript, folder, firstCommand) {
  await Bridge.serve(folder, async (bridge) => {
    await bridge.run(firstCommand);
    const { settings } = await noteTotals(transcript, bridge);
    await bridge.run("set_settings", { settings });
  });
  await Bridge.serve(folder, async (bridge) => {
    await noteTotals(transcript, bridge);
    await notePastGames(transcript, bridge);
    await noteLearning(transcript, bridge);
    transcript.note("redo", await bridge.change("redo"), saved);
  });
}

/** @type {import("../support/transcript.mjs").Scenario} */
export function openedFolder(transcript, folder) {
  cpSync(join(FIXTURES, "folder"), folder, { recursive: true });
  return noteEverything(transcript, folder, "view");
}

/** @type {import("../support/transcript.mjs").Scenario} */
export function restoredExport(transcript, folder) {
  copyFileSync(join(FIXTURES, "export.json"), join(folder, "file"));
  return noteEverything(transcript, folder, "restore_file");
}
