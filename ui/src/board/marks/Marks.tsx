/** Green is what can be done, amber what was played, red a danger and blue advice. */

import type { VNode } from "preact";
import type { BoardView, Point, Side } from "../../core/bindings";
import { type ByPoint, pointEntries } from "../../core/points";
import { type Geometry, type Spot, translate } from "../geometry";
import type { Men } from "../motion";
import {
  isOnlyARemoval,
  type MarkKind,
  type Marks,
  type NamedTurn,
  type PointMark,
} from "./pointMarks";

const disc = (r: number, x = 0): string =>
  `M${x - r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

function tile(half: number, corner: number): string {
  const side = 2 * (half - corner);
  const bend = (x: number, y: number): string =>
    `a${corner} ${corner} 0 0 1 ${x * corner} ${y * corner}`;
  return `M${corner - half} ${-half}h${side}${bend(1, 1)}v${side}${bend(-1, 1)}h${-side}${bend(-1, -1)}v${-side}${bend(1, -1)}z`;
}

/** No two have the same shape. None reaches past 49, where the coordinates begin. */
const SHAPES: Record<MarkKind, string> = {
  played: tile(45, 17),
  origin: tile(13, 5),
  ghost: disc(33),
  go: disc(15),
  picked: disc(47) + disc(41),
  take: "M0-9.5 13-22.5 21-14.5 8-1.5 21 11.5 13 19.5 0 6.5-13 19.5-21 11.5-8-1.5-21-14.5-13-22.5z",
  threat: "M0-25 23 16H-23zM-2.4-10-1.8 3H1.8L2.4-10zM-2.2 7v4.4h4.4V7z",
  advice: "M0-29 8-10 29-8 13 5 18 25 0 14-18 25-13 5-29-8-8-10z",
};

const BENEATH_THE_MEN: readonly MarkKind[] = ["played", "origin", "ghost"];

interface ShapeProps extends PointMark {
  spot?: Spot;
  /** The side that took the man, for a ghost. */
  captor?: Side | undefined;
}

export function Shape({ kind, isEstimate, spot, captor }: ShapeProps): VNode {
  return (
    <path
      class={`mark mark-${kind}${isEstimate ? " estimate" : ""}${captor ? ` by-${captor}` : ""}`}
      d={SHAPES[kind]}
      transform={spot && translate(spot)}
    />
  );
}

interface Props {
  marks: Marks;
  marked: ByPoint<PointMark>;
  geometry: Geometry;
}

function shapes({ marks, marked, geometry }: Props, beneath: boolean): VNode[] {
  return pointEntries(marked)
    .filter(([, { kind }]) => BENEATH_THE_MEN.includes(kind) === beneath)
    .map(([point, mark]) => (
      <Shape
        key={mark.kind + point}
        {...mark}
        spot={geometry.at(point)}
        captor={mark.kind === "ghost" ? marks.lastTurn?.side : undefined}
      />
    ));
}

interface StrokeProps {
  kind: string;
  start: Spot;
  end: Spot;
  /** Its outline, along an x axis that runs from `start` to `end`. */
  outline(length: number): string;
}

function Stroke({ kind, start, end, outline }: StrokeProps): VNode {
  const [x, y] = [end.x - start.x, end.y - start.y];
  return (
    <path
      class={`mark mark-${kind}`}
      transform={`${translate(start)} rotate(${(Math.atan2(y, x) * 180) / Math.PI})`}
      d={outline(Math.hypot(x, y))}
    />
  );
}

const band = (half: number) => (length: number) => `M0 ${-half}H${length}V${half}H0z`;
const arrow = (length: number): string => `M22-5H${length - 54}v-10l22 15-22 15V5H22z`;
const barrier = (): string => "M45-21h10v42H45z";

function dots(length: number): string {
  const middles = Array.from({ length: Math.floor(length / 20) }, (_, index) => 20 * index + 10);
  return middles.map((x) => disc(5, x)).join("");
}

function dottedMill({ at }: Geometry, tone: string, mill: readonly Point[] = []): VNode | null {
  const [start, , end] = mill;
  if (!start || !end) return null;
  return <Stroke kind={`${tone}-line`} start={at(start)} end={at(end)} outline={dots} />;
}

function namedMove({ at }: Geometry, kind: string, turn?: NamedTurn | null): VNode | null {
  if (!turn?.from) return null;
  return <Stroke kind={`${kind}-arrow`} start={at(turn.from)} end={at(turn.to)} outline={arrow} />;
}

export function MarksBelow(props: Props): VNode {
  const { marks, geometry } = props;
  const { at } = geometry;
  const turn = marks.lastTurn;
  const mill = marks.holdsMill ? "mill" : "mill fading";
  // A mill that a hint blocks is the opponent's, and so a threat.
  const advisedTone = marks.advice?.merit?.kind === "blocks" ? "threat" : "advice";
  return (
    <g>
      {turn?.from && (
        <Stroke kind="trail" start={at(turn.from)} end={at(turn.to)} outline={band(4)} />
      )}
      {dottedMill(geometry, advisedTone, marks.advice?.line)}
      {(marks.mills ?? [marks.threat?.line]).map((mill) => dottedMill(geometry, "threat", mill))}
      <g>
        {turn?.mills.map(([start, , end]) => (
          <Stroke
            key={start + end}
            kind={mill}
            start={at(start)}
            end={at(end)}
            outline={band(11)}
          />
        ))}
      </g>
      <g>{shapes(props, true)}</g>
    </g>
  );
}

/** Each way out of `side`'s men that an opposing man stands in. */
function waysShut({ links }: BoardView, men: Men, side: Side): [Point, Point][] {
  const ways = links.flatMap(([a, b]): [Point, Point][] => [
    [a, b],
    [b, a],
  ]);
  return ways.filter(([from, to]) => men[from] === side && men[to] !== side);
}

export function MarksAbove(props: Props & { board: BoardView; men: Men }): VNode {
  const { marks, geometry, board, men } = props;
  const { at } = geometry;
  return (
    <g>
      {marks.blocked &&
        waysShut(board, men, marks.blocked).map(([from, to]) => (
          <Stroke key={from + to} kind="barrier" start={at(from)} end={at(to)} outline={barrier} />
        ))}
      {!isOnlyARemoval(marks) && namedMove(geometry, "advice", marks.advice)}
      {namedMove(geometry, "threat", marks.threat)}
      <g>{shapes(props, false)}</g>
    </g>
  );
}
