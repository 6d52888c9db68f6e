import "./board.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { BoardView, Point } from "../core/bindings";
import { geometryOf, translate } from "./geometry";
import { type Marks, MarksAbove, MarksBelow } from "./Marks";
import { type Man, type Men, type Motion, motionBetween, type Path } from "./motion";
import { Surface } from "./Surface";

export interface DrawingProps {
  board: BoardView;
  men: Men;
  marks?: Marks;
  coordinates?: boolean;
  /** Bolder lines, for a very small picture. */
  thumbnail?: boolean;
  /** When the men change, those that can have gone along one of these are shown travelling. */
  paths?: readonly Path[];
  /** A man that is drawn faintly, because it is being dragged or about to be taken. */
  faint?: Point | undefined;
  /** Drawn on top. */
  children?: ComponentChildren;
}

/** The latest change to the men. It is kept until the next, so that its animations run on. */
function useMotion(men: Men, paths: readonly Path[]): Motion {
  const latest = useRef<{ men: Men; motion: Motion } | null>(null);
  if (!latest.current || JSON.stringify(latest.current.men) !== JSON.stringify(men)) {
    latest.current = { men, motion: motionBetween(latest.current?.men ?? men, men, paths) };
  }
  return latest.current.motion;
}

/** A picture of a position, for the live board and for diagrams alike. */
export function Drawing(props: DrawingProps): VNode {
  const { board, men, marks = {}, coordinates = false, paths = [], faint } = props;
  // Every view brings a fresh copy of the same board, and redrawing it would be wasted.
  const shape = board.links.join();
  const geometry = useMemo(() => geometryOf(board), [shape]);
  const surface = useMemo(
    () => <Surface board={board} coordinates={coordinates} />,
    [shape, coordinates],
  );
  const { resting, arriving, leaving } = useMotion(men, paths);
  const { at, extent } = geometry;
  const taken = arriving.length > 0 ? marks.lastTurn?.removed : null;

  const draw = ({ point, side }: Man, motion: string, from = point): VNode => (
    <g
      key={point + side}
      transform={translate(at(point))}
      opacity={point === faint ? 0.45 : undefined}
    >
      <g
        class={motion}
        style={{ "--x": `${at(from).x - at(point).x}px`, "--y": `${at(from).y - at(point).y}px` }}
      >
        <use class={point === marks.picked ? "man lifted" : "man"} href={`#man-${side}`} />
      </g>
    </g>
  );

  return (
    <svg
      class={props.thumbnail ? "drawing thumbnail" : "drawing"}
      viewBox={`0 0 ${extent} ${extent}`}
      aria-hidden="true"
    >
      {surface}
      <MarksBelow marks={marks} geometry={geometry} />
      <g>{leaving.map((man) => draw(man, man.point === taken ? "leaving taken" : "leaving"))}</g>
      <g>
        {[
          ...resting.map((man) => draw(man, "resting")),
          ...arriving.map((man) => draw(man, man.from ? "travelling" : "landing", man.from)),
        ]}
      </g>
      <MarksAbove marks={marks} geometry={geometry} />
      {props.children}
    </svg>
  );
}
