import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Legal, Point, Side } from "../core/bindings";
import { Drawing, type DrawingProps } from "./Drawing";
import { followDrag } from "./drag";
import { alongLine, CELL, geometryOf, pointNear, type Spot, translate } from "./geometry";
import { useBoardKeys } from "./keys";

export interface BoardProps extends Omit<DrawingProps, "faint" | "children"> {
  /** A control for the middle of the board. */
  children?: ComponentChildren;
  /** What may be previewed and dragged. Anything at all may be tapped. */
  legal: Legal;
  /** Whether the keyboard belongs to this board. */
  hearsKeys: boolean;
  label: string;
  pointLabel(point: Point): string;
  /** Both halves of a double tap count. */
  repeats?: boolean;
  onTap(point: Point): void;
  /** The player has typed a name that no point of this board has. */
  onUnknownPoint?(): void;
  onLift?(point: Point): void;
  /** The man stays on `to` until the promise settles. */
  onDrop(from: Point, to: Point): Promise<void>;
}

interface Drag {
  from: Point;
  spot: Spot;
}

/** A board to play on, by pointer, keyboard or screen reader. It knows no rule of the game. */
export function Board(props: BoardProps): VNode {
  const { board, men, marks = {}, legal } = props;
  const { at, extent } = geometryOf(board, props.coordinates);
  const element = useRef<HTMLFieldSetElement | null>(null);
  const dragged = useRef(false);
  const focused = useRef<Point | undefined>(undefined);
  const [, setKeyboardsPoint] = useState<Point>();
  const [hover, setHover] = useState<{ point: Point; man: Side | undefined } | null>(null);
  const [drag, setDrag] = useState<Drag | null>(null);
  const names = board.points.map(({ name }) => name);
  const pointNamed = (name: unknown): Point | undefined => names.find((point) => point === name);
  const cursor = pointNamed(focused.current) ?? names[0];

  function focus(point: Point): void {
    element.current?.querySelector<HTMLElement>(`[data-point="${point}"]`)?.focus();
  }

  /** A tap is about to redraw the board anyway, and must not wait for a drawing of its own. */
  function noteFocus(point: Point, button: HTMLElement): void {
    focused.current = point;
    if (button.matches(":focus-visible")) setKeyboardsPoint(point);
  }

  function step(direction: Spot): void {
    const from = pointNamed(document.activeElement?.getAttribute("data-point"));
    const to = from ? alongLine(board, from, direction) : cursor;
    if (to) focus(to);
  }

  function typed(name: string): void {
    const point = pointNamed(name);
    if (!point) {
      props.onUnknownPoint?.();
      return;
    }
    focus(point);
    props.onTap(point);
  }

  useBoardKeys(props.hearsKeys ? { step, typed } : null);

  function press(event: PointerEvent, from: Point): void {
    if (!event.isPrimary || event.button !== 0) return;
    dragged.current = false;
    if (!men[from] || !element.current) return;
    const movable = from in legal.moves;
    const scaled = ({ x, y }: Spot): Spot => ({ x: x * extent, y: y * extent });
    followDrag(event, element.current, {
      move(spot) {
        if (!movable) return;
        if (!dragged.current) props.onLift?.(from);
        dragged.current = true;
        setDrag({ from, spot: scaled(spot) });
      },
      async end(spot) {
        const to = spot && pointNear(board, scaled(spot), props.coordinates);
        if (to && to !== from) {
          dragged.current = true;
          if (movable) setDrag({ from, spot: at(to) });
          await props.onDrop(from, to);
        }
        setDrag(null);
      },
    });
  }

  function click(event: MouseEvent, point: Point): void {
    // A pointer's click may trail a drag. A keyboard's, whose count is 0, never does.
    const trailsDrag = dragged.current && event.detail > 0;
    dragged.current = false;
    if (!trailsDrag) props.onTap(point);
  }

  // A preview where a man has just been taken would hide his ghost.
  const hovered = hover && men[hover.point] === hover.man ? hover.point : null;
  const targets = marks.picked ? (legal.moves[marks.picked] ?? []) : legal.placements;
  const draggedSide = drag && men[drag.from];
  const previewed = hovered && targets.includes(hovered) && !drag ? [hovered] : [];
  const percent = (length: number): string => `${(100 * length) / extent}%`;

  return (
    <fieldset
      class="board"
      aria-label={props.label}
      data-keypad
      ref={element}
      onContextMenu={(event) => event.preventDefault()}
      // Chromium would take a quick drag for a fling, and swallow the next tap to stop it.
      onTouchMove={(event) => dragged.current && event.preventDefault()}
    >
      <Drawing
        board={board}
        men={men}
        marks={marks.destinations ? marks : { ...marks, destinations: previewed }}
        coordinates={props.coordinates}
        paths={drag ? [] : props.paths}
        piles={props.piles}
        cheering={props.cheering}
        faint={drag?.from ?? legal.removals.find((point) => point === hovered)}
      >
        {draggedSide && (
          <use
            class="dragged"
            href={`#man-${draggedSide}`}
            transform={`${translate(drag.spot)} scale(1.15)`}
          />
        )}
      </Drawing>
      {names.map((point) => (
        <button
          key={point}
          type="button"
          class={
            targets.includes(point) || point in legal.moves || legal.removals.includes(point)
              ? "point playable"
              : "point"
          }
          style={{
            left: percent(at(point).x - CELL / 2),
            top: percent(at(point).y - CELL / 2),
            width: percent(CELL),
            height: percent(CELL),
          }}
          data-point={point}
          data-repeats={props.repeats ? point : undefined}
          data-man={men[point] ?? "none"}
          aria-label={props.pointLabel(point)}
          tabIndex={point === cursor ? 0 : -1}
          onFocus={({ currentTarget }) => noteFocus(point, currentTarget)}
          onPointerDown={(event) => press(event, point)}
          onPointerEnter={({ pointerType }) =>
            pointerType !== "touch" && setHover({ point, man: men[point] })
          }
          onPointerLeave={() => setHover(null)}
          onClick={(event) => click(event, point)}
        />
      ))}
      {props.children}
    </fieldset>
  );
}
