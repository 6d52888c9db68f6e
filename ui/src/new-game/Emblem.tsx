import type { VNode } from "preact";
import type { Level, LevelName } from "../core/bindings";

/** A seedling, a fox, an owl, a tower, a crown and a star, on a 40 by 40 grid. */
const FIGURES: Record<Level, string> = {
  easy: "M19 32v-9c-7 .5-11-3-11-10 6-.5 10 1.5 11.7 6C20.5 12 24.5 8.5 32 9c0 8-4 12-11 12v11z",
  medium:
    "M9 8l8 6h6l8-6 .5 11 2 3.5L24 28l-4 5-4-5-9.5-5.5 2-3.5zm4 12 1.5 3 3.5.5zm14 0-5 3.5 3.5-.5zM18 28l2 2.5 2-2.5z",
  hard: "M9 7l6 3.5q5-1.5 10 0L31 7v14c0 8-5 12-11 12S9 29 9 21zm6.3 7a4 4 0 1 0 .1 0zm9.3 0a4 4 0 1 0 .1 0zm-9.3 2.3a1.7 1.7 0 1 0 .1 0zm9.3 0a1.7 1.7 0 1 0 .1 0zM18 23l2 4 2-4z",
  expert: "M11 8h4v3h3V8h4v3h3V8h4v7l-3 2 1 11 3 1v3h-7v-5a3 3 0 0 0-6 0v5h-7v-3l3-1 1-11-3-2z",
  master: "M10 26 7 12l7.5 6L20 8l5.5 10 7.5-6-3 14zm0 2h20v3H10z",
  perfect: "M20 5q2 13 15 15-13 2-15 15-2-13-15-15 13-2 15-15z",
};

/** A level's badge: its figure if it has a name, or else its number. The words beside it name it. */
export function Emblem({ against }: { against: LevelName | null }): VNode | null {
  if (against === null) return null;
  const isNamed = typeof against === "string";
  return (
    <svg class={isNamed ? `emblem ${against}` : "emblem"} viewBox="0 0 40 40" aria-hidden="true">
      <rect width="40" height="40" rx="12" />
      {isNamed ? (
        <path d={FIGURES[against]} />
      ) : (
        <text x="20" y="27.5">
          {against}
        </text>
      )}
    </svg>
  );
}
