import "./board.css";
import type { VNode } from "preact";
import type { BoardView, Point } from "../core/bindings";
import { pointEntries } from "../core/points";
import { geometryOf } from "./geometry";
import type { Men } from "./motion";

interface Props {
  board: BoardView;
  men?: Men;
  /** The point that was just played. */
  played?: Point;
}

/** A very small picture of a board. It is flat, so that a list can have many. */
export function Thumbnail({ board, men = {}, played }: Props): VNode {
  const { at, extent } = geometryOf(board);
  const lines = board.links.map(([a, b]) => `M${at(a).x} ${at(a).y} ${at(b).x} ${at(b).y}`);
  return (
    <svg class="thumbnail" viewBox={`0 0 ${extent} ${extent}`} aria-hidden="true">
      <path d={lines.join("")} stroke-width={extent / 55} />
      {played && (
        <rect x={at(played).x - 68} y={at(played).y - 68} width="136" height="136" rx="26" />
      )}
      {pointEntries(men).map(([point, side]) => (
        <circle key={point} class={side} cx={at(point).x} cy={at(point).y} r="43" />
      ))}
    </svg>
  );
}
