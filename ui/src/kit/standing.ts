/** Tells a screen whether it is in view. */

import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";

/** A screen is covered by a dialog, and hidden by another screen. */
export const Standing = createContext<"front" | "covered" | "hidden">("front");

/**
 * Runs an effect when the screen opens, each time that it comes back into view, and when one of
 * `inputs` changes while it is in view.
 */
export function useOnShown(effect: () => unknown, inputs: readonly unknown[] = []): void {
  const isShown = useContext(Standing) !== "hidden";
  useLayoutEffect(() => {
    const cleanUp = isShown && effect();
    return () => typeof cleanUp === "function" && cleanUp();
  }, [isShown, ...inputs]);
}
