/** What is open over the game. */

import type { OpenSheet } from "./sheet";

export interface ShellState {
  /** The front one is last. */
  sheets: readonly OpenSheet[];
}

export const NO_SHEETS: ShellState = { sheets: [] };

export function includesStudyBoard({ sheets }: ShellState): boolean {
  return sheets.some(({ name }) => name === "study-board");
}

/** Whether the study board has left a review for an exercise about it. */
export function isAside({ sheets }: ShellState): boolean {
  return sheets.some(({ name }) => name === "aside");
}

export function frontSheet({ sheets }: ShellState): OpenSheet | undefined {
  return sheets[sheets.length - 1];
}

/** Whether a sheet lies over the board. */
export function isCovered(shell: ShellState): boolean {
  const front = frontSheet(shell)?.name;
  return front !== undefined && front !== "study-board" && front !== "aside";
}

export function hasLastSheetClosed(now: ShellState, before: ShellState): boolean {
  return before.sheets.length > 0 && now.sheets.length === 0;
}
