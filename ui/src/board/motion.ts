import type { GameView, Point, Side } from "../core/bindings";
import { pointEntries } from "../core/points";

export type Men = GameView["men"];

/** Two points between which a man may have travelled, in either direction. */
export type Path = readonly [Point, Point];

export interface Man {
  point: Point;
  side: Side;
}

/** How one arrangement of men becomes the next. */
export interface Motion {
  resting: Man[];
  /** Each comes `from` a point, or else from off the board. */
  arriving: (Man & { from: Point | undefined })[];
  leaving: Man[];
}

function listed(men: Men): Man[] {
  return pointEntries(men).map(([point, side]) => ({ point, side }));
}

export function motionBetween(before: Men, after: Men, paths: readonly Path[]): Motion {
  const resting = listed(after).filter(({ point, side }) => before[point] === side);
  const come = listed(after).filter(({ point, side }) => before[point] !== side);
  let leaving = listed(before).filter(({ point, side }) => after[point] !== side);
  const arriving = come.map((man) => {
    const origin = leaving.find(
      ({ point, side }) =>
        side === man.side && paths.some((path) => path.includes(point) && path.includes(man.point)),
    );
    leaving = leaving.filter((other) => other !== origin);
    return { ...man, from: origin?.point };
  });
  return { resting, arriving, leaving };
}

export function menOn(white: readonly Point[], black: readonly Point[]): Men {
  const men: Men = {};
  for (const point of white) men[point] = "white";
  for (const point of black) men[point] = "black";
  return men;
}
