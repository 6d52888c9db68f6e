import "./sample.css";
import type { VNode } from "preact";
import type { Side } from "../../core/bindings";
import type { MarkKind, PointMark } from "./pointMarks";
import { BENEATH_THE_MEN, Shape } from "./Shape";
import { Mill, Spent } from "./strokes";

/** The man that a mark is on. */
const MEN: Partial<Record<MarkKind, Side>> = {
  movable: "white",
  picked: "white",
  played: "black",
  take: "black",
};

const BADGES: readonly MarkKind[] = ["wins", "draws", "loses"];

/** One mark on a piece of board, for a legend. */
export function Sample(mark: PointMark): VNode {
  const man = MEN[mark.kind];
  const half = BADGES.includes(mark.kind) ? 27 : 60;
  const isBeneath = BENEATH_THE_MEN.includes(mark.kind);
  return (
    <svg class="sample" viewBox={`${-half} ${-half} ${2 * half} ${2 * half}`} aria-hidden="true">
      {isBeneath && <Shape {...mark} />}
      {man && <use href={`#man-${man}`} />}
      {!isBeneath && <Shape {...mark} />}
    </svg>
  );
}

export function MillSample(): VNode {
  return (
    <svg class="sample" viewBox="-190 -190 380 380" aria-hidden="true">
      <Mill start={{ x: -130, y: 0 }} end={{ x: 130, y: 0 }} closer={0} />
      {[-130, 0, 130].map((x) => (
        <use key={x} href="#man-white" x={x} />
      ))}
    </svg>
  );
}

export function SpentSample(): VNode {
  return (
    <svg class="sample" viewBox="-45 -45 90 90" aria-hidden="true">
      <Spent side="white" start={{ x: -30, y: 0 }} end={{ x: 30, y: 0 }} />
      <Spent side="black" start={{ x: -30, y: 0 }} end={{ x: 30, y: 0 }} />
    </svg>
  );
}
