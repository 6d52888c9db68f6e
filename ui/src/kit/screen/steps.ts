/** The keys that step through a game's moves, on the game's board and on the study board. */

const FAR = 1e6;
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -1,
  PageDown: 1,
  Home: -FAR,
  End: FAR,
};

function closest({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * A field keeps Left and Right for itself, and so does a point that the keyboard has reached, but
 * not one that was clicked. Returns the function that stops listening.
 */
export function listenForSteps(mayStep: () => boolean, step: (by: number) => void): () => void {
  let clicked: Element | null = null;

  function onPointerDown(event: PointerEvent): void {
    clicked = closest(event, "[data-point]");
  }

  function onKeyDown(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    if (!by && event.key !== "Escape") clicked = null;
    if (!by || event.altKey || event.metaKey || !mayStep() || closest(event, "textarea")) return;
    const user = closest(event, "[data-point], input");
    if (user && user !== clicked && event.key.startsWith("Arrow")) return;
    event.preventDefault();
    event.stopPropagation();
    step(by);
  }

  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
  return () => {
    removeEventListener("pointerdown", onPointerDown, { capture: true });
    removeEventListener("keydown", onKeyDown, { capture: true });
  };
}
