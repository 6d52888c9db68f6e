/** Green is what can be done, amber what was played, red a danger and blue advice. */

import type { VNode } from "preact";
import { type Spot, translate } from "../geometry";
import type { MarkKind, PointMark } from "./pointMarks";

/** A circle, as part of a path. */
export function disc(r: number, { x, y }: Spot): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

/** The radii of the quiet marks: the dot on an empty point, and the ring around a man. */
export const QUIET = { vacant: 9.5, movable: 44 };

const CROSS = "M-6-6 6 6M6-6-6 6";

const halo = (colour: string): VNode => (
  <circle class="halo" r="60" fill={`url(#halo-${colour})`} />
);

const badge = (r: number, sign: string): VNode => (
  <>
    <circle class="badge" r={r} />
    <path class="sign" d={sign} />
  </>
);

/** No two have the same shape. Only a halo's faint rim reaches past 48, towards the coordinates. */
const SHAPES: Record<MarkKind, () => VNode> = {
  vacant: () => <circle r={QUIET.vacant} />,
  movable: () => <circle r={QUIET.movable} />,
  go: () => (
    <>
      <circle class="pool" r="32" />
      <circle class="badge" r="15" />
    </>
  ),
  picked: () => (
    <>
      {halo("green")}
      <circle class="seat" r="47.5" />
    </>
  ),
  played: () => (
    <>
      {halo("amber")}
      <circle class="band" r="41" />
      <circle class="band-edge" r="46" />
    </>
  ),
  origin: () => <circle class="gold" r="13" />,
  ghost: () => <circle r="34" />,
  dead: () => (
    <>
      <circle r="27" />
      <path d="M-13 13 13-13" />
    </>
  ),
  take: () => (
    <>
      {halo("red")}
      {badge(17, CROSS)}
    </>
  ),
  threat: () => (
    <>
      <circle class="pool" r="35" />
      {badge(20, "M0-10V2M0 10v.1")}
    </>
  ),
  advice: () => (
    <>
      {halo("blue")}
      <circle class="casing" r="43.5" />
      <circle class="ring" r="43.5" />
    </>
  ),
  wins: () => badge(21, "M-10 0h20M0-10v20"),
  draws: () => badge(16, "M-6.5-4.2h13M-6.5 4.2h13"),
  loses: () => badge(19, "M-9 0h18"),
};

export const BENEATH_THE_MEN: readonly MarkKind[] = [
  "vacant",
  "movable",
  "picked",
  "played",
  "origin",
  "ghost",
];

interface Props extends PointMark {
  spot?: Spot;
}

export function Shape({ kind, isEstimate, man, isTaking, spot }: Props): VNode {
  return (
    <g
      class={`mark mark-${kind}${isEstimate ? " estimate" : ""}`}
      transform={spot && translate(spot)}
    >
      {man && <use class="faint" href={`#man-${man}`} />}
      {SHAPES[kind]()}
      {isTaking && badge(17, CROSS)}
    </g>
  );
}
