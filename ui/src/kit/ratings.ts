import { useLayoutEffect, useState } from "preact/hooks";
import type { RatingView } from "../core/bindings";
import { useApp } from "./context";

/** The player's ratings, which are read afresh whenever `cause` changes. Empty until they are in. */
export function useRatings(cause: unknown): readonly RatingView[] {
  const { savedData, commands } = useApp();
  const [ratings, setRatings] = useState<readonly RatingView[]>([]);
  useLayoutEffect(() => {
    savedData.ratings().then(setRatings, commands.report);
  }, [cause]);
  return ratings;
}
