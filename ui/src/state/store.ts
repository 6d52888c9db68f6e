import type {
  GameView,
  Moment,
  Notice,
  Point,
  Proposal,
  RatingView,
  Refusal,
  ReviewView,
  Settings,
  StudyBoardView,
  TurnPoints,
  TurnValue,
  VariantInfo,
  View,
  Warning,
} from "../core/bindings";
import { type BrowserState, NO_BROWSER_NEWS, type StoreTrouble } from "./browser/slice";
import type { OpenSheet } from "./shell/sheet";

/** What the page shows: the core's latest view, and the little that lasts only for a gesture. */
export interface State extends BrowserState {
  view: View;
  /** Ahead of the view's while a change is being saved. */
  settings: Settings;
  /** The tag of the language that the page is in. */
  language: string;
  /** What the core last offered. Empty until a sheet asks. */
  variants: readonly VariantInfo[];
  /** The man that the player has picked up. */
  picked: Point | null;
  /** Why the last tap or command was not obeyed. */
  refused: Refusal | null;
  /** The last change to the game, in words for a screen reader. */
  announcement: string;
  /** The hint that was asked for at this turn. */
  hint: Proposal | null;
  /** The coach's objection. The computer waits until it is answered. */
  warning: Warning | null;
  /** A move that would end the game. It is not made until the coach passes it, or is overruled. */
  heldMove: TurnPoints | null;
  /** A game that has just ended shows how on the board, and then gets its card. */
  finale: "board" | "card" | null;
  /** Where the game turned, once it is over and the search for that has ended. */
  turningPoint: Moment | "none" | "unknown" | null;
  /** The rating in the variant of a game against the computer, once that is over. */
  standing: RatingView | null;
  /** Its banner then stays away until the app is next opened. */
  hasDeclinedMatchMe: boolean;
  /** The link to send is on the clipboard. */
  hasCopiedLink: boolean;
  /** The second board, for studying and exercises. It shows while its sheet is open. */
  studyBoard: StudyBoardView | null;
  /** The study board is as it was opened, so its review may still take it somewhere. */
  isUntouched: boolean;
  /** The study board plays its line on by itself, for as long as it has this revision. */
  playsOnAt: number | null;
  /** Of the study board's game, as far as it has got. */
  review: ReviewView | null;
  showsValues: boolean;
  /** Of the study board's legal turns. */
  values: readonly TurnValue[] | null;
  /** The front one is last. */
  sheets: readonly OpenSheet[];
}

type Listener = (now: State, before: State) => void;

export interface Store {
  get(): State;
  update(change: Partial<State>): void;
  /** Returns the function that unsubscribes. */
  subscribe(listener: Listener): () => void;
}

/** What no longer holds once the game has changed. */
export const AFTER_A_CHANGE = {
  picked: null,
  refused: null,
  announcement: "",
  hint: null,
  warning: null,
  heldMove: null,
  finale: null,
  turningPoint: null,
  standing: null,
  hasCopiedLink: false,
} satisfies Partial<State>;

export function createStore(view: View, language: string): Store {
  const listeners = new Set<Listener>();
  let current: State = {
    view,
    settings: view.settings,
    language,
    variants: [],
    ...AFTER_A_CHANGE,
    hasDeclinedMatchMe: false,
    studyBoard: null,
    isUntouched: false,
    playsOnAt: null,
    review: null,
    showsValues: false,
    values: null,
    sheets: [],
    ...NO_BROWSER_NEWS,
  };

  return {
    get: () => current,
    update(change) {
      const before = current;
      current = { ...before, ...change };
      for (const listener of listeners) listener(current, before);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function includesStudyBoard(sheets: readonly OpenSheet[]): boolean {
  return sheets.some(({ name }) => name === "study-board");
}

/** Whether the study board has left a review for an exercise about it. */
export function isAside({ sheets }: State): boolean {
  return sheets.some(({ name }) => name === "aside");
}

/** The study board, if it has taken the game's place on screen. */
export function shownStudyBoard({ studyBoard, sheets }: State): StudyBoardView | null {
  return includesStudyBoard(sheets) ? studyBoard : null;
}

/** The game whose board is on screen. */
export function shownGame(state: State): GameView {
  return (shownStudyBoard(state) ?? state.view).game;
}

/** Whether a sheet lies over the board. */
export function isCovered({ sheets }: State): boolean {
  const front = sheets[sheets.length - 1]?.name;
  return front !== undefined && front !== "study-board" && front !== "aside";
}

/** Whether the game is over, and its result's card is up. */
export function showsResult({ view, finale }: State): boolean {
  return view.game.outcome !== null && finale !== "board";
}

/** Whether the game's result will count towards the player's rating, as things stand. */
export function isRated({ view: { game }, settings }: State): boolean {
  return game.against !== null && !game.outcome && !game.assisted && !settings.coach;
}

/** The change that drops a held move, and the warning about it. */
export function withoutHeldMove({ heldMove }: State): Partial<State> {
  return heldMove ? { heldMove: null, warning: null } : {};
}

export type Trouble = Notice | StoreTrouble;

/** All that is wrong with the saved data, the most pressing first. */
export function troubles({ storeTrouble, view }: State): readonly Trouble[] {
  return storeTrouble ? [storeTrouble, ...view.notices] : view.notices;
}

/** Why the study board's notes are not being saved. */
export function studyTrouble({ storeTrouble, studyBoard }: State): Trouble | null {
  return studyBoard?.study?.notes.isKept ? (storeTrouble ?? studyBoard.trouble) : null;
}
