/** What a new game can be. */

import type { VariantInfo } from "../../core/bindings";

export interface NewGameState {
  /** What the core last offered. Empty until a sheet asks. */
  variants: readonly VariantInfo[];
}

export const NO_VARIANTS_YET: NewGameState = { variants: [] };
