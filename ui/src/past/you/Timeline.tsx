import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Standing } from "../../core/bindings";
import { signed } from "../../i18n/wording";
import { useTranslate } from "../../kit/context";

interface Props {
  standings: readonly Standing[];
  dateOf(time: number): string;
}

/** Wins less losses, game by game: a curve that climbs with each win and falls with each loss. */
export function Timeline({ standings, dateOf }: Props): VNode | null {
  const t = useTranslate();
  const id = useId();
  const first = standings[0];
  const last = standings[standings.length - 1];
  if (!first || !last) return null;
  const leads = standings.map(({ lead }) => lead);
  const top = Math.max(1, ...leads);
  const bottom = Math.min(-1, ...leads);
  const y = (lead: number): number => (100 * (top - lead)) / (top - bottom);
  const corners = standings.map(({ games, lead }) => `${(100 * games) / last.games} ${y(lead)}`);
  const curve = `M0 ${y(0)}L${corners.join(" ")}`;
  const halves = [
    { result: "win", start: -5, height: y(0) + 5 },
    { result: "loss", start: y(0), height: 105 - y(0) },
  ];
  const [from, to] = [dateOf(first.endedAt), dateOf(last.endedAt)];
  const side = last.lead > 0 ? "ahead" : last.lead < 0 ? "behind" : "level";
  return (
    <figure class="timeline">
      <div class="scale" aria-hidden="true">
        {[top, 0, bottom].map((lead) => (
          <span
            key={lead}
            style={{ top: `${y(lead)}%` }}
            hidden={lead !== 0 && Math.abs(y(lead) - y(0)) < 20}
          >
            {signed(lead)}
          </span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {halves.map(({ result, start, height }) => (
          <g key={result} class={result} clip-path={`url(#${id}-${result})`}>
            <clipPath id={`${id}-${result}`}>
              <rect y={start} width="100" height={height} />
            </clipPath>
            <path class="area" d={`${curve}V${y(0)}z`} />
          </g>
        ))}
        <path class="zero" d={`M0 ${y(0)}H100`} />
        <path class="curve" d={curve} />
      </svg>
      <p class="dates">
        <span>{from}</span> {to !== from && <span>{to}</span>}
      </p>
      <figcaption class="hint">
        {t(`timeline-${side}`, { count: Math.abs(last.lead) })} {t("timeline-about")}
      </figcaption>
    </figure>
  );
}
