/** The men that are off the board, which travel from and to the players' cards. */

import type { GameView, Side, SideView } from "../core/bindings";
import type { Spot } from "./geometry";

type Counts = Pick<SideView, "inHand" | "lost">;

/** `player` tells which card each side has. */
export type Piles = Record<Side, Counts> & Pick<GameView, "player">;

/** A pile's `data-pile`. It is named for the colour of its men, whoever holds it. */
export function pileName(side: Side, kind: keyof Counts): string {
  return `${side}-${kind}`;
}

/** The pile of `side`'s men that is larger in `more` than in `fewer`, if one is. */
export function pileGrown(side: Side, fewer?: Piles, more?: Piles): string | undefined {
  // Cards that are about to change places are no place to go.
  if (!fewer || !more || fewer.player !== more.player) return undefined;
  const kind = (["lost", "inHand"] as const).find((each) => more[side][each] > fewer[side][each]);
  return kind && pileName(side, kind);
}

/** Where a pile's top man lies, in the units of a drawing that is `extent` wide. */
export function spotOfPile(name: string, drawing: Element, extent: number): Spot | undefined {
  const pile = drawing.closest("main")?.querySelector(`[data-pile="${name}"]`);
  if (!pile) return undefined;
  const { x, y, width, height } = (pile.lastElementChild ?? pile).getBoundingClientRect();
  const box = drawing.getBoundingClientRect();
  const scale = extent / box.width;
  return { x: (x + width / 2 - box.x) * scale, y: (y + height / 2 - box.y) * scale };
}
