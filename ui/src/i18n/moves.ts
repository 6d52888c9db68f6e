/**
 * The core counts turns, and the player reads moves. A move is one row of the numbered list:
 * White's turn and Black's reply.
 */

import type { GameView } from "../core/bindings";

type Begun = Pick<GameView, "first">;

/** The number of the move that the turn with this index belongs to. */
export function moveNumber({ first }: Begun, index: number): number {
  return Math.floor((index + (first === "black" ? 1 : 0)) / 2) + 1;
}

/** The number at which a list of so many turns ends. */
export function movesPlayed(game: Begun, turns: number): number {
  return turns === 0 ? 0 : moveNumber(game, turns - 1);
}

/** The moves that the side to move has within so many turns. */
export function movesWithin(turns: number): number {
  return Math.ceil(turns / 2);
}
