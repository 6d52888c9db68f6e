import type { Point } from "./bindings";

export type ByPoint<Item> = { [key in Point]?: Item };

/** `Object.entries`, which would forget that the keys are points. */
export function pointEntries<Item>(items: ByPoint<Item>): [Point, Item][] {
  return Object.entries(items) as [Point, Item][];
}

export function pointsIn(items: ByPoint<unknown>): Point[] {
  return Object.keys(items) as Point[];
}
