import type { VNode } from "preact";
import { useTranslate } from "../context";
import type { ReviewView, Side, Verdict } from "../core/bindings";
import { opponentOf } from "../i18n/wording";

/** Who stands to win after a turn. */
export function favourite({ side, value }: Pick<Verdict, "side" | "value">): Side | "nobody" {
  if (value === "draw") return "nobody";
  return value === "win" ? side : opponentOf(side);
}

const HEIGHTS = { white: [2, 18], nobody: [18, 4], black: [20, 18] } as const;

interface Props {
  review: ReviewView | null;
  /** The game's turns, and how many of them are on the board. */
  length: number;
  at: number;
  onPick(turns: number): void;
}

/** A bar for each turn: up for White, down for Black, and fainter for an estimate. It is a slider too. */
export function Graph({ review, length, at, onPick }: Props): VNode {
  const t = useTranslate();
  const verdicts = review?.turns ?? [];
  const place = (index: number) => ({ left: `${(100 * (index + 0.5)) / length}%` });
  return (
    <div class="graph">
      <svg viewBox={`0 0 ${length} 40`} preserveAspectRatio="none" aria-hidden="true">
        {verdicts.map((verdict, index) => {
          const [y, height] = HEIGHTS[favourite(verdict)];
          const kind = `${favourite(verdict)}${verdict.exact ? "" : " estimate"}`;
          return <rect key={index} class={kind} x={index} y={y} width="1" height={height} />;
        })}
      </svg>
      {at > 0 && <span class="cursor" style={place(at - 1)} />}
      {verdicts.map(
        ({ error }, index) =>
          error && (
            <span
              key={index}
              class={index === review?.decided_at ? "slip decisive" : "slip"}
              style={place(index)}
            />
          ),
      )}
      <input
        type="range"
        min={1}
        max={length}
        value={at}
        aria-label={t("graph")}
        aria-valuetext={t("graph-at", { turn: at, count: length })}
        onInput={(event) => onPick(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
