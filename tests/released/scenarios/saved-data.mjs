// All that the first release saved for one player, read from their folder or from their export.

import { copyFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { withBridge } from "../support/bridge.mjs";
import { ANY_NUMBER } from "../support/compare.mjs";
import { anyPuzzle } from "../support/puzzle.mjs";
import { FIXTURES } from "../support/transcript.mjs";

/** @typedef {import("../support/client.mjs").Client} Client */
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
 * @param {Client} client
 */
async function notePastGames(transcript, client) {
  const { rows, ...counts } = await client.run("history", { filter: {}, skip: 0, count: 1000 });
  transcript.note("history", counts);
  for (const [index, row] of rows.entries()) {
    await client.desk("open-past-game", { id: row.id });
    const record = await client.run("export", { what: "desk-game" });
    transcript.note(`past game ${index + 1}`, { row, record });
  }
}

/**
 * @param {Transcript} transcript
 * @param {Client} client
 */
async function noteLearning(transcript, client) {
  const learning = await client.run("learning");
  transcript.note("learning", learning, (whole) => ({ ...whole, puzzles: ANY_NUMBER }));
  for (const which of ["mistake", "rated"]) {
    const { game, exercise } = await client.desk("open-puzzle", { which });
    const { men, toMove, setup } = game;
    const answer = { men, toMove, rules: setup.rules, exercise };
    transcript.note(`the next ${which} puzzle`, answer, (whole) =>
      which === "rated" ? { rules: whole.rules, exercise: anyPuzzle(exercise) } : whole,
    );
  }
}

/**
 * @param {Transcript} transcript
 * @param {Client} client
 */
async function noteTotals(transcript, client) {
  for (const filter of STATISTICS_FILTERS) {
    const step = ["statistics", ...Object.entries(filter).flat()].join(" ");
    transcript.note(step, await client.run("statistics", { filter }));
  }
  const view = await client.run("view");
  transcript.note("view", view, saved);
  return view;
}

/**
 * An export shows what no screen does, such as which puzzles were tried and when a mistake is due.
 * @param {Transcript} transcript
 * @param {Client} client
 */
async function noteExport(transcript, client) {
  const { games, ...rest } = JSON.parse(await client.run("export", { what: "everything" }));
  transcript.note("export", rest);
  /** @type {{ id: string }[]} */
  const byId = games;
  byId.sort((one, other) => one.id.localeCompare(other.id, "en"));
  for (const game of byId) transcript.note("exported game", game);
}

/**
 * Looks at the data, saves, and looks again after a new launch, at what was left on the disk.
 * @param {Transcript} transcript
 * @param {(work: (client: Client) => Promise<void>) => Promise<void>} launch
 */
export async function noteEverything(transcript, launch, firstCommand = "view") {
  await launch(async (client) => {
    await client.run(firstCommand);
    const { settings } = await noteTotals(transcript, client);
    // There and back, since settings that have not changed need not be saved.
    await client.run("set_settings", { settings: { ...settings, sound: !settings.sound } });
    await client.run("set_settings", { settings });
  });
  await launch(async (client) => {
    await noteTotals(transcript, client);
    await noteExport(transcript, client);
    await notePastGames(transcript, client);
    await noteLearning(transcript, client);
    transcript.note("redo", await client.change("redo"), saved);
  });
}

/** @type {import("../support/transcript.mjs").Scenario} */
export function openedFolder(transcript, folder) {
  cpSync(join(FIXTURES, "folder"), folder, { recursive: true });
  return noteEverything(transcript, (work) => withBridge(folder, work));
}

/** @type {import("../support/transcript.mjs").Scenario} */
export function restoredExport(transcript, folder) {
  copyFileSync(join(FIXTURES, "export.json"), join(folder, "file"));
  return noteEverything(transcript, (work) => withBridge(folder, work), "restore_file");
}
