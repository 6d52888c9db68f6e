// Lessons and puzzles.

import { from } from "./parts.mjs";

/**
 * Plays what Show me draws, until the puzzle is solved.
 * @param {import("../tour.mjs").Tour} tour
 */
async function solveToday(tour) {
  /** @param {object} action @returns {Promise<any>} */
  const act = (action) => tour.run("study_board", { action });
  let view = await act({ kind: "open-puzzle", which: "daily" });
  while (view.exercise.stage !== "solved") {
    const { from, to, removes } = (await act({ kind: "reveal" })).exercise.answer;
    view = await act({ kind: "move", from, to });
    for (const point of removes) view = await act({ kind: "remove", point });
    if (view.game.awaiting === "computer") view = await act({ kind: "reply" });
  }
}

/** @type {import("./parts.mjs").Chapter} */
export const learn = {
  learn: from("learn", ".path"),
  async "first-game"(tour) {
    await tour.press("learn-continue");
    await tour.until(".exercise");
    await tour.tap("d6");
    await tour.until(".status.good");
    await tour.press("tool-next");
    await tour.until(".status:not(.good)");
  },
  async example(tour) {
    await tour.press("back", "lesson-patience");
    await tour.until(".exercise .mark-go");
  },
  async lesson(tour) {
    await tour.press("tool-begin", "tool-answer");
    await tour.until(".mark-advice");
  },
  async "learn-begun"(tour) {
    await tour.press("back");
    await tour.until(".path [aria-current=step]");
  },
  async puzzle(tour) {
    await tour.press("puzzles-rated");
    await tour.until(".exercise");
  },
  async "streak-over"(tour) {
    await tour.press("back", "puzzles-streak", "tool-answer");
    await tour.until(".mark-advice");
  },
  async "today-solved"(tour) {
    await tour.press("back");
    await solveToday(tour);
    await tour.go("play");
    await tour.until(".today .sharing");
  },
  async "today-again"(tour) {
    await tour.press("puzzles-daily");
    await tour.until(".exercise .note");
  },
};
