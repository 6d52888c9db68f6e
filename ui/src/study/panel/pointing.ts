/** Whatever names a move of this position says so with `data-turn`, and pointing at that draws the move. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Point, TurnPoints } from "../../core/bindings";

const TURN = /^(?:(?:([a-g]\d)-)?([a-g]\d))?(?:x[a-g]\d)*$/;

/** A mill's name is no move. */
function pointsOf(text: string): TurnPoints | null {
  const [whole, from = null, to = null] = (TURN.exec(text) ?? []) as (Point | undefined)[];
  return whole ? { from, to, removes: text.split("x").slice(1) as Point[] } : null;
}

function pointedAt(target: EventTarget | null): TurnPoints | null {
  const named = target instanceof Element ? target.closest<HTMLElement>("[data-turn]") : null;
  return pointsOf(named?.dataset.turn ?? "");
}

/** The move under the pointer or with the keyboard's focus, until the board changes. */
export function usePointing(revision: number): TurnPoints | null {
  const [latest, setLatest] = useState<{ turn: TurnPoints; revision: number } | null>(null);
  useLayoutEffect(() => {
    function arrive({ target }: Event): void {
      const turn = pointedAt(target);
      setLatest(turn && { turn, revision });
    }
    const leave = (): void => setLatest(null);
    const listeners = { pointerover: arrive, focusin: arrive, pointerout: leave, focusout: leave };
    const entries = Object.entries(listeners);
    for (const [name, listener] of entries) addEventListener(name, listener);
    return () => {
      for (const [name, listener] of entries) removeEventListener(name, listener);
    };
  }, [revision]);
  return latest?.revision === revision ? latest.turn : null;
}
