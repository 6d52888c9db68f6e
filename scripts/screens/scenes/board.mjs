// The board's marks, and How to play.

import { fromGame, MIDDLE_GAME } from "./parts.mjs";

const WON_POSITION = "WW./.W./..W/B...W./.../.B./..B w 0 0";

/** @type {import("./parts.mjs").Chapter} */
export const board = {
  async hint(tour) {
    await tour.playOn("d2 f4 g7 b6 d5 b4");
    await tour.press("hint");
    await tour.until(".mark-advice");
  },
  async coach(tour) {
    await tour.playOn("b6 g4 b4 b2", { settings: { coach: true } });
    await tour.tap("d6");
    await tour.until(".status.bad");
  },
  async "coach-before-a-draw"(tour) {
    await tour.playOn(`${WON_POSITION} 49`, { settings: { coach: true, board: "plain" } });
    await tour.tap("e5", "e4");
    await tour.until(".status.bad");
  },
  async mill(tour) {
    await tour.playOn("d6 a7 b6 a4 d2 g1 f2 e3");
    await tour.tap("f6");
    await tour.until(".mark-take");
  },
  async "two-people-on-dark-wood"(tour) {
    const settings = { board: "dark-wood", turnFarCard: true };
    await tour.playOn(MIDDLE_GAME, { level: null, settings });
    await tour.tap("d6");
    await tour.until(".mark-go");
  },
  async game(tour) {
    await tour.playOn(MIDDLE_GAME);
    await tour.tap("d6");
    await tour.until(".mark-go");
  },
  "how-to-play": fromGame(".drawing", "game-menu", "how-to-play"),
};
