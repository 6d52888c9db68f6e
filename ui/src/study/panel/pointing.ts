/** Whatever names a move says so with `data-turn`, and pointing at that draws the move. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Point, TurnPoints } from "../../core/bindings";

const TURN = /^(?:([a-g]\d)-)?([a-g]\d)(?:x([a-g]\d))?$/;

/** A mill's name is no move. */
export function pointsOf(text: string): TurnPoints | null {
  const [, from = null, to, removes = null] = (TURN.exec(text) ?? []) as (Point | undefined)[];
  return to ? { from, to, removes } : null;
}

/** The move that has just been played is marked already. */
function turnAt(target: EventTarget | null): string {
  const named = target instanceof Element ? target.closest<HTMLElement>("[data-turn]") : null;
  return (named && !named.closest("[aria-current]") && named.dataset.turn) || "";
}

/** The move under the pointer or with the keyboard's focus, until the board changes. */
export function usePointed(revision: number): TurnPoints | null {
  const [pointed, setPointed] = useState<{ turn: string; revision: number } | null>(null);
  useLayoutEffect(() => {
    const point = (turn: string): void => setPointed(turn ? { turn, revision } : null);
    const arrive = (event: Event): void => point(turnAt(event.target));
    const leave = (): void => point("");
    const listeners = { pointerover: arrive, focusin: arrive, pointerout: leave, focusout: leave };
    const entries = Object.entries(listeners);
    for (const [name, listener] of entries) addEventListener(name, listener);
    return () => {
      for (const [name, listener] of entries) removeEventListener(name, listener);
    };
  }, [revision]);
  return pointed?.revision === revision ? pointsOf(pointed.turn) : null;
}
