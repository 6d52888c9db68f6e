/** The two layers of marks, one beneath the men and one above them. */

import type { VNode } from "preact";
import type { BoardView, Point, Side } from "../../core/bindings";
import { type ByPoint, pointEntries } from "../../core/points";
import type { Geometry } from "../geometry";
import type { Men } from "../motion";
import { isOnlyARemoval, type Marks, type NamedTurn, type PointMark } from "./pointMarks";
import { BENEATH_THE_MEN, disc, QUIET, Shape } from "./Shape";
import { Arrow, Barrier, Beads, Mill, Spent, Trail } from "./strokes";

interface Props {
  marks: Marks;
  marked: ByPoint<PointMark>;
  geometry: Geometry;
}

type Tone = "advice" | "threat";

function shapes({ marked, geometry }: Props, beneath: boolean): VNode[] {
  return pointEntries(marked)
    .filter(([, { kind }]) => !(kind in QUIET) && BENEATH_THE_MEN.includes(kind) === beneath)
    .map(([point, mark]) => <Shape key={mark.kind + point} {...mark} spot={geometry.at(point)} />);
}

/** These come and go with every turn, so all of a kind are one path, for which no tap waits. */
function quiet({ marked, geometry }: Props, kind: keyof typeof QUIET): VNode | null {
  const discs = pointEntries(marked)
    .filter(([, mark]) => mark.kind === kind)
    .map(([point]) => disc(QUIET[kind], geometry.at(point)));
  return discs.length > 0 ? <path class={`mark mark-${kind}`} d={discs.join("")} /> : null;
}

function openMill({ at }: Geometry, tone: Tone, mill: readonly Point[] = []): VNode | null {
  const [start, , end] = mill;
  return start && end ? <Beads tone={tone} start={at(start)} end={at(end)} /> : null;
}

function namedMove({ at }: Geometry, tone: Tone, turn?: NamedTurn | null): VNode | null {
  return turn?.from && turn.to ? (
    <Arrow tone={tone} start={at(turn.from)} end={at(turn.to)} />
  ) : null;
}

export function MarksBelow(props: Props): VNode {
  const { marks, geometry } = props;
  const { at } = geometry;
  const turn = marks.lastTurn;
  // A mill that a hint blocks is the opponent's, and so a threat.
  const advisedTone = marks.advice?.merit?.kind === "blocks" ? "threat" : "advice";
  return (
    <g>
      <g>
        {marks.traces?.spent.map(([side, mill]) => (
          <Spent key={side + mill.join()} side={side} start={at(mill[0])} end={at(mill[2])} />
        ))}
        {marks.traces?.dead.map((point) => (
          <Shape key={point} kind="dead" spot={at(point)} />
        ))}
      </g>
      {/* A trail would look like a part of the mill. */}
      {turn?.from && turn.to && turn.mills.length === 0 && (
        <Trail start={at(turn.from)} end={at(turn.to)} />
      )}
      {quiet(props, "vacant")}
      {quiet(props, "movable")}
      {openMill(geometry, advisedTone, marks.advice?.line)}
      {(marks.mills ?? [marks.threat?.line]).map((mill) => openMill(geometry, "threat", mill))}
      <g>{shapes(props, true)}</g>
      <g>
        {turn?.mills.map((mill) => (
          <Mill
            key={mill.join()}
            start={at(mill[0])}
            end={at(mill[2])}
            closer={mill.indexOf(turn.to ?? mill[0])}
          />
        ))}
      </g>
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
          <Barrier key={from + to} start={at(from)} end={at(to)} />
        ))}
      <g>{shapes(props, false)}</g>
      {!isOnlyARemoval(marks) && namedMove(geometry, "advice", marks.advice)}
      {namedMove(geometry, "threat", marks.threat)}
    </g>
  );
}
