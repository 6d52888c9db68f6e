import "./statistics.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { LevelName, Phase, Side, Statistics, StatisticsFilter, Tally } from "../core/bindings";
import { levelText } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";
import { dateWriter } from "../kit/dates";
import { Empty } from "../kit/list/Empty";
import { useRatings } from "../kit/ratings";
import { Choice, orAll, Select } from "../kit/sheet/controls";
import { PageFrame } from "../kit/sheet/PageFrame";
import { useTask } from "../kit/sheet/task";
import { levelsOnOffer, useVariants } from "../kit/variants";
import type { State } from "../state/store";
import { Bar, Form, gamesIn, Ring } from "./charts";
import { RatingSection } from "./RatingSection";
import { Scores } from "./Scores";
import { Timeline } from "./Timeline";

const SIDES: readonly Side[] = ["white", "black"];
const PHASES: readonly Phase[] = ["placing", "moving", "flying"];
const EVERY_GAME: StatisticsFilter = {
  variant: null,
  against: null,
  side: null,
  assisted: false,
};

interface TableProps {
  title: string;
  headings?: string[];
  rows: [label: string, tally: Tally | undefined][];
}

function TallyTable({ title, headings, rows }: TableProps): VNode {
  const t = useTranslate();
  const columns = headings ?? [t("statistics-wins"), t("statistics-draws"), t("statistics-losses")];
  const counts = ({ wins, draws, losses }: Tally): VNode[] =>
    [wins, draws, losses].map((count, column) => <td key={column}>{t("number", { count })}</td>);
  return (
    <table class="tallies">
      <thead>
        <tr>
          {[title, ...columns].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(
          ([label, tally]) =>
            tally && (
              <tr key={label}>
                <th scope="row">
                  {label}
                  <Bar tally={tally} />
                </th>
                {counts(tally)}
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}

function Figure({
  label,
  value,
  result,
}: {
  label: string;
  value: string;
  result?: string;
}): VNode {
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

function Summary({ statistics, language }: { statistics: Statistics; language: string }): VNode {
  const t = useTranslate();
  const { total, currentStreak, bestWinningStreak, recent, standings } = statistics;
  const number = (count: number): string => t("number", { count });
  return (
    <>
      <div class="results">
        <Ring tally={total} />
        <dl class="totals">
          <Figure result="win" label={t("statistics-wins")} value={number(total.wins)} />
          <Figure result="draw" label={t("statistics-draws")} value={number(total.draws)} />
          <Figure result="loss" label={t("statistics-losses")} value={number(total.losses)} />
        </dl>
      </div>
      <h2>{t("timeline")}</h2>
      <Timeline standings={standings} dateOf={dateWriter(language)} />
      <h2>{t("statistics-recent")}</h2>
      <Form results={recent} />
      <dl class="streaks">
        {currentStreak && (
          <Figure
            label={t("statistics-streak")}
            value={t(`streak-${currentStreak.result}`, { count: currentStreak.length })}
          />
        )}
        <Figure
          label={t("statistics-best-streak")}
          value={t("streak-win", { count: bestWinningStreak })}
        />
      </dl>
    </>
  );
}

export function StatisticsSheet({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { savedData, navigation } = useApp();
  const offered = useVariants(state);
  const task = useTask();
  const [filter, setFilter] = useState(EVERY_GAME);
  const [statistics, setStatistics] = useState<Statistics>();
  const variants = offered.map(({ variant }) => variant);
  const ratings = useRatings(filter).filter(
    ({ variant, games }) => games > 0 && variant === (filter.variant ?? variant),
  );
  const narrow = (part: Partial<StatisticsFilter>): void => setFilter({ ...filter, ...part });

  useLayoutEffect(() => {
    let wanted = true;
    task.run(async () => {
      const found = await savedData.statistics(filter);
      if (wanted) setStatistics(found);
    });
    return () => {
      wanted = false;
    };
  }, [filter]);

  function reset(): void {
    savedData.resetStatistics();
    // A fresh filter, even an equal one, has the figures read again.
    setFilter({ ...EVERY_GAME });
  }

  const variantName = (variant: string): string => t(`variant-${variant}-short`);
  const levelName = (level: LevelName): string => levelText(t, level);
  const sideName = (side: string): string => t(`side-${side}`);
  const isFiltered = Boolean(filter.variant ?? filter.against ?? filter.side);
  const hasGames =
    statistics &&
    gamesIn(statistics.total) +
      gamesIn(statistics.twoPeople) +
      statistics.scores.length +
      statistics.countedApart >
      0;
  // A rating takes in every game of its variant that was played unaided.
  const showsRatings = ratings.length > 0 && !(filter.against || filter.side || filter.assisted);
  // A control that has been used stays, since it has the focus.
  const showsControls = hasGames || filter !== EVERY_GAME;

  return (
    <PageFrame title={t("place-you")}>
      <div class="filters" hidden={!showsControls}>
        <Select
          label={t("variant")}
          options={orAll(t, variants, variantName)}
          value={filter.variant}
          onChange={(variant) => narrow({ variant })}
        />
        <Select
          label={t("level")}
          options={orAll(t, levelsOnOffer(statistics?.levels, filter.against), levelName)}
          value={filter.against}
          onChange={(against) => narrow({ against })}
        />
        <Select
          label={t("colour")}
          options={orAll(t, SIDES, sideName)}
          value={filter.side}
          onChange={(side) => narrow({ side })}
        />
      </div>
      {showsControls && (
        <Choice
          isPlain
          label={t("statistics-counting")}
          options={[
            { value: false, label: t("statistics-unassisted") },
            { value: true, label: t("statistics-assisted") },
          ]}
          value={filter.assisted}
          hint={
            statistics?.countedApart
              ? t(filter.assisted ? "statistics-more-unassisted" : "statistics-more-assisted", {
                  count: statistics.countedApart,
                })
              : undefined
          }
          onChange={(assisted) => narrow({ assisted })}
        />
      )}
      {task.outcome}
      {showsRatings && (
        <div class="ratings">
          {ratings.map((standing) => (
            <RatingSection
              key={standing.variant}
              standing={standing}
              dateOf={dateWriter(state.settings.spokenLanguage)}
            />
          ))}
          {ratings.some(({ gamesToGo }) => gamesToGo === 0) && (
            <p class="hint">{t("rating-about")}</p>
          )}
        </div>
      )}
      {statistics && gamesIn(statistics.total) + statistics.scores.length === 0 && (
        <Empty
          icon="chart"
          text={t(filter.assisted || isFiltered ? "filters-match-none" : "statistics-none")}
          onShowAll={
            isFiltered ? () => setFilter({ ...EVERY_GAME, assisted: filter.assisted }) : undefined
          }
        />
      )}
      {statistics && gamesIn(statistics.total) > 0 && (
        <>
          <Summary statistics={statistics} language={state.settings.spokenLanguage} />
          <TallyTable
            title={t("level")}
            rows={statistics.byOpponent.map(([level, tally]) => [levelName(level), tally])}
          />
          <TallyTable
            title={t("variant")}
            rows={variants.map((variant) => [variantName(variant), statistics.byVariant[variant]])}
          />
          <TallyTable
            title={t("colour")}
            rows={SIDES.map((side) => [sideName(side), statistics.bySide[side]])}
          />
          {PHASES.some((phase) => statistics.byDecidingPhase[phase]) ? (
            <TallyTable
              title={t("statistics-decided")}
              rows={PHASES.map((phase) => [t(`phase-${phase}`), statistics.byDecidingPhase[phase]])}
            />
          ) : (
            <p class="hint">{t("statistics-undecided")}</p>
          )}
        </>
      )}
      {statistics && statistics.scores.length > 0 && <Scores scores={statistics.scores} />}
      {statistics && gamesIn(statistics.twoPeople) > 0 && (
        <TallyTable
          title={t("opponent-person")}
          headings={[t("side-white"), t("statistics-draws"), t("side-black")]}
          rows={[[t("statistics-wins"), statistics.twoPeople]]}
        />
      )}
      <button
        type="button"
        class="button danger"
        hidden={!showsControls}
        onClick={() => navigation.ask("reset", reset)}
      >
        {t("statistics-reset")}
      </button>
    </PageFrame>
  );
}
