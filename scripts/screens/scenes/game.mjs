// The game's screen, with its questions and its endings.

import { BLOCKADE, fromGame, MIDDLE_GAME, NEARLY_WON } from "./parts.mjs";

/** Black, to move, has four men against eight. */
const HOPELESS = "WWW/W../B../W...W./B.B/.W./W.B b 0 0 0";

/** @type {import("./parts.mjs").Chapter} */
export const game = {
  async "draw-declined"(tour) {
    await tour.leave();
    await tour.press("game-menu", "offer-draw", "confirm-offer-draw-yes");
    await tour.until(".detail.refused");
  },
  async resignation(tour) {
    await tour.leave();
    await tour.playOn(HOPELESS);
    await tour.until(".answers");
  },
  async "game-menu"(tour) {
    await tour.playOn(MIDDLE_GAME);
    await fromGame(".menu", "game-menu")(tour);
  },
  async "looking-back"(tour) {
    await tour.leave();
    await tour.click(".move-rows li:nth-last-child(3) button");
    await tour.until(".looks-back");
  },
  question: fromGame(".button", "game-menu", "resign"),
  async win(tour) {
    await tour.leave();
    await tour.playOn(NEARLY_WON);
    await tour.tap("d3", "d2", "g7");
    await tour.until(".result .thumbnail");
  },
  async blockade(tour) {
    await tour.playOn(BLOCKADE.slice(0, -1).join(" "));
    await tour.until(".result .thumbnail");
  },
};
