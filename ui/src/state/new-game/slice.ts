/** What a new game can be. */

import type { GameView, Stakes, VariantInfo, View } from "../../core/bindings";

export interface NewGameState {
  /** What the core last offered. Empty until a sheet asks. */
  variants: readonly VariantInfo[];
}

export const NO_VARIANTS_YET: NewGameState = { variants: [] };

/** How a game in play counts, unless the player has no rating in its variant to speak of. */
export function ratingStakes({ ratedVariants }: View, { setup, stakes }: GameView): Stakes | null {
  return ratedVariants.includes(setup.rules.variant) ? stakes : null;
}
