import type { Surroundings } from "../state/surroundings";

export const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

export function pageSurroundings(): Surroundings {
  const reducedMotion = matchMedia(REDUCED_MOTION);
  return {
    isHidden: () => document.hidden,
    onVisibilityChange: (listener) => document.addEventListener("visibilitychange", listener),
    now: () => performance.now(),
    after: (milliseconds, run) => setTimeout(run, milliseconds),
    prefersReducedMotion: () => reducedMotion.matches,
    languages: () => navigator.languages,
    rememberFocus() {
      const focused = document.activeElement;
      return () => {
        if (focused instanceof HTMLElement) focused.focus();
      };
    },
  };
}
