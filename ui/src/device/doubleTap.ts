/**
 * Tells a double tap from two taps. Only the clicks' own stamps are compared: the page's clock
 * says when a busy device got round to them, and in WebKitGTK it does not even agree with them.
 */

import { showsResult } from "../state/game/slice";
import type { Store } from "../state/store";

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 24;

type Click = Pick<MouseEvent, "detail" | "clientX" | "clientY" | "timeStamp">;

export interface TapWatcher {
  notePress(press: Pick<PointerEvent, "pointerType">): void;
  /** Says whether the click is the second half of a double tap. */
  noteClick(click: Click): boolean;
}

export function createTapWatcher(): TapWatcher {
  let byMouse = false;
  let latest: Click | undefined;
  return {
    notePress({ pointerType }) {
      byMouse = pointerType === "mouse";
    },
    noteClick(click) {
      const first = latest;
      latest = click;
      // Keyboards and screen readers click with a count of 0, and only a mouse counts reliably past 1.
      if (!first || click.detail < (byMouse ? 2 : 1)) return false;
      const distance = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY);
      return click.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
    },
  };
}

/**
 * Reports every click in the page before its target hears of it, since a click anywhere else parts
 * two taps. It gives the function that ends the watch.
 */
export function watchTaps(onClick: (click: MouseEvent, isSecondHalf: boolean) => void): () => void {
  const watcher = createTapWatcher();
  const watch = new AbortController();
  const options = { capture: true, signal: watch.signal };
  addEventListener("pointerdown", watcher.notePress, options);
  addEventListener("click", (click) => onClick(click, watcher.noteClick(click)), options);
  return () => watch.abort();
}

/** The second half of a double tap must not press what the first half brought under the finger. */
export function dropStrayTaps(store: Store): void {
  let atLastClick = store.get();
  watchTaps((click, isSecondHalf) => {
    const [before, now] = [atLastClick, store.get()];
    const hasChanged =
      now.shell.sheets !== before.shell.sheets || showsResult(now) !== showsResult(before);
    const isStray = isSecondHalf && hasChanged;
    atLastClick = now;
    if (!isStray) return;
    click.preventDefault();
    click.stopPropagation();
  });
}
