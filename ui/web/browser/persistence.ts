/** What a browser can do to keep the player's data: install the app, and promise to keep its store. */

import type { BrowserState } from "../../src/state/browser/slice";
import type { Store } from "../../src/state/store";
import { recall, remember } from "./remembered";

/** A tab can read this only if it shares its store with the installed app. */
const INSTALLED = "merels-installed";

interface InstallOffer extends Event {
  prompt(): Promise<{ outcome: "accepted" | "dismissed" }>;
}

/** The browser makes its offer once, and early, so this must be listening by then. */
export function followInstalling(tell: (news: Partial<BrowserState>) => void): void {
  function noteInstalled(): void {
    remember(INSTALLED, "yes");
    tell({ isUninstalled: false, install: null });
  }

  if (matchMedia("(display-mode: standalone)").matches) noteInstalled();
  else tell({ isUninstalled: !recall(INSTALLED) });
  addEventListener("appinstalled", noteInstalled);
  addEventListener("beforeinstallprompt", (event) => {
    // The browser would otherwise put up a banner of its own, in the first minute.
    event.preventDefault();
    remember(INSTALLED, null);
    function install(): void {
      // An offer can be taken up only once.
      const spend = (): void => tell({ install: null });
      (event as InstallOffer)
        .prompt()
        .then(({ outcome }) => (outcome === "accepted" ? noteInstalled() : spend()), spend);
    }
    tell({ isUninstalled: true, install });
  });
}

/** Firefox puts the question to the player, so it waits for a change to something worth keeping. */
export function askToKeepStore(store: Store): void {
  const ask = (): void => void navigator.storage?.persist().catch(console.error);
  const stop = store.subscribe(({ view }, { view: before }) => {
    const hasChanged = view.revision !== before.revision || view.keeping !== before.keeping;
    if (!hasChanged || view.keeping === "too-early") return;
    stop();
    ask();
  });
  // A browser that said no may say yes to an installed app.
  addEventListener("appinstalled", ask);
}
