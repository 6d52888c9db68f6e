/** Asks the browser to keep the store for good, and tells the player once if it will not. */

import { isGameInFront } from "../../src/state/shell/slice";
import type { Store } from "../../src/state/store";
import { troubles } from "../../src/state/troubles";

const TOLD = "merels-told-of-erasing";

function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}

/** The warning counts as given once it has been on screen. */
function warn(store: Store): void {
  if (localStorage.getItem(TOLD)) return;
  const stop = store.subscribe((state) => {
    if (!isGameInFront(state.shell) || troubles(state).length > 0) return;
    stop();
    localStorage.setItem(TOLD, "yes");
  });
  store.update({ browser: { warnsOfErasing: true } });
}

/** For when there is first something to lose, since Firefox puts the question to the player. */
export async function askToKeepStore(store: Store): Promise<void> {
  const isKept = await navigator.storage?.persist();
  if (!isKept && !isInstalled()) warn(store);
}
