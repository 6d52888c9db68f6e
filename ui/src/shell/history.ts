/** Keeps one history entry for each open sheet, which is what Android's Back closes. */

import type { App } from "../state/app";

function historyDepth(): number {
  return typeof history.state === "number" ? history.state : 0;
}

export function mirrorSheetsInHistory({ store, navigation }: App): void {
  /** The history's depth is on its way down, and must not be touched until it is there. */
  let goingBack = false;

  function align(): void {
    if (goingBack) return;
    const depth = store.get().shell.sheets.length;
    for (let next = historyDepth() + 1; next <= depth; next++) history.pushState(next, "");
    if (historyDepth() > depth) {
      goingBack = true;
      history.go(depth - historyDepth());
    }
  }

  addEventListener("popstate", () => {
    const byPlayer = !goingBack;
    goingBack = false;
    if (byPlayer) navigation.closeDownTo(historyDepth());
    align();
  });
  store.subscribe((now, before) => {
    if (now.shell.sheets !== before.shell.sheets) align();
  });
  align();
}
