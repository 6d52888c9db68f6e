import "./sample.css";
import type { VNode } from "preact";
import { Shape } from "./Marks";
import type { PointMark } from "./pointMarks";

/** One mark on a piece of board, for a legend. */
export function Sample({ kind, isEstimate }: PointMark): VNode {
  const isOnMan = kind === "picked" || kind === "take" || kind === "played";
  const half = isOnMan || kind === "ghost" ? 56 : 38;
  return (
    <svg class="sample" viewBox={`${-half} ${-half} ${2 * half} ${2 * half}`} aria-hidden="true">
      {kind === "played" && <Shape kind={kind} />}
      {isOnMan && <use href={kind === "picked" ? "#man-white" : "#man-black"} />}
      {kind !== "played" && <Shape kind={kind} isEstimate={isEstimate} />}
    </svg>
  );
}
