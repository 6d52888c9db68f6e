/** What can open over the game. A screen's name is also the message of its title. */

import type { BoardView, GameView, HistoryRow } from "../../core/bindings";

export type Screen =
  | "menu"
  | "study-menu"
  | "summary"
  | "new-game"
  | "games"
  | "open-link"
  | "link-code"
  | "names"
  | "play-on"
  | "moves"
  | "learn"
  | "history"
  | "notebook"
  | "notes"
  | "move-table"
  | "opened-file"
  | "transfer"
  | "set-up"
  | "statistics"
  | "how-to-play"
  | "settings"
  | "shortcuts"
  | "notices";

export type Question =
  | "resign"
  | "draw"
  | "offer-draw"
  | "undo"
  | "undo-time"
  | "hint"
  | "allow-hints"
  | "help"
  | "coach"
  | "keep"
  | "leave"
  | "reset"
  | "delete"
  | "delete-game"
  | "delete-games";

const ABOUT_THE_BOARD: readonly Question[] = [
  "resign",
  "draw",
  "offer-draw",
  "undo",
  "undo-time",
  "hint",
  "allow-hints",
];

/** Such a question lies over the game that it is about. Any other hides that game. */
export function isAboutTheBoard(question: Question): boolean {
  return ABOUT_THE_BOARD.includes(question);
}

/** What a question shows, if it is not about the board. */
export type Topic =
  | { kind: "in-play"; games: readonly GameView[] }
  | { kind: "past"; row: HistoryRow; board: BoardView | undefined }
  | { kind: "named"; name: string };

export interface Asking {
  topic?: Topic;
  /** With this, no is an answer of its own, and not the same as closing the question. */
  onNo?: (() => void) | undefined;
}

/** An `aside` draws nothing. One lies on the study board for each thing that waits for Back. */
export type Layer = Screen | "study-board" | "aside";

export interface Confirmation extends Asking {
  name: "confirm";
  question: Question;
  onYes(): void;
}

export type Sheet = { name: Layer } | Confirmation;

/** `returnFocus` gives the focus back to whatever opened the sheet. */
export type OpenSheet = Sheet & { returnFocus(): void };
