/** What is open over the game. */

import type { Confirmation, Layer, OpenSheet } from "./sheet";

export interface ShellState {
  /** The front one is last. */
  sheets: readonly OpenSheet[];
}

export const NO_SHEETS: ShellState = { sheets: [] };

export function includes({ sheets }: ShellState, layer: Layer): boolean {
  return sheets.some(({ name }) => name === layer);
}

export function includesStudyBoard(shell: ShellState): boolean {
  return includes(shell, "study-board");
}

/** How many times the study board has left a review or an exercise that Back returns to. */
export function asidesIn({ sheets }: ShellState): number {
  return sheets.filter(({ name }) => name === "aside").length;
}

export function openQuestion({ sheets }: ShellState): Confirmation | undefined {
  return sheets.find((sheet) => sheet.name === "confirm");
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
