import type { VNode } from "preact";
import type { BoardView, Point, TurnPoints } from "../core/bindings";
import { pointEntries } from "../core/points";
import { geometryOf } from "./geometry";
import type { Men } from "./motion";

interface Props {
  board: BoardView;
  men?: Men;
  /** The turn that led to the men. */
  played?: TurnPoints | undefined;
}

/** A very small picture of a board. It is flat, so that a list can have many. */
export function Thumbnail({ board, men = {}, played }: Props): VNode {
  const { at, extent } = geometryOf(board);
  const lines = board.links.map(([a, b]) => `M${at(a).x} ${at(a).y} ${at(b).x} ${at(b).y}`);
  const tile = (point: Point, half: number): VNode => (
    <rect
      x={at(point).x - half}
      y={at(point).y - half}
      width={2 * half}
      height={2 * half}
      rx={half / 3}
    />
  );
  return (
    <svg class="thumbnail" viewBox={`0 0 ${extent} ${extent}`} aria-hidden="true">
      <path d={lines.join("")} stroke-width={extent / 55} />
      {played?.from && tile(played.from, 32)}
      {played && tile(played.to, 68)}
      {played?.removes && (
        <circle class="ghost" cx={at(played.removes).x} cy={at(played.removes).y} r="43" />
      )}
      {pointEntries(men).map(([point, side]) => (
        <circle key={point} class={side} cx={at(point).x} cy={at(point).y} r="43" />
      ))}
    </svg>
  );
}
