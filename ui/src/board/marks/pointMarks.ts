/** What is marked on a board, and which one mark each point gets for it. */

import type {
  Point,
  Proposal,
  Side,
  Traces,
  TurnPoints,
  TurnView,
  Value,
} from "../../core/bindings";
import { type ByPoint, pointEntries } from "../../core/points";
import type { Men } from "../motion";

/** A turn that has not been played, with the mill that its words name. */
export type NamedTurn = TurnPoints & Partial<Pick<Proposal, "line" | "merit">>;

export type PlayedTurn = TurnPoints & Pick<TurnView, "side" | "mills">;

export interface Marks {
  /** Whose man is shown where a placement is advised. */
  toMove?: Side;
  /** Where a man may be placed, and the men that can move. Both are marked quietly. */
  vacant?: readonly Point[];
  movable?: readonly Point[];
  picked?: Point | null;
  /** Where a man may go. */
  destinations?: readonly Point[];
  removable?: readonly Point[];
  lastTurn?: PlayedTurn | null;
  traces?: Traces;
  /** The side that has no move. */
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
  | "vacant"
  | "movable"
  | "picked"
  | "go"
  | "played"
  | "origin"
  | "ghost"
  | "dead"
  | "take"
  | "threat"
  | "advice"
  | "wins"
  | "draws"
  | "loses";

export interface PointMark {
  kind: MarkKind;
  /** It is drawn hollow. */
  isEstimate?: boolean;
  /** The man that stood here, or would stand here. It is drawn faintly. */
  man?: Side | undefined;
  /** The advice is to take this point's man. */
  isTaking?: boolean;
}

export const VALUE_MARKS: Record<Value, MarkKind> = { win: "wins", draw: "draws", loss: "loses" };

/** If the advised move is the one on the board, all that is left to advise is the man to take. */
export function isOnlyARemoval({ advice, lastTurn }: Marks): boolean {
  return Boolean(
    advice?.removes.length && advice.from === lastTurn?.from && advice.to === lastTurn.to,
  );
}

/** The quiet marks give way to what was played, that to a choice, and that to warnings and advice. */
export function pointMarks(marks: Marks, men: Men): ByPoint<PointMark> {
  const { lastTurn, threat, advice } = marks;
  const marked: ByPoint<PointMark> = {};
  function mark(kind: MarkKind, ...points: (Point | null | undefined)[]): void {
    for (const point of points) if (point) marked[point] = { kind };
  }
  mark("vacant", ...(marks.vacant ?? []));
  mark("movable", ...(marks.movable ?? []));
  mark("origin", lastTurn?.from);
  mark("played", lastTurn?.to);
  const victim = lastTurn?.side === "white" ? "black" : "white";
  for (const point of lastTurn?.removes ?? []) {
    const isDead = marks.traces?.dead.includes(point);
    marked[point] = { kind: "ghost", man: isDead ? undefined : victim };
  }
  mark("go", ...(marks.destinations ?? []));
  mark("take", ...(marks.removable ?? []));
  for (const [point, { value, exact }] of pointEntries(marks.values ?? {})) {
    marked[point] = { kind: VALUE_MARKS[value], isEstimate: !exact };
  }
  mark("picked", marks.picked);
  mark("take", ...(threat?.removes ?? []));
  mark("threat", threat?.to, ...(marks.gaps ?? []));
  if (advice?.to && !isOnlyARemoval(marks)) {
    const mover = advice.from ? men[advice.from] : marks.toMove;
    marked[advice.to] = { kind: "advice", man: men[advice.to] ? undefined : mover };
  }
  const gone = isOnlyARemoval(marks) && lastTurn?.to ? lastTurn.removes : [];
  for (const point of advice?.removes.filter((each) => !gone.includes(each)) ?? []) {
    marked[point] = { kind: "advice", isTaking: true };
  }
  return marked;
}
