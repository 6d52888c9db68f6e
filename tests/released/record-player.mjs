// node tests/released/record-player.mjs: plays and learns as one player in the real app, and keeps
// the data folder and the export that result. The fixtures' README says what it needs.

import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail } from "../../scripts/lib/run.mjs";
import { App } from "../../scripts/window/app.mjs";
import { Desktop } from "../../scripts/window/desktop.mjs";
import { Profile } from "../../scripts/window/profile.mjs";
import { setUp } from "./support/client.mjs";
import { CHANGED_SETTINGS, ENDINGS, WIN_IN_ONE } from "./support/games.mjs";
import { CLI, runToEnd } from "./support/programs.mjs";
import { FIXTURES } from "./support/transcript.mjs";
import { clientOf } from "./support/window.mjs";

/** @typedef {import("./support/client.mjs").Client} Client */

/** With the app's clock set back, every saved mistake is due and no daily puzzle is today's. */
const IN_THE_PAST = {
  LD_PRELOAD: "/usr/$LIB/faketime/libfaketime.so.1",
  FAKETIME: "-2y",
  FAKETIME_DONT_FAKE_MONOTONIC: "1",
};

const VARIANTS = ["nine", "six", "twelve", "lasker"];
const OPPONENTS = [null, "easy", "medium", null, "hard", "expert", "master"];
const COLOURS = ["white", "black", "alternating", "random", "white"];
const QUIET_LIMITS = ["fifty", "fifty", "hundred", "fifty", "unlimited"];

/**
 * @template T
 * @param {T[]} choices
 * @param {number} number
 */
const inTurn = (choices, number) => /** @type {T} */ (choices[number % choices.length]);

/**
 * @param {any} game
 * @param {string} level
 */
function turnOf(game, level) {
  const { variant, flying } = game.setup.rules;
  const options = Object.entries({ Variant: variant, Flying: flying, QuietLimit: 0, Level: level });
  const input = [
    ...options.map(([name, value]) => `setoption name ${name} value ${value}`),
    `position startpos moves ${game.turns.join(" ")}`,
    "go\n",
  ];
  return runToEnd(CLI, ["uci"], input.join("\n")).out.at(-1)?.replace("bestmove ", "") ?? "";
}

/**
 * Plays until the game ends or has this many turns. People play as the given level would.
 * @param {Client} client
 * @param {number} length
 */
async function playUpTo(client, length, level = "easy") {
  for (;;) {
    const { game } = await client.run("view");
    if (game.awaiting === "computer") await client.change("ai_reply", { pauseMs: 0 });
    else if (game.outcome || game.turns.length >= length) return game;
    else await client.play(turnOf(game, level));
  }
}

/**
 * A few turns, some with an undo or a hint, and then a resignation, a draw or no ending at all.
 * @param {Client} client
 * @param {number} number
 */
async function shortGame(client, number) {
  const [variant, level] = [inTurn(VARIANTS, number), inTurn(OPPONENTS, number)];
  const [colour, quietLimit] = [inTurn(COLOURS, number), inTurn(QUIET_LIMITS, number)];
  const flying = variant !== "six" && number % 9 !== 0;
  await client.run("new_game", setUp({ variant, level, colour, quietLimit, flying }));
  await playUpTo(client, 4);
  if (number % 6 === 1) await client.change("undo");
  if (number % 11 === 2) await client.change("hint");
  if (number % 5 === 3) return;
  await client.change(!level && number % 2 === 0 ? "agree_draw" : "resign");
}

/**
 * @param {Client} client
 * @param {number} first the number of the first short game
 */
async function manyGames(client, first) {
  for (let number = first; number < first + 42; number++) await shortGame(client, number);
  for (const [number, variant] of VARIANTS.entries()) {
    await client.run(
      "new_game",
      setUp({ variant, level: "easy", colour: inTurn(COLOURS, number) }),
    );
    await playUpTo(client, Infinity, "hard");
  }
}

/** @param {Client} client */
async function unusualGames(client) {
  for (const { variant, turns } of ENDINGS) {
    await client.run("new_game", setUp({ variant }));
    await client.play(turns);
  }
  const { setup } = setUp({ level: "master" });
  await client.desk("open-position", { rules: setup.rules, position: WIN_IN_ONE });
  await client.run("play_on", { setup });
  await client.play("e5-g7xd2");
}

/** @param {Client} client */
async function mistakesToComeBackTo(client) {
  while ((await client.run("learning")).mistakes < 3) {
    await client.run("new_game", setUp({ variant: "six", level: "perfect" }));
    await playUpTo(client, Infinity);
    await client.desk("open-current-game");
    await client.review();
  }
}

/** @param {Client} client */
async function lessons(client) {
  for (const lesson of ["first-game", "first-game", "first-game", "block", "flying"]) {
    let view = await client.desk("open-lesson", { lesson });
    while (view.exercise.stage !== "solved") {
      view = await client.playOnDesk((await client.desk("reveal")).exercise.answer.text);
      if (view.exercise.stage === "playing") view = await client.desk("reply");
    }
  }
}

/** @param {Client} client */
async function puzzles(client) {
  const rows = runToEnd(CLI, ["puzzles"]).out.map((line) => line.split("\t"));
  for (const which of ["rated", "rated", "rated", "daily"]) {
    await client.desk("open-puzzle", { which });
    const position = await client.run("export", { what: "desk-position" });
    const solution = rows.find(([start]) => start === position)?.[2] ?? fail(`No ${position}`);
    for (const [index, turn] of solution.split(" ").entries()) {
      await (index % 2 === 0 ? client.playOnDesk(turn) : client.desk("reply"));
    }
  }
  await client.desk("open-puzzle", { which: "rated" });
  await client.desk("reveal");
}

/** @param {Client} client */
async function gameInPlay(client) {
  await client.run("new_game", setUp({ level: "medium", colour: "black", quietLimit: "hundred" }));
  await playUpTo(client, 14, "hard");
  await client.change("undo");
  await client.change("undo");
}

if (!process.env.CARGO_TARGET_DIR) fail("Set CARGO_TARGET_DIR to the first release's build.");

const desktop = await Desktop.start();
try {
  const profile = new Profile(desktop);
  const app = await App.open(desktop, { ...profile.env, ...IN_THE_PAST });
  const client = clientOf(app);
  await client.run("dismiss_welcome");
  await manyGames(client, 0);
  await client.run("reset_statistics");
  await unusualGames(client);
  await mistakesToComeBackTo(client);
  await manyGames(client, 42);
  await lessons(client);
  await puzzles(client);
  await client.run("set_settings", { settings: CHANGED_SETTINGS });
  await gameInPlay(client);
  writeFileSync(join(FIXTURES, "export.json"), await client.run("export", { what: "everything" }));
  await app.quit();

  const folder = join(FIXTURES, "folder");
  rmSync(folder, { recursive: true, force: true });
  // The web view keeps its caches there too.
  const filter = (/** @type {string} */ path) =>
    path === profile.folder || /\.json(\.bak)?$/.test(path);
  cpSync(profile.folder, folder, { recursive: true, filter });
} finally {
  await desktop.stop();
}
