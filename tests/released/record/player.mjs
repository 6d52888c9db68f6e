// Plays, studies and learns as one player, so that a sample holds some of all that can be stored.

import { fail } from "../../../scripts/lib/run.mjs";
import { until } from "../../../scripts/window/wait.mjs";
import { setUp } from "../support/client.mjs";
import { CHANGED_SETTINGS, ENDINGS, WIN_IN_ONE } from "../support/games.mjs";
import { CLI, runToEnd } from "../support/programs.mjs";

/** @typedef {import("../support/client.mjs").Client} Client */

const PAIR = { white: "Lions", black: "Őrjárat" };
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
  const { variant, house } = game.setup.rules;
  const options = Object.entries({
    Variant: [variant, ...house].join("."),
    QuietLimit: 0,
    Level: level,
  });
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
  for (let number = first; number < first + 7; number++) await shortGame(client, number);
  await client.run("new_game", setUp({ level: "easy" }, { rating: 800, matched: true }));
  await playUpTo(client, Infinity, "hard");
}

/** @param {Client} client */
async function unusualGames(client) {
  for (const { variant, turns } of ENDINGS.filter((game) => game.variant === "twelve")) {
    await client.run("new_game", setUp({ variant }));
    await client.play(turns);
  }
  const { setup } = setUp({ level: "master" });
  await client.study("open-position", { rules: setup.rules, position: WIN_IN_ONE });
  await client.run("play_on", { setup, keep: false });
  await client.play("e5-g7xd2");

  // A second ending, after an undo, is kept as a fork.
  await client.run("new_game", { ...setUp(), names: PAIR });
  await client.play("d6 f4 b4");
  await client.change("resign");
  await client.change("undo");
  await client.play("d2");
  await client.change("agree_draw");

  const clock = { seconds: 1, increment: 0 };
  await client.run("new_game", { ...setUp({}, { clock }), names: PAIR });
  await client.play("d6");
  const tick = () => client.run("tick", { isSeen: true });
  await until("a loss on time", async () => (await tick()).game.outcome);
}

/** @param {Client} client */
async function mistakesToComeBackTo(client) {
  while ((await client.run("learning")).mistakes < 3) {
    await client.run("new_game", setUp({ variant: "six", level: "perfect" }));
    await playUpTo(client, Infinity);
    await client.study("open-current-game");
    await client.review();
  }
}

/** @param {Client} client */
async function lessons(client) {
  for (const lesson of ["first-game", "first-game", "first-game", "block", "flying"]) {
    let view = await client.study("open-lesson", { lesson });
    while (view.exercise.stage !== "solved") {
      view = await client.playOnStudyBoard((await client.study("reveal")).exercise.answer.text);
      if (view.exercise.stage === "playing") view = await client.study("reply");
    }
  }
}

/** @param {Client} client */
async function puzzles(client) {
  const rows = runToEnd(CLI, ["puzzles"]).out.map((line) => line.split("\t"));
  for (const which of ["rated", "daily", "streak"]) {
    await client.study("open-puzzle", { which });
    const position = await client.run("export", { what: "studied-position" });
    const solution = rows.find(([start]) => start === position)?.[2] ?? fail(`No ${position}`);
    for (const [index, turn] of solution.split(" ").entries()) {
      await (index % 2 === 0 ? client.playOnStudyBoard(turn) : client.study("reply"));
    }
  }
  await client.study("open-puzzle", { which: "rated" });
  await client.study("reveal");
}

/** @param {Client} client */
async function notebook(client) {
  const text = `[Event "Club night"] [White "Lions"] [Black "Owls"] [Variant "nine"]
    1. d6 {A crossing} f4 (1... b4!? 2. d2) 2. d2? 1-0`;
  await client.study("open-text", { text });
  await client.study("keep");
  await client.run("notebook", { search: "", skip: 0, count: 1 });
  // The notebook is not read again, so this one stays a draft.
  await client.study("open-analysis", { rules: setUp({ variant: "twelve" }).setup.rules });
  for (const turn of ["a1", "d6", "g7"]) await client.playOnStudyBoard(turn);
  await client.study("edit", { edit: { kind: "comment", text: "Két sarok, {így} szép." } });
  await client.study("go-to", { turns: 2 });
}

/** @param {Client} client */
async function gamesByLink(client) {
  const send = async () => {
    const { fragment } = (await client.run("view")).game.link;
    await client.run("link_sent", { fragment });
  };
  const open = (/** @type {string} */ fields) =>
    client.run("open_link", { text: `#game=${fields}` });
  await open("ended&variant=six&name=Owls&moves=c4&n=1");
  await client.play("c2");
  await send();
  await open("ended&variant=six&name=Owls&end=white-resigns&moves=c4.c2&n=2");
  await open("offered&variant=nine&name=Bears&offer=draw&moves=d6.f4.b4&n=3");
  await open("unsent&variant=lasker&moves=d6&n=1");
  await client.play("f4");
}

/** @param {Client} client */
async function gamesInPlay(client) {
  const clock = { seconds: 300, increment: 2 };
  await client.run("new_game", { ...setUp({}, { clock }), names: PAIR });
  await client.play("a1 d6 d1 d2 g1");
  const last = setUp({ level: "medium", colour: "black", quietLimit: "hundred" });
  await client.run("new_game", { ...last, keep: true });
  await playUpTo(client, 14, "hard");
  await client.change("undo");
  await client.change("undo");
}

/** @param {Client} client */
export async function live(client) {
  await client.run("dismiss_welcome");
  await manyGames(client, 0);
  await client.run("reset_statistics");
  await unusualGames(client);
  await mistakesToComeBackTo(client);
  await manyGames(client, 7);
  await lessons(client);
  await puzzles(client);
  await gamesByLink(client);
  await client.run("set_settings", { settings: CHANGED_SETTINGS });
  await gamesInPlay(client);
  await notebook(client);
}
