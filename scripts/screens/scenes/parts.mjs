// What the chapters of scenes share.

import { recordedGame } from "../../window/profile.mjs";

/** @typedef {(tour: import("../tour.mjs").Tour) => Promise<void>} Scene */
/** @typedef {Record<string, Scene>} Chapter */

/** Black has just closed a mill, and taken the man on d3. */
export const MIDDLE_GAME = `d6 d1 b4 a1 g1 d2 d3 b2 f2 f4 c3 e3 c4 a4 c5xa4 a4 a7 d5
  d6-d7 f4-e4 b4-b6 a4-b4 b6-d6 d5-e5xd3`;
/** White wins with d3-d2, by taking any man. */
export const NEARLY_WON = `d2 b4 f4 e4 d6 e3 e5 d7 f2 g7 f6xd7 d7 b2xd7 b6 d5 g1 d7xb6 g4xe5
  d6-b6 g1-d1 f6-d6xd1 e3-d3 d6-f6xg4 d3-e3 d2-d3 e4-e5 f6-d6xe5 e3-f6`;
export const BLOCKADE = recordedGame("blocked").turns;

/**
 * A scene that is reached from the game.
 * @param {string} selector what shows that the screen has its contents
 * @param {string[]} buttons
 * @returns {Scene}
 */
export function fromGame(selector, ...buttons) {
  return async (tour) => {
    await tour.leave();
    await tour.press(...buttons);
    await tour.until(selector);
  };
}

/**
 * A scene that is reached from one of the four places.
 * @param {string} place
 * @param {string} selector what shows that the screen has its contents
 * @param {string[]} buttons
 * @returns {Scene}
 */
export function from(place, selector, ...buttons) {
  return async (tour) => {
    await tour.go(place, ...buttons);
    await tour.until(selector);
  };
}
