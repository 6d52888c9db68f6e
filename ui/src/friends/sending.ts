/** Getting a game's link out of the app. */

import { copy } from "../device/clipboard";
import type { App } from "../state/app";

export function canShare(): boolean {
  return "share" in navigator;
}

/** If the clipboard refuses, the sheet with the code has the link as text to select. */
export function copyLink({ links, navigation }: App, address: string): Promise<void> {
  return copy(address).then(
    () => links.noteSent(address, true),
    () => navigation.open("link-code"),
  );
}

/** By the system's share sheet, or else by the clipboard. */
export async function sendLink(app: App, address: string): Promise<void> {
  if (!canShare()) return copyLink(app, address);
  try {
    // Browsers take only web addresses for a `url`.
    await navigator.share(address.startsWith("http") ? { url: address } : { text: address });
    await app.links.noteSent(address);
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!wasCancelled) await copyLink(app, address);
  }
}
