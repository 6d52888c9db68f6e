/** The player's gesture and what came of it, on whichever board is on screen. */

import type { Point, Refusal } from "../../core/bindings";

export interface BoardState {
  /** The man that the player has picked up. */
  picked: Point | null;
  /** Why the last tap or command was not obeyed. */
  refused: Refusal | null;
  /** The last change to the game, in words for a screen reader. */
  announcement: string;
}

export const BOARD_AT_REST: BoardState = { picked: null, refused: null, announcement: "" };
