import "./graph.css";
import type { VNode } from "preact";
import type { GameView, ReviewView } from "../../core/bindings";
import { movesPlayed } from "../../i18n/moves";
import { useTranslate } from "../../kit/context";

/** From the top, in percent. The margin leaves room for a mark at either edge. */
function heightOf(standing = 0): number {
  return 50 - 0.38 * standing;
}

/** White's ground: a curve through each turn's middle, level there so that it never overshoots. */
function groundOf(curve: readonly number[]): string {
  const bends = curve.map((standing, index) => {
    const [from, to] = [heightOf(curve[index - 1]), heightOf(standing)];
    return `C${index} ${from} ${index} ${to} ${index + 0.5} ${to}`;
  });
  return `M0 100V50${bends.join("")}H${curve.length}V100z`;
}

interface Props {
  review: ReviewView | null;
  game: GameView;
  /** The game's turns, and how many of them are on the board. */
  length: number;
  at: number;
  onPick(turns: number): void;
}

/** White's ground rises as White stands better, and Black's comes down. It is a slider too. */
export function Graph({ review, game, length, at, onPick }: Props): VNode {
  const t = useTranslate();
  const { curve = [], mistakes = [], turned_at: turned = null } = review ?? {};
  const left = (index: number): string => `${(100 * (index + 0.5)) / length}%`;
  const mark = (index: number, kind: string): VNode => (
    <span
      key={index}
      class={`slip ${kind}`}
      style={{ left: left(index), top: `${heightOf(curve[index])}%` }}
    />
  );
  return (
    <div class="graph">
      <svg viewBox={`0 0 ${length} 100`} preserveAspectRatio="none" aria-hidden="true">
        <path class="black" d={`M0 0H${curve.length}V100H0z`} />
        <path class="white" d={groundOf(curve)} />
        <path class="level" d={`M0 50H${length}`} />
      </svg>
      {at > 0 && <span class="cursor" style={{ left: left(at - 1) }} />}
      {mistakes.map(
        ({ index, isVisible }) => index !== turned && mark(index, isVisible ? "" : "unseen"),
      )}
      {turned !== null && mark(turned, "decisive")}
      <input
        type="range"
        min={1}
        max={length}
        value={at}
        aria-label={t("graph")}
        aria-valuetext={t("graph-at", {
          number: movesPlayed(game, at),
          count: movesPlayed(game, length),
        })}
        onInput={(event) => onPick(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
