import type { VNode } from "preact";
import type { RatingPoint, RatingView } from "../core/bindings";
import { useTranslate } from "../kit/context";

type DateWriter = (time: number) => string;

/** The curve's scale is rounded out to this many points. */
const STEP = 100;

/** A rating that has never moved has no curve. */
function Curve({ curve, dateOf }: { curve: RatingPoint[]; dateOf: DateWriter }): VNode | null {
  const t = useTranslate();
  const [first] = curve;
  const last = curve[curve.length - 1];
  const ratings = curve.map((point) => point.rating);
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  if (!first || !last || lowest === highest) return null;
  const bottom = STEP * Math.floor(lowest / STEP);
  const top = STEP * Math.floor(highest / STEP + 1);
  const x = (games: number): number => (100 * (games - first.games)) / (last.games - first.games);
  const y = (at: number): number => (100 * (top - at)) / (top - bottom);
  const line = `M${curve.map((at) => `${x(at.games)} ${y(at.rating)}`).join(" ")}`;
  const [from, to] = [dateOf(first.endedAt), dateOf(last.endedAt)];
  return (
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
        {t("rating-range", { lowest: `${lowest}`, highest: `${highest}` })}
      </figcaption>
    </figure>
  );
}

interface Props {
  standing: RatingView;
  dateOf: DateWriter;
}

/** The player's rating in one variant and how it got there, or when it will appear. */
export function RatingSection({ standing, dateOf }: Props): VNode {
  const t = useTranslate();
  const { variant, rating, games, gamesToGo, provisional, curve } = standing;
  return (
    <section class="rating">
      <h2>{t("rating-in", { variant, game: t(`variant-${variant}`) })}</h2>
      {gamesToGo > 0 ? (
        <p class="hint">{t("rating-to-come", { count: gamesToGo })}</p>
      ) : (
        <>
          <p>
            <strong>{rating}</strong>{" "}
            {[provisional && t("rating-provisional"), t("rating-games", { count: games })]
              .filter(Boolean)
              .join(" · ")}
          </p>
          <Curve curve={curve.filter(({ isGuess }) => !isGuess)} dateOf={dateOf} />
        </>
      )}
    </section>
  );
}
