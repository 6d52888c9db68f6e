import { useState } from "preact/hooks";
import type { RatingView } from "../core/bindings";
import { useApp } from "./context";
import { useOnShown } from "./standing";

/**
 * The player's ratings and beaten levels, which are read afresh whenever the screen comes into view
 * or `cause` changes. Empty until they are in.
 */
export function useRatings(cause?: unknown): readonly RatingView[] {
  const { savedData, commands } = useApp();
  const [ratings, setRatings] = useState<readonly RatingView[]>([]);
  useOnShown(() => {
    let isWanted = true;
    savedData.ratings().then((found) => isWanted && setRatings(found), commands.report);
    return () => {
      isWanted = false;
    };
  }, [cause]);
  return ratings;
}
