import type { ComponentChildren, VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { BoardView, Point, Side } from "../core/bindings";
import { geometryOf, type Spot, translate } from "./geometry";
import { MarksAbove, MarksBelow } from "./marks/Marks";
import { type Marks, pointMarks } from "./marks/pointMarks";
import { type Man, type Men, motionBetween, type Path } from "./motion";
import { type Piles, pileGrown, spotOfPile } from "./piles";
import { Surface } from "./Surface";

export interface DrawingProps {
  board: BoardView;
  men: Men;
  marks?: Marks;
  coordinates?: boolean;
  /** Nothing on it will move. */
  isStill?: boolean;
  /** When the men change, those that can have gone along one of these are shown travelling. */
  paths?: readonly Path[];
  /** Any other man travels from or to the pile that has changed. */
  piles?: Piles;
  /** The side whose men leap for joy. */
  cheering?: Side | null;
  /** A man that is drawn faintly, because it is being dragged or about to be taken. */
  faint?: Point | undefined;
  /** Drawn on top. */
  children?: ComponentChildren;
}

/** A man, the class of its animation, and where that begins or ends. */
interface Figure extends Man {
  motion: string;
  away?: Spot | undefined;
}

interface Scene {
  men: Men;
  piles: Piles | undefined;
  /** Those that move come last, so that they pass over the others. */
  figures: Figure[];
}

function sceneAfter(before: Scene | null, props: DrawingProps, element: Element | null): Scene {
  const { board, men, piles, paths = [] } = props;
  const { at, extent } = geometryOf(board, props.coordinates);
  const { resting, arriving, leaving } = motionBetween(before?.men ?? men, men, paths);
  const spotOf = (pile?: string): Spot | undefined =>
    pile && element ? spotOfPile(pile, element, extent) : undefined;
  const taken = props.marks?.lastTurn?.removes ?? [];
  const capture = arriving.length > 0 ? "leaving taken after-the-mill" : "leaving taken";
  const figures = [
    ...resting.map((man) => ({ ...man, motion: "resting" })),
    ...leaving.map((man) => ({
      ...man,
      motion: taken.includes(man.point) ? capture : "leaving",
      away: spotOf(pileGrown(man.side, before?.piles, piles)),
    })),
    ...arriving.map(({ from, ...man }) => {
      if (from) return { ...man, motion: "travelling", away: at(from) };
      const away = spotOf(pileGrown(man.side, piles, before?.piles));
      return { ...man, motion: away ? "entering" : "landing", away };
    }),
  ];
  return { men, piles, figures };
}

/** A picture of a position, for the live board and for diagrams alike. */
export function Drawing(props: DrawingProps): VNode {
  const { board, men, marks: told = {}, coordinates = false, faint } = props;
  const marks = told.pointed ? { ...told, advice: told.pointed } : told;
  // Every view brings a fresh copy of the same board, and redrawing it would be wasted.
  const shape = board.links.join();
  const geometry = useMemo(() => geometryOf(board, coordinates), [shape, coordinates]);
  const surface = useMemo(
    () => <Surface board={board} coordinates={coordinates} isStill={props.isStill} />,
    [shape, coordinates],
  );
  const element = useRef<HTMLDivElement | null>(null);
  // The latest change to the men is kept until the next, so that its animations run on.
  const scene = useRef<Scene | null>(null);
  if (!scene.current || JSON.stringify(scene.current.men) !== JSON.stringify(men)) {
    scene.current = sceneAfter(scene.current, props, element.current);
  }
  const { at, extent } = geometry;
  const marked = pointMarks(marks, men);

  function draw({ point, side, motion, away = at(point) }: Figure): VNode {
    const { x, y } = at(point);
    const pose = side === props.cheering ? "cheering" : point === marks.picked ? "lifted" : "";
    return (
      <g
        key={point + side}
        transform={translate({ x, y })}
        opacity={point === faint ? 0.45 : undefined}
      >
        <g class={motion} style={{ "--x": `${away.x - x}px`, "--y": `${away.y - y}px` }}>
          <use
            class={pose}
            href={`#man-${side}`}
            style={pose === "cheering" ? { "--wave": (x + y) / extent } : undefined}
          />
        </g>
      </g>
    );
  }

  return (
    <div class="drawing" aria-hidden="true" ref={element}>
      {surface}
      <svg class="men" viewBox={`0 0 ${extent} ${extent}`} aria-hidden="true">
        <MarksBelow marks={marks} marked={marked} geometry={geometry} />
        <g>{scene.current.figures.map(draw)}</g>
        <MarksAbove marks={marks} marked={marked} geometry={geometry} board={board} men={men} />
        {props.children}
      </svg>
    </div>
  );
}
