/** What can open over the game. A screen's name is also the message of its title. */

export type Screen =
  | "menu"
  | "study-menu"
  | "summary"
  | "new-game"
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
  | "leave"
  | "reset"
  | "delete"
  | "delete-game"
  | "delete-games";

/** An `aside` draws nothing. It lies on the study board, so that Back returns to the review. */
export type Layer = Screen | "study-board" | "aside";

export type Sheet = { name: Layer } | { name: "confirm"; question: Question; onYes(): void };

/** `returnFocus` gives the focus back to whatever opened the sheet. */
export type OpenSheet = Sheet & { returnFocus(): void };
