/** What can open over the game. A screen's name is also the message of its title. */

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
  | "hint"
  | "keep"
  | "leave"
  | "reset"
  | "delete"
  | "delete-game"
  | "delete-games";

/** An `aside` draws nothing. One lies on the study board for each thing that waits for Back. */
export type Layer = Screen | "study-board" | "aside";

interface Confirmation {
  name: "confirm";
  question: Question;
  onYes(): void;
  /** With this, no is an answer of its own, and not the same as closing the question. */
  onNo?: (() => void) | undefined;
}

export type Sheet = { name: Layer } | Confirmation;

/** `returnFocus` gives the focus back to whatever opened the sheet. */
export type OpenSheet = Sheet & { returnFocus(): void };
