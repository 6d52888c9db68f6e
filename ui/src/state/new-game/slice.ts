/** What a new game can be. */

import type { GameView, Stakes, VariantInfo, View } from "../../core/bindings";
import type { Screen } from "../shell/sheet";

export interface NewGameState {
  /** What the core last offered. Empty until a sheet asks. */
  variants: readonly VariantInfo[];
}

export const NO_VARIANTS_YET: NewGameState = { variants: [] };

/** How a game in play counts, unless the player has no rating in its variant to speak of. */
export function ratingStakes({ ratedVariants }: View, { setup, stakes }: GameView): Stakes | null {
  return ratedVariants.includes(setup.rules.variant) ? stakes : null;
}

/** The page that starts another game of this one's kind. */
export function pageFor({ against, link }: GameView): Screen {
  if (against) return "new-game";
  return link ? "new-friend-game" : "new-pair-game";
}
