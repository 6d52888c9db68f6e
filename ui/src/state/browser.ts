/** What only the web app's host has to tell the player. */

/** Why the browser's store is behind the game, for as long as it is. */
export type StoreTrouble = { kind: "browser-full" } | { kind: "browser-refuses"; detail: string };

/** The download of the tables and the network, while a search waits for it. */
export type Download = { kind: "under-way"; percent: number } | { kind: "stalled" };

export interface BrowserState {
  storeTrouble: StoreTrouble | null;
  download: Download | null;
  /** The player has yet to dismiss the news that the browser may erase what is saved. */
  warnsOfErasing: boolean;
}

export const NO_BROWSER_NEWS: BrowserState = {
  storeTrouble: null,
  download: null,
  warnsOfErasing: false,
};
