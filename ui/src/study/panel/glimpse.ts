/** A move of another position says with `data-step` how to get there. Pointing at it shows that. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { GameView, StudyBoardAction } from "../../core/bindings";
import { useApp } from "../../kit/context";
import { GLIMPSE_MS } from "../../state/game/lookingBack";

export function leadingBy(step: StudyBoardAction): { "data-step": string } {
  return { "data-step": JSON.stringify(step) };
}

function stepAt(event: Event): string | undefined {
  const { target, type } = event;
  const isFinger = event instanceof PointerEvent && event.pointerType !== "mouse";
  if (isFinger || type.endsWith("out") || !(target instanceof Element)) return undefined;
  return target.closest<HTMLElement>("[data-step]:not([aria-current])")?.dataset.step;
}

/** The board of the move on which the mouse or the focus rests, until the study board changes. */
export function useGlimpse(revision: number): GameView | null {
  const { core } = useApp();
  const [latest, setLatest] = useState<{ game: GameView; revision: number } | null>(null);
  useLayoutEffect(() => {
    let timer = 0;
    function follow(event: Event): void {
      const step = stepAt(event);
      clearTimeout(timer);
      const own = window.setTimeout(async () => {
        const game = step && (await core.studyGlimpse(JSON.parse(step)).catch(() => null));
        if (timer === own) setLatest(game ? { game, revision } : null);
      }, GLIMPSE_MS);
      timer = own;
    }
    // A list that scrolls under a still mouse has not been pointed at.
    const names = ["pointermove", "pointerout", "focusin", "focusout"];
    for (const name of names) addEventListener(name, follow);
    return () => {
      clearTimeout(timer);
      for (const name of names) removeEventListener(name, follow);
    };
  }, [revision]);
  return latest?.revision === revision ? latest.game : null;
}
