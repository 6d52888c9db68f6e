import { useLayoutEffect } from "preact/hooks";
import type { LevelName, VariantInfo } from "../core/bindings";
import type { State } from "../state/store";
import { useApp } from "./context";

/** What the core offers. It is asked afresh for each sheet, and its last answer shows meanwhile. */
export function useVariants({ newGame }: State): readonly VariantInfo[] {
  const { game } = useApp();
  useLayoutEffect(() => {
    game.refreshVariants();
  }, []);
  return newGame.variants;
}

/** The levels that a filter can find. The chosen one stays, even if another choice has emptied it. */
export function levelsOnOffer(
  played: LevelName[] | undefined,
  chosen: LevelName | null,
): LevelName[] {
  return [...new Set([...(played ?? []), ...(chosen ? [chosen] : [])])];
}
