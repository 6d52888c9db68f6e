// The study board.

import { BLOCKADE, from, fromGame } from "./parts.mjs";

/** A file with a game that has notes, one that names no variant, and a faulty one. */
const CLUB_FILE = `[Event "Club night"] [White "Lions"] [Black "Owls"] [Date "2026.03.07"]
  [Variant "Nine Men's Morris"] {The second board.}
  1. d6 f4 2. b4 d2 3. b6! {Two threats at once.} (3. g4 a4 (3... e4? 4. d7) 4. d7 {Level.})
  3... f6 4. b2xf4 f4 0-1
  1. a1 a7 2. b2 d6 3. c3xd6 *
  1. d6 f4 2. d2 d6 *`;

/**
 * Brings a part of the panel forward. Where it has no tab, it is there already.
 * @param {import("../tour.mjs").Tour} tour
 * @param {string} part
 */
function show(tour, part) {
  return tour.click(`[data-part=${part}], .study-panel:not(:has([data-part])) .panel-parts`);
}

/** @type {import("./parts.mjs").Chapter} */
export const study = {
  transfer: fromGame("textarea", "game-menu", "transfer"),
  async analysis(tour) {
    await tour.go("games", "analysis", "study-menu", "new-analysis");
    await tour.until(`.study:not(:has([data-man="white"]))`);
    await tour.tap("b6", "g4", "b4", "b2");
    await tour.until(`.study:has([data-point="b2"][data-man="black"]) .men .mark-loses`);
  },
  async "set-up"(tour) {
    await tour.press("study-menu", "set-up");
    await tour.until(".set-up-board");
  },
  async "move-table"(tour) {
    await tour.press("back", "study-menu", "new-analysis");
    await tour.until(`.study [data-point="b6"][data-man="none"]`);
    await tour.tap("d6", "f4", "b4");
    await tour.until(`.study [data-point="b4"][data-man="white"]`);
    await show(tour, "table");
    await tour.until(".move-table[aria-busy=false] li");
  },
  async "opened-file"(tour) {
    await tour.reload();
    await fromGame("textarea", "game-menu", "transfer")(tour);
    await tour.type("textarea", CLUB_FILE);
    await tour.press("open-text", "file-keep");
    await tour.until(".outcome:not(:empty)");
  },
  async "guessed-variant"(tour) {
    await tour.press("file-look", "game-next");
    await tour.until(".status .note");
  },
  notebook: from("games", ".history li", "notebook"),
  async annotated(tour) {
    await tour.type("[type=search]", "lions");
    await tour.until(".history li:only-child");
    await tour.click(".history button");
    await show(tour, "moves");
    await tour.click(".move-tree span:has(> .comment) button");
    await tour.until(".move-tree span:has(> .comment) [aria-current]");
  },
  async notes(tour) {
    await tour.click(".move-tree .branch + .branch button");
    await tour.until(".branch [aria-current]");
    await tour.press("notes-delete");
    await tour.until(`.notes-tools button:text-is("${tour.words("undo-delete")}")`);
    await tour.press("notes-write");
    await tour.until(".notes textarea");
  },
  async "notes-details"(tour) {
    await tour.press("study-menu", "notes-details");
  },
  async review(tour) {
    await tour.playOn(BLOCKADE.slice(0, -1).join(" "));
    await tour.until(".result");
    await tour.press("review");
    await tour.until(".moment");
    await tour.until(".status.bad");
  },
  async "second-try"(tour) {
    await tour.press("tool-better");
    await tour.until(".exercise");
  },
  async proof(tour) {
    await tour.press("back", "tool-why");
    await tour.until(".status:not(.bad)");
  },
  async "review-menu"(tour) {
    await tour.press("tool-to-game");
    await tour.until(".status.bad");
    await tour.press("study-menu");
  },
  async "better-move"(tour) {
    await tour.press("show-better");
    await tour.until(".status.good");
  },
  async "play-on"(tour) {
    await tour.press("tool-to-game");
    await tour.until(".status.bad");
    await tour.press("study-menu", "retry-move");
    await tour.until(".options");
  },
};
