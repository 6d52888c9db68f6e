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

/** The named levels, and then those that have only a number in some variant. */
export function levelsIn(variants: readonly VariantInfo[]): LevelName[] {
  const named = variants.flatMap((info) => [...info.levelsWithFlying, ...info.levelsWithoutFlying]);
  const numbers = variants
    .flatMap(({ dial }) => dial)
    .flatMap(({ name, number }) => (name ? [] : number));
  return [...new Set([...named, ...numbers.sort((one, other) => one - other)])];
}
