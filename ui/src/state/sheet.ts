/** What can open over the game. A screen's name is also the message of its title. */

export type Screen =
  | "menu"
  | "study-menu"
  | "new-game"
  | "play-on"
  | "moves"
  | "learn"
  | "history"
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

export type Sheet =
  { name: Screen | "study-board" } | { name: "confirm"; question: Question; onYes(): void };

/** `returnFocus` gives the focus back to whatever opened the sheet. */
export type OpenSheet = Sheet & { returnFocus(): void };
