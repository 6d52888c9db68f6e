import { useLayoutEffect, useRef } from "preact/hooks";
import type { Spot } from "./geometry";

const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** An Enter this soon after a typed point only finishes the typing. */
const HABITUAL_ENTER_MS = 700;

export interface KeyListener {
  step(direction: Spot): void;
  /** The name may be no point of the board. */
  typed(name: string): void;
}

/** Hears arrows and typed points, wherever the focus is, for as long as there is a `listener`. */
export function useBoardKeys(listener: KeyListener | null): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    let file: string | null = null;
    let typedAt = Number.NEGATIVE_INFINITY;

    function onKeyDown(event: KeyboardEvent): void {
      const { key, timeStamp } = event;
      // French keyboards need Shift for a digit.
      if (!latest.current || key === "Shift" || event.ctrlKey || event.metaKey || event.altKey)
        return;
      const arrow = ARROWS[key];
      const name = file && /^\d$/.test(key) ? file + key : null;
      const habitual = key === "Enter" && timeStamp - typedAt < HABITUAL_ENTER_MS;
      const scrollsItself =
        event.target instanceof Element && event.target.closest("[data-scrolls], input, select");
      file = /^[a-g]$/i.test(key) ? key.toLowerCase() : null;
      typedAt = name ? timeStamp : Number.NEGATIVE_INFINITY;
      if (name) latest.current.typed(name);
      else if (arrow && !scrollsItself) latest.current.step(arrow);
      else if (!habitual) return;
      event.preventDefault();
    }

    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
