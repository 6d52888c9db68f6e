/** What a new game can be. */

import type { RatingView, VariantInfo, View } from "../../core/bindings";

export interface NewGameState {
  /** What the core last offered. Empty until a sheet asks. */
  variants: readonly VariantInfo[];
}

export const NO_VARIANTS_YET: NewGameState = { variants: [] };

/** Whether Match me is suggested, and would pick a level that answers the reason for it. */
export function suggestsMatchMe({ matchMe, game }: View, standing: RatingView | null): boolean {
  if (!matchMe || !standing || game.levelNumber === null) return false;
  const step = standing.matched.number - game.levelNumber;
  return { winning: step > 0, losing: step < 0, untried: step !== 0 }[matchMe];
}
