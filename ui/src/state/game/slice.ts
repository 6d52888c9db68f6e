/** The advice on the game in play, and the stages of its ending. */

import type { Moment, Proposal, RatingView, TurnPoints, View, Warning } from "../../core/bindings";

/** What holds only until the game next changes. */
export interface GameState {
  /** The hint that was asked for at this turn. */
  hint: Proposal | null;
  /** Stands for the latest search for a hint, until that ends. */
  hintSearch: object | null;
  /** The coach's objection. The computer waits until it is answered. */
  warning: Warning | null;
  /** A move that would end the game. It is not made until the coach passes it, or is overruled. */
  heldMove: TurnPoints | null;
  /** The computer has yet to answer an offer of a draw. */
  offersDraw: boolean;
  /** A game that has just ended shows how on the board, and then gets its card. */
  finale: "board" | "card" | null;
  /** Where the game turned, once it is over and the search for that has ended. */
  turningPoint: Moment | "none" | "unknown" | null;
  /** The rating in the variant of a game against the computer, once that is over. */
  standing: RatingView | null;
}

export const FRESH_TURN: GameState = {
  hint: null,
  hintSearch: null,
  warning: null,
  heldMove: null,
  offersDraw: false,
  finale: null,
  turningPoint: null,
  standing: null,
};

/** Whether the game is over, and its result's card is up. */
export function showsResult({ view, game }: { view: View; game: GameState }): boolean {
  return view.game.outcome !== null && game.finale !== "board";
}

/** The change that drops a held move, and the warning about it. */
export function withoutHeldMove({ heldMove }: GameState): Partial<GameState> {
  return heldMove ? { heldMove: null, warning: null } : {};
}
