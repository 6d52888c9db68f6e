import type { VNode } from "preact";
import type { Side } from "../core/bindings";

/** A turned wooden man of radius 38, lit from the upper left. */
function ManShape({ side }: { side: Side }): VNode {
  return (
    <g class={side}>
      <linearGradient id={`${side}-face`} x1="0.2" y1="0" x2="0.8" y2="1">
        <stop class="stop-lit" />
        <stop class="stop-body" offset="0.5" />
        <stop class="stop-shaded" offset="1" />
      </linearGradient>
      <linearGradient id={`${side}-dish`} x1="0.2" y1="0" x2="0.8" y2="1">
        <stop class="stop-shaded" />
        <stop class="stop-body" offset="0.45" />
        <stop class="stop-lit" offset="1" />
      </linearGradient>
      <linearGradient id={`${side}-groove`} x1="0.2" y1="0" x2="0.8" y2="1">
        <stop class="stop-groove" />
        <stop class="stop-glint" offset="1" />
      </linearGradient>
      <linearGradient id={`${side}-bevel`} x1="0.2" y1="0" x2="0.8" y2="1">
        <stop class="stop-glint" />
        <stop class="stop-shaded" offset="0.7" />
      </linearGradient>
      <g id={`man-${side}`}>
        <circle cx="1.5" cy="5" r="44" fill="url(#man-shadow)" />
        <circle class={`${side}-edge`} cy="1.5" r="37.5" />
        <circle
          cy="-1.5"
          r="35.5"
          fill={`url(#${side}-face)`}
          stroke={`url(#${side}-bevel)`}
          stroke-width="2"
        />
        <circle
          cy="-1.5"
          r="24.5"
          fill={`url(#${side}-dish)`}
          stroke={`url(#${side}-groove)`}
          stroke-width="2.4"
        />
        <circle
          cy="-1.5"
          r="12"
          fill={`url(#${side}-face)`}
          stroke={`url(#${side}-bevel)`}
          stroke-width="1.6"
        />
      </g>
    </g>
  );
}

function glow(...stops: [offset: number, opacity: number][]): VNode[] {
  return stops.map(([offset, opacity]) => (
    <stop key={offset} class="stop-glow" offset={offset} stop-opacity={opacity} />
  ));
}

/** The gradients and men that every drawing refers to. Filters would be too slow in software. */
export function Paints(): VNode {
  return (
    <svg class="paints" aria-hidden="true">
      <defs>
        <linearGradient id="wood" x2="0.6" y2="1">
          <stop class="stop-wood-lit" />
          <stop class="stop-wood-shaded" offset="1" />
        </linearGradient>
        <radialGradient id="man-shadow">
          <stop offset="0.72" stop-color="#1c0e02" stop-opacity="0.42" />
          <stop offset="1" stop-color="#1c0e02" stop-opacity="0" />
        </radialGradient>
        {["green", "amber", "red", "blue"].map((colour) => (
          <radialGradient key={colour} id={`halo-${colour}`}>
            {glow([0.6, 0], [0.64, 0.95], [0.8, 0.4], [1, 0])}
          </radialGradient>
        ))}
        <linearGradient id="mill-glow" x2="0" y2="1">
          {glow([0, 0], [0.22, 0.35], [0.5, 1], [0.78, 0.35], [1, 0])}
        </linearGradient>
        <linearGradient id="mill-core" x2="0" y2="1">
          {glow([0.05, 0], [0.4, 1], [0.6, 1], [0.95, 0])}
        </linearGradient>
        <ManShape side="white" />
        <ManShape side="black" />
      </defs>
    </svg>
  );
}

/** One man on its own, as large as its style says. */
export function ManIcon({ side }: { side: Side }): VNode {
  return (
    <svg class="man-icon" viewBox="-42 -41 84 84" aria-hidden="true">
      <use href={`#man-${side}`} />
      <circle r="39" />
    </svg>
  );
}
