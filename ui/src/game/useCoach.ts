import { useEffect, useState } from "preact/hooks";
import type { State } from "../state/store";

export type Coach = typeof import("./coach");

/** The coach's words and marks, which are fetched only for a player who has it on. */
export function useCoach({ settings, game: { warning } }: State): Coach | null {
  const [coach, setCoach] = useState<Coach | null>(null);
  const isWanted = settings.chosen.coach || warning !== null;
  useEffect(() => {
    // If this fails, the next warning tries again.
    if (isWanted) import("./coach").then(setCoach, () => {});
  }, [isWanted, warning]);
  return coach;
}
