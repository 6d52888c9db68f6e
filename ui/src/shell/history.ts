/** Keeps one history entry for each open sheet, for the browser's Back and Android's. */

import { trailInHistory } from "../device/surroundings";
import type { App } from "../state/app";
import { isScreen } from "../state/shell/sheet";
import { trailOf } from "../state/shell/slice";

export function mirrorSheetsInHistory({ store, navigation }: App): void {
  /** The history's depth is on its way down, and must not be touched until it is there. */
  let goingBack = false;

  function align(): void {
    if (goingBack) return;
    const [trail, noted] = [trailOf(store.get().shell), trailInHistory()];
    const depth = noted?.length ?? 0;
    if (depth > trail.length) {
      goingBack = true;
      history.go(trail.length - depth);
      return;
    }
    const here = trail.slice(0, depth);
    if (noted?.join() !== here.join()) history.replaceState(here, "");
    for (let next = depth + 1; next <= trail.length; next++) {
      history.pushState(trail.slice(0, next), "");
    }
  }

  /** Forward opens a screen again, but neither a question nor what was on the study board. */
  function follow(noted: string[]): void {
    const next = noted[store.get().shell.sheets.length];
    if (next === undefined) navigation.closeDownTo(noted.length);
    else if (next === "game") navigation.toGame();
    else if (isScreen(next) && next !== "study-board") navigation.open(next);
  }

  addEventListener("popstate", () => {
    const [noted, byPlayer] = [trailInHistory(), !goingBack];
    goingBack = false;
    // An address that was typed or followed must first be read, and taken out of its entry.
    if (!noted && location.hash) return;
    if (byPlayer) follow(noted ?? []);
    align();
  });
  addEventListener("hashchange", align);
  store.subscribe((now, before) => {
    if (now.shell.sheets !== before.shell.sheets) align();
  });
  align();
}
