// Play, and what a first launch shows.

import { from, MIDDLE_GAME } from "./parts.mjs";

/** @type {import("./parts.mjs").Chapter} */
export const play = {
  "first-launch": (tour) => tour.until(".offer"),
  "nothing-in-play": from("play", ".today .still-board"),
  async play(tour) {
    await tour.playOn(MIDDLE_GAME);
    await from("play", ".today .still-board")(tour);
  },
  async notice(tour) {
    await tour.playOn(MIDDLE_GAME);
    await tour.store({ "state.json": "damaged" });
    await tour.until("[role=alert]");
  },
  async notices(tour) {
    await tour.click("[role=alert] button");
    await tour.until(".notice");
  },
};
