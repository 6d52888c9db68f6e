import type { VNode } from "preact";
import { useTranslate } from "../context";
import type { ReviewView, Side, Verdict } from "../core/bindings";
import { opponentOf } from "../i18n/wording";

/** Who stands to win after a turn. */
export function favourite({ side, value }: Pick<Verdict, "side" | "value">): Side | "nobody" {
  if (value === "draw") return "nobody";
  return value === "win" ? side : opponentOf(side);
}

/** How much of the graph's height is White's. An estimate goes less far. */
function whitesShare(verdict: Verdict): number {
  const lean = { white: 1, nobody: 0, black: -1 }[favourite(verdict)];
  return 50 + lean * (verdict.exact ? 44 : 26);
}

interface Props {
  review: ReviewView | null;
  /** The game's turns, and how many of them are on the board. */
  length: number;
  at: number;
  onPick(turns: number): void;
}

/** White's ground rises as White stands to win, and Black's comes down. It is a slider too. */
export function Graph({ review, length, at, onPick }: Props): VNode {
  const t = useTranslate();
  const verdicts = review?.turns ?? [];
  const place = (index: number) => ({ left: `${(100 * (index + 0.5)) / length}%` });
  return (
    <div class="graph">
      <svg viewBox={`0 0 ${length} 100`} preserveAspectRatio="none" aria-hidden="true">
        <path class="black" d={`M0 0H${verdicts.length}V100H0z`} />
        {verdicts.map((verdict, index) => (
          <rect key={index} x={index} y={100 - whitesShare(verdict)} width="1" height="100" />
        ))}
      </svg>
      {at > 0 && <span class="cursor" style={place(at - 1)} />}
      {verdicts.map(
        ({ error }, index) =>
          (error || index === review?.turned_at) && (
            <span
              key={index}
              class={index === review?.turned_at ? "slip decisive" : "slip"}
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
