/** The advice on the game in play, looking back at it, and the stages of its ending. */

import type {
  GameView,
  Moment,
  Proposal,
  RatingView,
  TurnPoints,
  View,
  Warning,
} from "../../core/bindings";

/** What holds only until the game next changes. */
interface TurnState {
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
  /** The board after the move that is pointed at in the list. */
  glimpse: GameView | null;
}

export interface GameState extends TurnState {
  /** The board that the player has gone back to. */
  earlier: GameView | null;
  /** The computer has moved since they went back. */
  hasMissedReply: boolean;
  /** Another game is on its way to the board, so this one is not to be drawn. */
  isGivingWay: boolean;
}

export const FRESH_TURN: TurnState = {
  hint: null,
  hintSearch: null,
  warning: null,
  heldMove: null,
  offersDraw: false,
  finale: null,
  turningPoint: null,
  standing: null,
  glimpse: null,
};

export const AT_THE_PRESENT = { earlier: null, glimpse: null, hasMissedReply: false } as const;

export const GAME_AT_LAUNCH: GameState = { ...FRESH_TURN, ...AT_THE_PRESENT, isGivingWay: false };

/** What the board shows in place of the game as it stands. */
export function earlierBoard({ glimpse, earlier }: GameState): GameView | null {
  return glimpse ?? earlier;
}

/** Whether the game is over, and its result's card is up. */
export function showsResult({ view, game }: { view: View; game: GameState }): boolean {
  return view.game.outcome !== null && game.finale !== "board";
}

/** The change that drops a held move, and the warning about it. */
export function withoutHeldMove({ heldMove }: GameState): Partial<GameState> {
  return heldMove ? { heldMove: null, warning: null } : {};
}
