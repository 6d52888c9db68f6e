/** Whatever names a move says so with `data-turn`, and pointing at that draws the move. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Marks } from "../../board/marks/pointMarks";
import type { Point, Side, TurnPoints } from "../../core/bindings";

const TURN = /^(?:([a-g]\d)-)?([a-g]\d)(?:x([a-g]\d))?$/;

/** A mill's name is no move. */
function pointsOf(text: string): TurnPoints | null {
  const [, from = null, to, removes = null] = (TURN.exec(text) ?? []) as (Point | undefined)[];
  return to ? { from, to, removes } : null;
}

type Pointing = Pick<Marks, "pointed" | "toMove">;

/** A move of another position says whose it is. The one that was just played is marked already. */
function pointingAt(target: EventTarget | null): Pointing | null {
  const named = target instanceof Element ? target.closest<HTMLElement>("[data-turn]") : null;
  if (!named || named.closest("[aria-current]")) return null;
  const { turn = "", side } = named.dataset;
  return { pointed: pointsOf(turn), ...(side && { toMove: side as Side }) };
}

/** Marks the move under the pointer or with the keyboard's focus, until the board changes. */
export function usePointing(revision: number): Pointing | null {
  const [latest, setLatest] = useState<{ marks: Pointing; revision: number } | null>(null);
  useLayoutEffect(() => {
    function arrive({ target }: Event): void {
      const marks = pointingAt(target);
      setLatest(marks && { marks, revision });
    }
    const leave = (): void => setLatest(null);
    const listeners = { pointerover: arrive, focusin: arrive, pointerout: leave, focusout: leave };
    const entries = Object.entries(listeners);
    for (const [name, listener] of entries) addEventListener(name, listener);
    return () => {
      for (const [name, listener] of entries) removeEventListener(name, listener);
    };
  }, [revision]);
  return latest?.revision === revision ? latest.marks : null;
}
