import type { VNode } from "preact";
import type { Statistics, Value } from "../../core/bindings";
import { useTranslate } from "../../kit/context";
import { Form, gamesIn, Ring } from "./charts";
import { Timeline } from "./Timeline";

/** Fewer games make no run and no curve. */
const LEAST_FOR_FORM = 2;
const LEAST_FOR_TIMELINE = 5;

function Figure(props: { label: string; value: string; result?: Value }): VNode {
  const { label, value, result } = props;
  return (
    <div>
      <dt>
        {result && <span class={`swatch ${result}`} />}
        {label}
      </dt>
      <dd>{value}</dd>
    </div>
  );
}

interface Props {
  statistics: Statistics;
  dateOf(time: number): string;
}

/** The results against the computer: in all, of late, and over time. */
export function Results({ statistics, dateOf }: Props): VNode {
  const t = useTranslate();
  const { total, currentStreak, bestWinningStreak, recent, standings } = statistics;
  const number = (count: number): string => t("number", { count });
  return (
    <>
      <div class="card">
        <h3>{t("statistics-counting")}</h3>
        <div class="results">
          <Ring tally={total} />
          <dl class="totals">
            <Figure result="win" label={t("statistics-wins")} value={number(total.wins)} />
            <Figure result="draw" label={t("statistics-draws")} value={number(total.draws)} />
            <Figure result="loss" label={t("statistics-losses")} value={number(total.losses)} />
          </dl>
        </div>
      </div>
      {gamesIn(total) >= LEAST_FOR_FORM && (
        <div class="card">
          <h3>{t("statistics-recent")}</h3>
          <Form results={recent} />
          <dl class="streaks">
            {currentStreak && (
              <Figure
                label={t("statistics-streak")}
                value={t(`streak-${currentStreak.result}`, { count: currentStreak.length })}
              />
            )}
            {bestWinningStreak > 0 && (
              <Figure
                label={t("statistics-best-streak")}
                value={t("streak-win", { count: bestWinningStreak })}
              />
            )}
          </dl>
        </div>
      )}
      {gamesIn(total) >= LEAST_FOR_TIMELINE && (
        <div class="card">
          <h3>{t("timeline")}</h3>
          <Timeline standings={standings} dateOf={dateOf} />
        </div>
      )}
    </>
  );
}
