import { useLayoutEffect } from "preact/hooks";
import type { BoardView, Variant, VariantInfo } from "../core/bindings";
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

export function boardOf(
  variants: readonly VariantInfo[],
  wanted: Variant | undefined,
): BoardView | undefined {
  return variants.find(({ variant }) => variant === wanted)?.board;
}
