import { useState } from "preact/hooks";
import type { RatingView } from "../core/bindings";
import { useApp } from "./context";
import { useOnShown } from "./standing";

/**
 * The player's ratings and beaten levels, which are read afresh whenever the screen comes into view.
 * Empty until they are in.
 */
export function useRatings(): readonly RatingView[] {
  const { savedData, commands } = useApp();
  const [ratings, setRatings] = useState<readonly RatingView[]>([]);
  useOnShown(() => {
    let isWanted = true;
    savedData.ratings().then((found) => isWanted && setRatings(found), commands.report);
    return () => {
      isWanted = false;
    };
  });
  return ratings;
}
