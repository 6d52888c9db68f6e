/** Marks differ in shape. Light ones show what can be done, and dark ones what was done. */

import type { VNode } from "preact";
import type { Point, TurnPoints, TurnView, Value } from "../core/bindings";
import { type ByPoint, pointEntries } from "../core/points";
import { useDeferred } from "../dom/deferred";
import { type Geometry, type Spot, translate } from "./geometry";

export interface Marks {
  /** Where a man from the hand may go. */
  placements?: readonly Point[];
  /** Where the picked man may go. */
  destinations?: readonly Point[];
  movable?: readonly Point[];
  removable?: readonly Point[];
  picked?: Point | null;
  lastTurn?: TurnView | null;
  /** A turn that is suggested, or warned of. */
  proposal?: TurnPoints | null;
  /** What playing each point would lead to. */
  values?: ByPoint<{ value: Value; exact: boolean }>;
}

interface Props {
  marks: Marks;
  geometry: Geometry;
}

const MILL_RADIUS = 50;

/** Moves the origin to `start`, with the x axis towards `end`. */
function facing(start: Spot, end: Spot): string {
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  return `${translate(start)} rotate(${degrees})`;
}

function Mill({ start, end }: { start: Spot; end: Spot }): VNode {
  return (
    <rect
      class="mark-mill"
      transform={facing(start, end)}
      x={-MILL_RADIUS}
      y={-MILL_RADIUS}
      width={Math.hypot(end.x - start.x, end.y - start.y) + 2 * MILL_RADIUS}
      height={2 * MILL_RADIUS}
      rx={MILL_RADIUS}
    />
  );
}

function circles(
  { at }: Geometry,
  kind: string,
  radius: number,
  points?: readonly Point[],
): VNode[] {
  return (points ?? []).map((point) => (
    <circle key={point} class={`mark-${kind}`} cx={at(point).x} cy={at(point).y} r={radius} />
  ));
}

/** They all come and go with each turn, and the man that was played must not wait for them. */
function Placements({ marks, geometry }: Props): VNode {
  return <>{circles(geometry, "placement", 7.5, useDeferred(marks.placements))}</>;
}

/** The marks that lie on the board, beneath the men. */
export function MarksBelow({ marks, geometry }: Props): VNode {
  const { at } = geometry;
  const turn = marks.lastTurn;
  return (
    <g>
      {turn?.mills.map(([start, , end]) => (
        <Mill key={start + end} start={at(start)} end={at(end)} />
      ))}
      {turn?.from && (
        <g class="mark-from" transform={facing(at(turn.from), at(turn.to))}>
          <circle r="28" pathLength="28" />
          <path d="M32-10 45 0 32 10z" />
        </g>
      )}
      {turn && circles(geometry, "to", 44, [turn.to])}
      {turn?.removed && (
        <g class="mark-taken" transform={translate(at(turn.removed))}>
          <circle r="30" pathLength="28" />
          <path d="M-13-13 13 13M13-13-13 13" />
        </g>
      )}
      <Placements marks={marks} geometry={geometry} />
      {circles(geometry, "destination", 17, marks.destinations)}
    </g>
  );
}

function Arrow({ start, end }: { start: Spot; end: Spot }): VNode {
  const tip = Math.hypot(end.x - start.x, end.y - start.y) - 27;
  return <path transform={facing(start, end)} d={`M14-6H${tip - 22}v-11l22 17-22 17V6H14z`} />;
}

function ProposalMark({ marks: { proposal }, geometry: { at } }: Props): VNode | null {
  if (!proposal) return null;
  return (
    <g class="mark-proposal">
      {proposal.from && <Arrow start={at(proposal.from)} end={at(proposal.to)} />}
      <path transform={translate(at(proposal.to))} d="M0-30 8-8 30 0 8 8 0 30-8 8-30 0-8-8z" />
      {proposal.removes && (
        <path
          transform={`${translate(at(proposal.removes))} rotate(45)`}
          d="M-7-27H7V-7H27V7H7V27H-7V7H-27V-7H-7z"
        />
      )}
    </g>
  );
}

const SIGNS: Record<Value, string> = {
  win: "M-10 0H10M0-10V10",
  draw: "M-9-5H9M-9 5H9",
  loss: "M-10 0H10",
};

/** The marks that lie on and around the men, clear of their shadows. */
export function MarksAbove({ marks, geometry }: Props): VNode {
  return (
    <g>
      {circles(geometry, "movable", 44, marks.movable)}
      {marks.picked && circles(geometry, "picked", 47, [marks.picked])}
      {marks.removable?.map((point) => (
        <g key={point} class="mark-removable" transform={translate(geometry.at(point))}>
          <circle class="ring" r="45" pathLength="24" />
          <circle class="badge" cy="-1.5" r="17" />
          <path d="M-6.5-8 6.5 5M6.5-8-6.5 5" />
        </g>
      ))}
      {pointEntries(marks.values ?? {}).map(([point, { value, exact }]) => (
        <g
          key={point}
          class={`mark-value ${value}${exact ? "" : " estimate"}`}
          transform={translate(geometry.at(point))}
        >
          <circle r="22" pathLength="16" />
          <path d={SIGNS[value]} />
        </g>
      ))}
      <ProposalMark marks={marks} geometry={geometry} />
    </g>
  );
}
