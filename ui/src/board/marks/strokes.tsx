/** The marks that run from one point to another. */

import type { ComponentChildren, VNode } from "preact";
import type { Side } from "../../core/bindings";
import { type Spot, translate } from "../geometry";
import { disc } from "./Shape";

interface Ends {
  start: Spot;
  end: Spot;
}

const lengthOf = ({ start, end }: Ends): number => Math.hypot(end.x - start.x, end.y - start.y);

/** Its children are drawn along an x axis that runs from `start` to `end`. */
function along({ start, end }: Ends, kind: string, children: ComponentChildren): VNode {
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  return (
    <g class={`mark mark-${kind}`} transform={`${translate(start)} rotate(${degrees})`}>
      {children}
    </g>
  );
}

/** The way that a man came, which widens towards it. */
export function Trail(ends: Ends): VNode {
  return along(ends, "trail", <path d={`M0-6 ${lengthOf(ends)}-13v26L0 6z`} />);
}

type Toned = Ends & { tone: "advice" | "threat" };

export function Arrow(props: Toned): VNode {
  const neck = lengthOf(props) - 52;
  const outline = `M14-4.5H${neck}V-15l25 15-25 15V4.5H14a4.5 4.5 0 0 1 0-9z`;
  return along(props, `${props.tone}-arrow`, [
    <path key="casing" class="casing" d={outline} />,
    <path key="arrow" class="arrow" d={outline} />,
  ]);
}

/** A mill that is yet to be closed. */
export function Beads(props: Toned): VNode {
  const beads = Array.from({ length: Math.floor(lengthOf(props) / 20) }, (_, index) =>
    disc(5.5, { x: 20 * index + 10, y: 0 }),
  );
  return along(props, `${props.tone}-line`, <path class="badge" d={beads.join("")} />);
}

/** A line that takes no more men for `side`. Each side's runs beside it, so that both can show. */
export function Spent({ side, ...ends }: Ends & { side: Side }): VNode {
  const stitches = `M0 ${side === "white" ? -10 : 10}h${lengthOf(ends)}`;
  return along(
    ends,
    `spent ${side}`,
    ["edge", "thread"].map((layer) => (
      <path
        key={layer}
        class={layer}
        d={stitches}
        stroke-dasharray="9 11"
        stroke-dashoffset="4.5"
      />
    )),
  );
}

export function Barrier(ends: Ends): VNode {
  return along(
    ends,
    "barrier",
    <rect class="badge" x="45" y="-21" width="10" height="42" rx="5" />,
  );
}

/** A closed mill. Its light spreads from `closer`, the place in it of the man that closed it. */
export function Mill({ closer, ...ends }: Ends & { closer: number }): VNode {
  const length = lengthOf(ends);
  const aroundEachMan = (shape: VNode): VNode[] =>
    [0, 1, 2].map((place) => (
      <g
        key={place}
        transform={translate({ x: (place * length) / 2, y: 0 })}
        style={{ "--turn": Math.abs(place - closer) }}
      >
        {shape}
      </g>
    ));
  return along(
    ends,
    "mill",
    <>
      {aroundEachMan(<circle class="mill-light halo" r="66" fill="url(#halo-amber)" />)}
      {aroundEachMan(<circle class="mill-light band" r="39" />)}
      <g class="mill-line" style={{ transformOrigin: `${(closer * length) / 2}px 0` }}>
        <rect class="halo" y="-40" width={length} height="80" fill="url(#mill-glow)" />
        <rect class="gold" y="-11" width={length} height="22" />
        <rect y="-10" width={length} height="20" fill="url(#mill-core)" />
      </g>
      {aroundEachMan(<circle class="mill-ripple" r="44" />)}
    </>,
  );
}
