import type { VNode } from "preact";
import type { RatingView } from "../core/bindings";
import { useTranslate } from "../kit/context";

interface Props {
  standing: RatingView;
  dateOf(time: number): string;
}

/** The curve's scale is rounded out to this many points. */
const STEP = 100;

/** The player's rating in one variant, and how it got there. */
export function RatingSection({ standing, dateOf }: Props): VNode | null {
  const t = useTranslate();
  const { variant, rating, games, provisional, curve } = standing;
  const [first] = curve;
  const last = curve[curve.length - 1];
  if (!first || !last) return null;
  const ratings = curve.map((point) => point.rating);
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const bottom = STEP * Math.floor(lowest / STEP);
  const top = STEP * Math.floor(highest / STEP + 1);
  const y = (at: number): number => (100 * (top - at)) / (top - bottom);
  const corners = curve.map((at) => `${(100 * (at.games - 1)) / (games - 1 || 1)} ${y(at.rating)}`);
  const line = `M${corners.join(" ")}H100`;
  const [from, to] = [dateOf(first.endedAt), dateOf(last.endedAt)];
  return (
    <section class="rating">
      <h2>{t("rating-in", { variant })}</h2>
      <p>
        <strong>{rating}</strong> {provisional && t("rating-provisional")}
      </p>
      <figure class="timeline">
        <div class="scale" aria-hidden="true">
          {[top, bottom].map((at) => (
            <span key={at} style={{ top: `${y(at)}%` }}>
              {at}
            </span>
          ))}
        </div>
        <svg class="win" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="area" d={`${line}V100H0z`} />
          <path class="zero" d="M0 100H100" />
          <path class="curve" d={line} />
        </svg>
        <p class="dates">
          <span>{from}</span> {to !== from && <span>{to}</span>}
        </p>
        <figcaption class="hint">
          {t("rating-games", { count: games, lowest: `${lowest}`, highest: `${highest}` })}
        </figcaption>
      </figure>
    </section>
  );
}
