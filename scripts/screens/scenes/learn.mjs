// Lessons and puzzles.

import { from } from "./parts.mjs";

/** @type {import("./parts.mjs").Chapter} */
export const learn = {
  learn: from("learn", ".menu"),
  async themes(tour) {
    await tour.click("summary");
    await tour.until("details[open]");
  },
  async example(tour) {
    await tour.click("details[open] summary");
    await tour.press("lesson-patience");
    await tour.until(".exercise .mark-go");
  },
  async lesson(tour) {
    await tour.press("tool-begin", "tool-answer");
    await tour.until(".mark-advice");
  },
  async puzzle(tour) {
    await tour.press("back", "puzzles-rated");
    await tour.until(".exercise");
  },
  async "streak-over"(tour) {
    await tour.press("back", "puzzles-streak", "tool-answer");
    await tour.until(".mark-advice");
  },
};
