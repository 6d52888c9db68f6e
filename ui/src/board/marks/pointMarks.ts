/** What is marked on a board, and which one mark each point gets for it. */

import type { Point, Proposal, Side, TurnPoints, TurnView, Value } from "../../core/bindings";
import { type ByPoint, pointEntries } from "../../core/points";

/** A turn that has not been played, with the mill that its words name. */
export type NamedTurn = TurnPoints & Partial<Pick<Proposal, "line" | "merit">>;

export interface Marks {
  picked?: Point | null;
  /** Where a man may go. */
  destinations?: readonly Point[];
  removable?: readonly Point[];
  lastTurn?: TurnView | null;
  /** The last turn's mill stays lit. */
  holdsMill?: boolean;
  /** The side that has lost for want of a move. */
  blocked?: Side | null;
  advice?: NamedTurn | null;
  /** A move that the player points at in a list. It is drawn as advice, in place of any other. */
  pointed?: TurnPoints | null;
  threat?: NamedTurn | null;
  /** Mills that are to be feared, each from end to end, and the points that would close them. */
  mills?: readonly (readonly Point[])[];
  gaps?: readonly Point[];
  /** What playing each point would lead to. */
  values?: ByPoint<{ value: Value; exact: boolean }>;
}

export type MarkKind =
  "played" | "origin" | "ghost" | "go" | "picked" | "take" | "threat" | "advice";

export interface PointMark {
  kind: MarkKind;
  /** It is drawn hollow. */
  isEstimate?: boolean;
}

export const VALUE_MARKS: Record<Value, MarkKind> = { win: "advice", draw: "go", loss: "threat" };

/** If the advised move is the one on the board, all that is left to advise is the man to take. */
export function isOnlyARemoval({ advice, lastTurn }: Marks): boolean {
  return Boolean(advice?.removes && advice.from === lastTurn?.from && advice.to === lastTurn.to);
}

/** What was played gives way to what can be done, and that to warnings and advice. */
export function pointMarks(marks: Marks): ByPoint<PointMark> {
  const { lastTurn, threat, advice } = marks;
  const marked: ByPoint<PointMark> = {};
  function mark(kind: MarkKind, ...points: (Point | null | undefined)[]): void {
    for (const point of points) if (point) marked[point] = { kind };
  }
  mark("origin", lastTurn?.from);
  mark("played", lastTurn?.to);
  mark("ghost", lastTurn?.removed);
  mark("go", ...(marks.destinations ?? []));
  mark("take", ...(marks.removable ?? []));
  for (const [point, { value, exact }] of pointEntries(marks.values ?? {})) {
    marked[point] = { kind: VALUE_MARKS[value], isEstimate: !exact };
  }
  mark("picked", marks.picked);
  mark("take", threat?.removes);
  mark("threat", threat?.to, ...(marks.gaps ?? []));
  mark("advice", isOnlyARemoval(marks) ? null : advice?.to, advice?.removes);
  return marked;
}
