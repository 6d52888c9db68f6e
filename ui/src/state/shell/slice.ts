/** What is open over Play. */

import {
  type Confirmation,
  isScreen,
  type Layer,
  type OpenSheet,
  type Place,
  placeOf,
  type Screen,
} from "./sheet";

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

/** How many times Back stays on the study board. */
export function asidesIn({ sheets }: ShellState): number {
  return sheets.filter(({ name }) => name === "aside").length;
}

export function openQuestion({ sheets }: ShellState): Confirmation | undefined {
  return sheets.find((sheet) => sheet.name === "confirm");
}

export function frontSheet({ sheets }: ShellState): OpenSheet | undefined {
  return sheets[sheets.length - 1];
}

/** The names of what is open, the front one last. */
export function trailOf({ sheets }: ShellState): string[] {
  return sheets.map(({ name }) => name);
}

/** The screen that is drawn. */
export function frontScreen(shell: ShellState): Screen | "play" {
  return trailOf(shell).filter(isScreen).pop() ?? "play";
}

/** The place that the front screen was opened from, or is. */
export function currentPlace(shell: ShellState): Place {
  return trailOf(shell).map(placeOf).filter(Boolean).pop() ?? "play";
}

export function isDialogOpen(shell: ShellState): boolean {
  const front = frontSheet(shell)?.name;
  return front !== undefined && front !== "aside" && !isScreen(front);
}

/** Whether no board is in front, to be played on. */
export function isCovered(shell: ShellState): boolean {
  const front = frontSheet(shell)?.name;
  return front !== "game" && front !== "study-board" && front !== "aside";
}

export function isGameInFront(shell: ShellState): boolean {
  return frontSheet(shell)?.name === "game";
}
