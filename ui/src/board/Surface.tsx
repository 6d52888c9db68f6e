import type { VNode } from "preact";
import type { BoardView } from "../core/bindings";
import { type Geometry, geometryOf, pathOfLines } from "./geometry";

/** Streaks of wood grain across a square of 100, each a long, thin leaf. */
function grain(count: number, seed: number, thickness: number): string {
  const noise = (n: number): number => Math.abs(Math.sin(seed + n * n * 12.9898) * 437.585) % 1;
  const streaks = Array.from({ length: count }, (_, index) => {
    const y = 3 + ((index + noise(index)) * 93) / count;
    const left = noise(index + 50) ** 2 * 45;
    const right = 100 - noise(index + 90) ** 2 * 45;
    const first = left + (right - left) / 3;
    const second = right - (right - left) / 3;
    const sway = 2.2 * Math.sin(y / 17);
    const width = thickness * (0.3 + noise(index + 130));
    const out = `C${first} ${y + sway} ${second} ${y - sway} ${right} ${y}`;
    return `M${left} ${y}${out}C${second} ${y - sway + width} ${first} ${y + sway + width} ${left} ${y}`;
  });
  return streaks.join("");
}

const DOT_RADIUS = 9;
const DARK_GRAIN = grain(34, 1, 0.5);
const LIGHT_GRAIN = grain(13, 2, 2.4);

interface Props {
  board: BoardView;
  geometry: Geometry;
}

function Coordinates({ board, geometry: { extent, rim, at } }: Props): VNode {
  const files = new Map(board.points.map(({ name }) => [name.slice(0, 1), at(name).x]));
  const ranks = new Map(board.points.map(({ name }) => [name.slice(1), at(name).y]));
  return (
    <g class="coordinates" font-size={extent / 26}>
      {[...files].map(([file, x]) => (
        <text key={file} class="file" x={x} y={extent - rim} dy="0.32em">
          {file}
        </text>
      ))}
      {[...ranks].map(([rank, y]) => (
        <text key={rank} class="rank" x={rim} y={y} dy="0.35em">
          {rank}
        </text>
      ))}
    </g>
  );
}

/** Separate lines and circles, which WebKit repaints faster than one path of them all. */
function Lines({ board, geometry: { at } }: Props): VNode {
  return (
    <>
      <g class="lines">
        {board.links.map(([a, b]) => (
          <line key={a + b} x1={at(a).x} y1={at(a).y} x2={at(b).x} y2={at(b).y} />
        ))}
      </g>
      <g class="dots">
        {board.points.map(({ name }) => (
          <circle key={name} cx={at(name).x} cy={at(name).y} r={DOT_RADIUS} />
        ))}
      </g>
    </>
  );
}

/** Two paths, which are quicker to make for a page of boards that never change. */
function StillLines({ board, geometry }: Props): VNode {
  const dots = board.points.map(({ name }) => geometry.at(name)).map(({ x, y }) => `M${x} ${y}h0`);
  return (
    <>
      <path class="lines" d={pathOfLines(board, geometry)} />
      <path d={dots.join("")} stroke-width={2 * DOT_RADIUS} stroke-linecap="round" />
    </>
  );
}

interface SurfaceProps {
  board: BoardView;
  coordinates: boolean;
  isStill?: boolean | undefined;
}

/** The empty board: wood, with its lines and points cut into it. */
export function Surface({ board, coordinates, isStill }: SurfaceProps): VNode {
  const geometry = geometryOf(board, coordinates);
  const { extent } = geometry;
  const Cut = isStill ? StillLines : Lines;
  return (
    <svg class="surface" viewBox={`0 0 ${extent} ${extent}`} aria-hidden="true">
      <g transform={`scale(${extent / 100})`}>
        <rect width="100" height="100" rx="2.4" fill="url(#wood)" />
        <path class="grain-light" d={LIGHT_GRAIN} />
        <path class="grain-dark" d={DARK_GRAIN} />
        <rect class="bevel" x="0.2" y="0.2" width="99.6" height="99.6" rx="2.2" />
      </g>
      <g class="cut-glint" transform="translate(0.8 1.4)">
        <Cut board={board} geometry={geometry} />
      </g>
      <g class="cut">
        <Cut board={board} geometry={geometry} />
      </g>
      {coordinates && <Coordinates board={board} geometry={geometry} />}
    </svg>
  );
}
