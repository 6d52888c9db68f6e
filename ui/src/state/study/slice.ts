/** The second board, for studying and exercises, and what has been worked out about it. */

import type {
  GameView,
  MoveRow,
  ReviewView,
  StudyBoardView,
  StudyPart,
  TurnValue,
  View,
} from "../../core/bindings";
import { includesStudyBoard, type ShellState } from "../shell/slice";

export interface StudyState {
  /** It shows while its sheet is open. */
  view: StudyBoardView | null;
  /** The board is as it was opened, so its review may still take it somewhere. */
  isUntouched: boolean;
  /** The board plays its line on by itself, for as long as it has this revision. */
  playsOnAt: number | null;
  /** Of the board's game, as far as it has got. */
  review: ReviewView | null;
  showsValues: boolean;
  /** The player has declined advice that would be help in a rated game. */
  isWithheld: boolean;
  /** Of the board's legal turns. */
  values: readonly TurnValue[] | null;
  /** What the player has chosen to see beside the board. */
  part: StudyPart | undefined;
  /** The table of moves is in view, and so is worked out for each position. */
  showsTable: boolean;
  /** The last one that arrived, which may be of an earlier place. */
  table: { place: string; rows: readonly MoveRow[] } | null;
}

export const NOTHING_STUDIED: StudyState = {
  view: null,
  isUntouched: false,
  playsOnAt: null,
  review: null,
  showsValues: false,
  isWithheld: false,
  values: null,
  part: undefined,
  showsTable: false,
  table: null,
};

interface StudyInShell {
  study: StudyState;
  shell: ShellState;
}

/** The study board, if it has taken the game's place on screen. */
export function shownStudyBoard({ study, shell }: StudyInShell): StudyBoardView | null {
  return includesStudyBoard(shell) ? study.view : null;
}

/** The game whose board is on screen. */
export function shownGame(state: StudyInShell & { view: View }): GameView {
  return (shownStudyBoard(state) ?? state.view).game;
}

/** Tells one position on the study board from another. */
export function positionKey({ game }: StudyBoardView): string {
  return `${game.id} ${game.turns.join(" ")}`;
}

/** The core leaves many past games out of a table that the player has not asked for. */
export function lacksOwnGames(table: StudyState["table"]): boolean {
  return table?.rows[0]?.own === null;
}

export function isOnVariation({ game, study }: StudyBoardView): boolean {
  return game.turns.length > (study?.fork ?? Number.POSITIVE_INFINITY);
}

/** The game on the board, with its record's result. A record may play on past one of our draws. */
export function asRecorded(view: StudyBoardView): GameView {
  const { game, study } = view;
  if (!study?.turns.length || isOnVariation(view)) return game;
  return { ...game, outcome: game.turns.length === study.turns.length ? study.outcome : null };
}

export function shownValues({ showsValues, values }: StudyState): StudyState["values"] {
  return showsValues ? values : null;
}
