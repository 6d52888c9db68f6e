import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../context";
import type { Level, VariantInfo } from "../core/bindings";
import type { State } from "../state/store";

/** What the core offers. It is asked afresh for each sheet, and its last answer shows meanwhile. */
export function useVariants({ variants }: State): readonly VariantInfo[] {
  const { game } = useApp();
  useLayoutEffect(() => {
    game.refreshVariants();
  }, []);
  return variants;
}

/** Every level that some rules offer, weakest first. */
export function levelsIn(variants: readonly VariantInfo[]): Level[] {
  return [
    ...new Set(variants.flatMap((info) => [...info.levelsWithFlying, ...info.levelsWithoutFlying])),
  ];
}
