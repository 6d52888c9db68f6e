// node tests/released/record-player.mjs: plays and learns as one player, and keeps the data folder
// and the export that result. CARGO_TARGET_DIR must name the build of the first release.

import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail } from "../../scripts/lib/run.mjs";
import { Bridge, setUp } from "./support/bridge.mjs";
import { CHANGED_SETTINGS, ENDINGS, WIN_IN_ONE } from "./support/games.mjs";
import { CLI, runToEnd } from "./support/programs.mjs";
import { FIXTURES } from "./support/transcript.mjs";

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
 * @param {Bridge} bridge
 * @param {number} length
 */
async function playUpTo(bridge, length, level = "easy") {
  for (;;) {
    const { game } = await bridge.run("view");
    if (game.awaiting === "computer") await bridge.change("ai_reply", { pauseMs: 0 });
    else if (game.outcome || game.turns.length >= length) return game;
    else await bridge.play(turnOf(game, level));
  }
}

/**
 * A few turns, some with an undo or a hint, and then a resignation, a draw or no ending at all.
 * @param {Bridge} bridge
 * @param {number} number
 */
async function shortGame(bridge, number) {
  const [variant, level] = [inTurn(VARIANTS, number), inTurn(OPPONENTS, number)];
  const [colour, quietLimit] = [inTurn(COLOURS, number), inTurn(QUIET_LIMITS, number)];
  const flying = variant !== "six" && number % 9 !== 0;
  await bridge.run("new_game", setUp({ variant, level, colour, quietLimit, flying }));
  await playUpTo(bridge, 4);
  if (number % 6 === 1) await bridge.change("undo");
  if (number % 11 === 2) await bridge.change("hint");
  if (number % 5 === 3) return;
  await bridge.change(!level && number % 2 === 0 ? "agree_draw" : "resign");
}

/**
 * @param {Bridge} bridge
 * @param {number} first the number of the first short game
 */
async function manyGames(bridge, first) {
  for (let number = first; number < first + 42; number++) await shortGame(bridge, number);
  for (const [number, variant] of VARIANTS.entries()) {
    await bridge.run(
      "new_game",
      setUp({ variant, level: "easy", colour: inTurn(COLOURS, number) }),
    );
    await playUpTo(bridge, Infinity, "hard");
  }
}

/** @param {Bridge} bridge */
async function unusualGames(bridge) {
  for (const { variant, turns } of ENDINGS) {
    await bridge.run("new_game", setUp({ variant }));
    await bridge.play(turns);
  }
  const { setup } = setUp({ level: "master" });
  await bridge.desk("open-position", { rules: setup.rules, position: WIN_IN_ONE });
  await bridge.run("play_on", { setup });
  await bridge.play("e5-g7xd2");
}

/** @param {Bridge} bridge */
async function mistakeToComeBackTo(bridge) {
  while ((await bridge.run("learning")).mistakes === 0) {
    await bridge.run("new_game", setUp({ variant: "six", level: "perfect" }));
    await playUpTo(bridge, Infinity);
    await bridge.desk("open-current-game");
    await bridge.review();
  }
}

/** @param {Bridge} bridge */
async function lessons(bridge) {
  for (const lesson of ["first-game", "first-game", "first-game", "block", "flying"]) {
    let view = await bridge.desk("open-lesson", { lesson });
    while (view.exercise.stage !== "solved") {
      view = await bridge.playOnDesk((await bridge.desk("reveal")).exercise.answer.text);
      if (view.exercise.stage === "playing") view = await bridge.desk("reply");
    }
  }
}

/** @param {Bridge} bridge */
async function puzzles(bridge) {
  const rows = runToEnd(CLI, ["puzzles"]).out.map((line) => line.split("\t"));
  for (const which of ["rated", "rated", "rated", "daily"]) {
    await bridge.desk("open-puzzle", { which });
    const position = await bridge.run("export", { what: "desk-position" });
    const solution = rows.find(([start]) => start === position)?.[2] ?? fail(`No ${position}`);
    for (const [index, turn] of solution.split(" ").entries()) {
      await (index % 2 === 0 ? bridge.playOnDesk(turn) : bridge.desk("reply"));
    }
  }
  await bridge.desk("open-puzzle", { which: "rated" });
  await bridge.desk("reveal");
}

if (!process.env.CARGO_TARGET_DIR) fail("Set CARGO_TARGET_DIR to the first release's build.");

const folder = join(FIXTURES, "folder");
rmSync(folder, { recursive: true, force: true });
await Bridge.serve(folder, async (bridge) => {
  await manyGames(bridge, 0);
  await bridge.run("reset_statistics");
  await unusualGames(bridge);
  await mistakeToComeBackTo(bridge);
  await manyGames(bridge, 42);
  await lessons(bridge);
  await puzzles(bridge);
  await bridge.run("set_settings", { settings: CHANGED_SETTINGS });

  await bridge.run("new_game", setUp({ level: "medium", colour: "black", quietLimit: "hundred" }));
  await playUpTo(bridge, 14, "hard");
  await bridge.change("undo");
  await bridge.change("undo");
  writeFileSync(join(FIXTURES, "export.json"), await bridge.run("export", { what: "everything" }));
});
