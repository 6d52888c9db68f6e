import type { VNode } from "preact";
import type { BoardView, Point, Traces, TurnPoints } from "../core/bindings";
import { pointEntries } from "../core/points";
import { geometryOf, pathOfLines } from "./geometry";
import type { Men } from "./motion";

interface Props {
  board: BoardView;
  men?: Men;
  /** Spent lines would be too fine to see, so only the dead men are drawn. */
  traces?: Traces;
  /** The turn that led to the men. */
  played?: TurnPoints | undefined;
}

/** A very small picture of a board. It is flat, so that a list can have many. */
export function Thumbnail({ board, men = {}, traces, played }: Props): VNode {
  const geometry = geometryOf(board);
  const { at, extent } = geometry;
  const disc = (point: Point, kind: string, r: number): VNode => (
    <circle key={kind + point} class={kind} cx={at(point).x} cy={at(point).y} r={r} />
  );
  return (
    <svg class="thumbnail" viewBox={`0 0 ${extent} ${extent}`} aria-hidden="true">
      <path d={pathOfLines(board, geometry)} stroke-width={extent / 55} />
      {played?.from && disc(played.from, "played", 26)}
      {played?.to && disc(played.to, "played", 68)}
      {traces?.dead.map((point) => disc(point, "dead", 32))}
      {played?.removes.map((point) => disc(point, "ghost", 43))}
      {pointEntries(men).map(([point, side]) => disc(point, side, 43))}
    </svg>
  );
}
