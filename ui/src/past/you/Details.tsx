import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Statistics, StatisticsFilter } from "../../core/bindings";
import { levelText } from "../../i18n/wording";
import { useApp, useTranslate } from "../../kit/context";
import { NoMatch } from "../../kit/list/Empty";
import { Filter } from "../../kit/list/Filter";
import { Choice } from "../../kit/sheet/controls";
import { useTask } from "../../kit/sheet/task";
import { gamesIn } from "./charts";
import { Results } from "./Results";
import { Scores } from "./Scores";
import { Tallies } from "./Tallies";

export const EVERY_GAME: StatisticsFilter = {
  variant: null,
  against: null,
  side: null,
  assisted: false,
};

interface Props {
  /** What `EVERY_GAME` found. */
  overall: Statistics;
  dateOf(time: number): string;
}

/** The statistics, with their filters. */
export function Details({ overall, dateOf }: Props): VNode {
  const t = useTranslate();
  const { savedData } = useApp();
  const task = useTask();
  const [chosen, setChosen] = useState(EVERY_GAME);
  const [narrowed, setNarrowed] = useState(overall);
  const { lifetime, countedApart: helped } = overall;
  const hasOnlyHelped = helped === lifetime.games;
  const filter = { ...chosen, assisted: hasOnlyHelped || (chosen.assisted && helped > 0) };
  const isFiltered = Object.values(filter).some(Boolean);

  useLayoutEffect(() => {
    if (!isFiltered) return setNarrowed(overall);
    let wanted = true;
    task.run(async () => {
      const found = await savedData.statistics(filter);
      if (wanted) setNarrowed(found);
    });
    return () => {
      wanted = false;
    };
  }, [chosen, overall]);

  const statistics = isFiltered ? narrowed : overall;
  const { total, twoPeople, scores, countedApart } = statistics;
  const narrow = (part: Partial<StatisticsFilter>): void => setChosen({ ...chosen, ...part });
  const isEmpty = gamesIn(total) + gamesIn(twoPeople) + scores.length === 0;
  const apart = filter.assisted ? "statistics-more-unassisted" : "statistics-more-assisted";

  return (
    <section class="details">
      <div class="details-head">
        <h2>{t("statistics")}</h2>
        <div class="filter-row">
          <Filter
            label={t("variant")}
            values={lifetime.variants}
            value={filter.variant}
            nameOf={(variant) => t(`variant-${variant}-short`)}
            onChange={(variant) => narrow({ variant })}
          />
          <Filter
            label={t("level")}
            values={statistics.levels}
            value={filter.against}
            nameOf={(level) => levelText(t, level)}
            onChange={(against) => narrow({ against })}
          />
          <Filter
            label={t("colour")}
            values={lifetime.sides}
            value={filter.side}
            nameOf={(side) => t(`side-${side}`)}
            onChange={(side) => narrow({ side })}
          />
        </div>
      </div>
      {helped > 0 && !hasOnlyHelped && (
        <Choice
          isPlain
          label={t("statistics-counting")}
          options={[
            { value: false, label: t("statistics-unassisted") },
            { value: true, label: t("statistics-assisted") },
          ]}
          value={filter.assisted}
          hint={countedApart > 0 ? t(apart, { count: countedApart }) : undefined}
          onChange={(assisted) => narrow({ assisted })}
        />
      )}
      {task.outcome}
      {isEmpty && statistics !== overall && <NoMatch onShowAll={() => setChosen(EVERY_GAME)} />}
      <div class="figures">
        {gamesIn(total) > 0 && (
          <>
            <Results statistics={statistics} dateOf={dateOf} />
            <Tallies statistics={statistics} />
          </>
        )}
        <Scores scores={scores} twoPeople={twoPeople} />
      </div>
    </section>
  );
}
