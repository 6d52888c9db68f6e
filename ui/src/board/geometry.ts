import type { BoardView, Point } from "../core/bindings";

/** The distance between neighbouring files, in the drawing's units. */
export const CELL = 100;

export interface Spot {
  x: number;
  y: number;
}

/** Where things are in a board's drawing. */
export interface Geometry {
  /** The drawing's width and height. */
  extent: number;
  /** From the edge to the middle of the coordinates. */
  rim: number;
  at(point: Point): Spot;
}

/** With `coordinates` the points make room for them, on the left and below. */
export function geometryOf(board: BoardView, coordinates = false): Geometry {
  // The margin is the same share of every board.
  const inset = CELL / 2 + (board.size * CELL) / 25;
  const shift = coordinates ? board.size * 1.5 : 0;
  const spots = new Map(
    board.points.map(({ name, x, y }) => [
      name,
      { x: inset + shift + x * CELL, y: inset - shift + y * CELL },
    ]),
  );
  const extent = 2 * inset + (board.size - 1) * CELL;
  return {
    extent,
    rim: extent / 35,
    at: (point) => spots.get(point) ?? { x: 0, y: 0 },
  };
}

export function translate({ x, y }: Spot): string {
  return `translate(${x} ${y})`;
}

/** The point that a line leads to from `point`, in the direction of the signs of `step`. */
export function alongLine(board: BoardView, point: Point, step: Spot): Point | undefined {
  const { at } = geometryOf(board);
  const start = at(point);
  return board.links
    .flatMap((link) => (link.includes(point) ? link.filter((end) => end !== point) : []))
    .find((end) => {
      const { x, y } = at(end);
      return Math.sign(x - start.x) === step.x && Math.sign(y - start.y) === step.y;
    });
}

/** The point nearest to `spot`, if one is within reach. */
export function pointNear(board: BoardView, spot: Spot, coordinates = false): Point | undefined {
  const { at } = geometryOf(board, coordinates);
  const distance = (point: Point): number => Math.hypot(at(point).x - spot.x, at(point).y - spot.y);
  return board.points
    .map(({ name }) => name)
    .filter((point) => distance(point) < 0.75 * CELL)
    .sort((a, b) => distance(a) - distance(b))[0];
}

export function pathOfLines({ links }: BoardView, { at }: Geometry): string {
  return links.map(([a, b]) => `M${at(a).x} ${at(a).y} ${at(b).x} ${at(b).y}`).join("");
}
