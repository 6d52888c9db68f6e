/** Charts of results. Each stands beside its numbers, or tells results apart by shape. */

import type { VNode } from "preact";
import type { Tally, Value } from "../../core/bindings";
import { useTranslate } from "../../kit/context";

export function gamesIn({ wins, draws, losses }: Tally): number {
  return wins + draws + losses;
}

/** Each result that occurred, with where its part starts and how long it is, out of 100. */
function shares(tally: Tally): { result: Value; start: number; length: number }[] {
  const { wins, draws, losses } = tally;
  const scale = 100 / gamesIn(tally);
  const parts = [
    ["win", 0, wins],
    ["draw", wins, draws],
    ["loss", wins + draws, losses],
  ] as const;
  return parts
    .filter(([, , count]) => count > 0)
    .map(([result, before, count]) => ({ result, start: before * scale, length: count * scale }));
}

export function Ring({ tally }: { tally: Tally }): VNode {
  const t = useTranslate();
  const parts = shares(tally);
  const gap = parts.length > 1 ? 1 : 0;
  const count = gamesIn(tally);
  return (
    <div class="ring-chart">
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        {parts.map(({ result, start, length }) => (
          <circle
            key={result}
            class={result}
            r="44"
            pathLength="100"
            stroke-dasharray={`${Math.max(length - gap, 0.3)} 100`}
            transform={`rotate(${start * 3.6 - 90})`}
          />
        ))}
      </svg>
      <p>
        <strong>{t("number", { count })}</strong> {t("statistics-games", { count })}
      </p>
    </div>
  );
}

export function Bar({ tally }: { tally: Tally }): VNode {
  return (
    <span class="bar-chart">
      {shares(tally).map(({ result, length }) => (
        <span key={result} class={result} style={{ flexGrow: length }} />
      ))}
    </span>
  );
}

/** Wins rise above the line, losses hang below it, and draws sit on it. */
export function Form({ results }: { results: readonly Value[] }): VNode {
  const t = useTranslate();
  const spoken = results.map((result) => t("statistics-result", { result })).join(", ");
  return (
    <div class="form-chart" role="img" aria-label={spoken}>
      {results.map((result, index) => (
        <span key={index} class={result} />
      ))}
    </div>
  );
}
