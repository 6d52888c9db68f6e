// Play, and what a first launch shows.

import { MIDDLE_GAME } from "./parts.mjs";

/** @type {import("./parts.mjs").Chapter} */
export const play = {
  "first-launch": (tour) => tour.until(".offer"),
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
