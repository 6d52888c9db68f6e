// Choosing the computer, and what follows a result.

import { NINE } from "../../window/profile.mjs";
import { from, fromGame, NEARLY_WON } from "./parts.mjs";

/** The ratings of Nine's first seven levels. */
const LEVELS = [250, 400, 530, 660, 791, 921, 1052];

/** Two wins and a loss against each of the first six levels. The wins at the fifth had an undo. */
function climbSoFar() {
  const games = LEVELS.slice(0, 6).flatMap((rating, level) =>
    ["black", "white", "white"].map((winner, round) => ({
      id: `level-${level}-${round}`,
      endedAt: Date.UTC(2026, 0, 5 + level, 12 + round),
      rules: NINE,
      level: "easy",
      rating,
      player: "white",
      turns: "a1 g7",
      outcome: { winner, reason: "resignation" },
      usedUndo: level === 4,
    })),
  );
  return JSON.stringify({ version: 1, games });
}

/** A whole game against level 7, which is one move from won. */
function almostBeaten() {
  const setup = { rules: NINE, level: "easy", rating: LEVELS[6], colour: "white" };
  const turns = NEARLY_WON.split(/\s+/).join(" ");
  const game = { id: "seventh", setup, player: "white", turns, redo: "", usedUndo: false };
  const rest = { nextAlternatingSide: "white", statisticsSince: 0, unfiled: [] };
  return { game, progress: { welcomed: true }, ...rest };
}

/** @type {import("./parts.mjs").Chapter} */
export const ladder = {
  "first-ladder": from("play", ".ladder-key:not(:empty)", "start-computer"),
  async "hint-question"(tour) {
    await tour.leave();
    const { settings } = /** @type {{ settings: object }} */ (await tour.run("view"));
    const state = JSON.stringify({ version: 1, settings, ...almostBeaten() });
    await tour.store({ "games-0001.json": climbSoFar(), "state.json": state });
    await fromGame(".button", "hint")(tour);
  },
  async "level-beaten"(tour) {
    await tour.leave();
    await tour.tap("d3", "d2", "g7");
    await tour.until(".result .note:text-matches('[0-9]')");
    await tour.until(".result .thumbnail");
  },
  "new-game": from("play", ".ladder .level-tick", "start-computer"),
  async "match-me"(tour) {
    await tour.click("[value=match-me]");
    await tour.until(".ladder .matched");
  },
  async "easier-level"(tour) {
    await tour.leave();
    for (let games = 0; games < 3; games++) {
      const setup = { rules: NINE, level: "hard", colour: "white" };
      await tour.run("new_game", { setup, keep: false });
      await tour.run("apply_move", { from: null, to: "d6" });
      await tour.run("ai_reply", { pauseMs: 0 });
      await tour.run("resign");
    }
    await tour.reload();
    await tour.until(".result .note:text-matches('[0-9]')");
  },
};
