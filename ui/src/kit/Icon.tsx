import type { VNode } from "preact";

const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  more: `${ring(5.5, 12, 0.8)}${ring(12, 12, 0.8)}${ring(18.5, 12, 0.8)}`,
  turn: "M8 19V6M4.5 9.5 8 6l3.5 3.5M16 5v13M12.5 14.5 16 18l3.5-3.5",
  plus: `${ring(12, 12, 8.5)}M12 8.2v7.6M8.2 12h7.6`,
  undo: "M8.5 5 4 9.5 8.5 14M4.5 9.5h10a5 5 0 0 1 0 10H10",
  rewind: "M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 4v4.5h4.5M12 8v4.3l2.8 1.7",
  redo: "M15.5 5 20 9.5 15.5 14M19.5 9.5h-10a5 5 0 0 0 0 10H14",
  flag: "M6 21V4M6 5c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0",
  rematch: "M4.5 11a7.5 7.5 0 0 1 14-2.5M19 4v5h-5M19.5 13a7.5 7.5 0 0 1-14 2.5M5 20v-5h5",
  draw: `${ring(12, 12, 8.5)}M8.5 10h7M8.5 14h7`,
  equals: "M6.5 9.5h11M6.5 14.5h11",
  close: "M6 6l12 12M18 6 6 18",
  back: "M14.5 5.5 8 12l6.5 6.5",
  forward: "M9.5 5.5 16 12l-6.5 6.5",
  up: "M6.5 14.5 12 9l5.5 5.5",
  down: "M6.5 9.5 12 15l5.5-5.5",
  list: "M9 6.5h11M9 12h11M9 17.5h11M4 6.5h1M4 12h1M4 17.5h1",
  chart: "M4 20h16M7 16.5V12M12 16.5V5M17 16.5V9",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  sliders: `M4 7.5h8.5M17.5 7.5H20M4 16.5h2.5M11.5 16.5H20${ring(15, 7.5, 2.5)}${ring(9, 16.5, 2.5)}`,
  keyboard: "M3 6.5h18v11H3zM7 10.3h.1M10.3 10.3h.1M13.6 10.3h.1M17 10.3h.1M8 14h8",
  warning: "M12 4 21 19.5H3zM12 10v4.2M12 16.8v.1",
  hourglass: "M6.5 4h11M6.5 20h11M8 4c0 6 8 10 8 16M16 4c0 6-8 10-8 16",
  crown: "M5.5 17.5 4 8l4.8 3.5L12 5.5l3.2 6L20 8l-1.5 9.5z",
  dice: "M5 5h14v14H5zM9 9h.1M15 9h.1M12 12h.1M9 15h.1M15 15h.1",
  bulb: "M9.5 17.5h5M10.3 20.5h3.4M9.3 14.8a6 6 0 1 1 5.4 0v2.7H9.3z",
  lens: `${ring(10.5, 10.5, 6)}M15 15l5 5`,
  cap: "M2.5 9.5 12 5l9.5 4.5L12 14zM6.5 11.8v4.4c3 2.6 8 2.6 11 0v-4.4M21.5 9.5V15",
  clock: `${ring(12, 12, 8.5)}M12 7.5V12l3 2`,
  board: "M4 4h16v16H4zM9 9h6v6H9zM12 4v5M12 15v5M4 12h5M15 12h5",
  update: `${ring(12, 12, 8.5)}M12 7.5v8.5M8.5 12.5 12 16l3.5-3.5`,
  install: "M12 4v11M8 11.5l4 4 4-4M5 15v5h14v-5",
  shield: "M12 3.5 5 6v6c0 4 3 7 7 8.5 4-1.5 7-4.5 7-8.5V6zM9 12l2.2 2.2L15 10",
  folder: "M3.5 19V5.5h6l2 2.5h9v11z",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
  play: "M8 5.5v13L18.5 12z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  target: `${ring(12, 12, 8.5)}${ring(12, 12, 3.5)}`,
  branch: "M7 20V4M7 15c0-4 10-2 10-9M13.5 8.5 17 5l3.5 3.5",
  balance:
    "M12 4v16M8 20h8M5.5 7h13M2.5 14l3-7 3 7a3.2 3.2 0 0 1-6 0zM15.5 14l3-7 3 7a3.2 3.2 0 0 1-6 0z",
  scales: "M5 8h6M8 5v6M13 16h6M6 19 18 5",
  bin: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13",
  pencil: "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5",
  bookmark: "M6.5 4h11v16.5L12 16l-5.5 4.5z",
  calendar: "M4.5 6h15v14h-15zM4.5 10.5h15M8.5 4v4M15.5 4v4",
  link: "M10 14l4-4M11 7.2l1.6-1.6a4.1 4.1 0 0 1 5.8 5.8L16.8 13M13 16.8l-1.6 1.6a4.1 4.1 0 0 1-5.8-5.8L7.2 11",
  copy: "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
  code: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5M20 14v.1M14 20h.1M17.5 20H20v-2.5",
  boards: "M4 8.5h11.5V20H4zM8 12.5h3.5V16H8zM8.5 5.5V4H20v11.5h-1.5",
  chip: "M7 7h10v10H7zM10.5 10.5h3v3h-3zM10 4v3M14 4v3M10 17v3M14 17v3M4 10h3M4 14h3M17 10h3M17 14h3",
  pair: `${ring(9, 8.5, 3)}M3 19c.4-6.5 11.6-6.5 12 0M15 5.7a3 3 0 0 1 0 5.6M17.5 14.6c2 .7 3.3 2.2 3.5 4.4`,
  person: `${ring(12, 8, 3.5)}M5 20c.5-7.5 13.5-7.5 14 0`,
  swap: "M4 8.5h15M15.5 5 19 8.5 15.5 12M20 15.5H5M8.5 12 5 15.5 8.5 19",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
