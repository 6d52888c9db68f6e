import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { HistoryFilter, HistoryPage, HistoryRow } from "../core/bindings";
import { useApp, useTranslate } from "../kit/context";
import { dateWriter } from "../kit/dates";
import { Empty, Loading, NoMatch } from "../kit/list/Empty";
import { Filter } from "../kit/list/Filter";
import { Count, GamesFrame } from "../kit/list/GamesFrame";
import { ListRow, LongList } from "../kit/list/LongList";
import type { Range } from "../kit/list/layout";
import { unmarked } from "../kit/list/names";
import { useTask } from "../kit/sheet/task";
import { useOnShown } from "../kit/standing";
import { boardOf, useVariants } from "../kit/variants";
import type { Question, Topic } from "../state/shell/sheet";
import type { State } from "../state/store";
import { describe, isPerson, type Opponent, opponentText, PastGameCard } from "./PastGameCard";

const EVERY_GAME: HistoryFilter = { variant: null, opponent: null, against: null, ending: null };

interface FiltersProps {
  page: HistoryPage;
  filter: HistoryFilter;
  onChange(filter: HistoryFilter): void;
}

function Filters({ page, filter, onChange }: FiltersProps): VNode {
  const t = useTranslate();
  const narrow = (part: Partial<HistoryFilter>): void => onChange({ ...filter, ...part });
  return (
    <div class="filter-row">
      <Filter
        label={t("variant")}
        values={page.variants}
        value={filter.variant}
        nameOf={(variant) => t(`variant-${variant}-short`)}
        onChange={(variant) => narrow({ variant })}
      />
      <Filter<Opponent>
        label={t("opponent")}
        values={[...page.opponents, ...page.levels]}
        value={filter.against ?? filter.opponent}
        nameOf={(opponent) => opponentText(t, opponent)}
        onChange={(chosen) =>
          narrow(
            isPerson(chosen)
              ? { opponent: chosen, against: null }
              : { opponent: null, against: chosen },
          )
        }
      />
      <Filter
        label={t("ending")}
        values={page.endings}
        value={filter.ending}
        nameOf={(ending) => t(`ending-${ending}`)}
        onChange={(ending) => narrow({ ending })}
      />
    </div>
  );
}

export function History({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { core, game, savedData, studyBoard, navigation } = useApp();
  const variants = useVariants(state);
  const reading = useTask();
  const task = useTask();
  const [filter, setFilter] = useState(EVERY_GAME);
  const [range, setRange] = useState<Range>();
  const [deletions, setDeletions] = useState(0);
  const [page, setPage] = useState<HistoryPage & { skip: number }>();
  const isOutdated = useRef(true);
  const { revision } = state.view;

  useOnShown(() => {
    isOutdated.current = true;
  }, [revision]);
  useOnShown(() => {
    if (!range) return;
    let wanted = true;
    reading.run(async () => {
      // Only the first page has the core read the games afresh.
      if (isOutdated.current && range.skip > 0) await savedData.history(filter, 0, 0);
      isOutdated.current = false;
      const found = await savedData.history(filter, range.skip, range.count);
      if (wanted) setPage({ ...found, skip: range.skip });
    });
    return () => {
      wanted = false;
    };
  }, [filter, range?.skip, range?.count, deletions, revision]);

  // The other tab and any review need the notebook. If it cannot be read, they say why.
  useEffect(() => {
    if (page) core.notebook("", null, 0, 0).catch(() => {});
  }, [page !== undefined]);

  function askToDelete(question: Question, topic: Topic, remove: () => Promise<void>): void {
    const removeAndShow = async (): Promise<void> => {
      await remove();
      // With one game left, there is no control by which to clear a filter.
      if (question === "delete-games" || page?.kept === 2) setFilter(EVERY_GAME);
      setDeletions((count) => count + 1);
    };
    navigation.ask(question, () => task.run(removeAndShow), { topic });
  }
  /** A game by link that was left has no review yet, so it goes back on the board. */
  function open({ id, friend, outcome }: HistoryRow): void {
    if (friend && !outcome) game.show(id);
    else task.run(() => studyBoard.open({ kind: "open-past-game", id }));
  }
  const dateOf = dateWriter(state.settings.spokenLanguage);
  const count = page?.matching ?? 0;

  return (
    <GamesFrame state={state} tab="games">
      <div class="list-controls">
        {page && page.kept > 1 && (
          <>
            <Filters page={page} filter={filter} onChange={setFilter} />
            <Count
              count={count}
              action={t("history-delete-all")}
              onAction={() =>
                askToDelete(
                  "delete-games",
                  { kind: "named", name: t("history-count", { count: page.kept }) },
                  savedData.deleteAllGames,
                )
              }
            />
          </>
        )}
      </div>
      {reading.outcome}
      {task.outcome}
      {!page && !reading.refused && <Loading />}
      {page?.kept === 0 && (
        <Empty
          board={boardOf(variants, "nine")}
          icon="clock"
          title={t("history-none-title")}
          text={t("history-none")}
          action={t("new-game")}
          onAction={() => navigation.open("new-game")}
        />
      )}
      {page?.matching === 0 && page.kept > 0 && <NoMatch onShowAll={() => setFilter(EVERY_GAME)} />}
      <LongList count={count} skip={page?.skip ?? 0} onRange={setRange}>
        {page?.rows.map((row, index) => {
          const [board, when] = [boardOf(variants, row.variant), dateOf(row.endedAt)];
          const remove = (): Promise<void> => savedData.deleteGame(row.id);
          return (
            <ListRow
              key={row.id}
              index={page.skip + index}
              count={count}
              name={`${unmarked(describe(t, row))}, ${when}`}
              onOpen={() => open(row)}
              onDelete={() => askToDelete("delete-game", { kind: "past", row, board }, remove)}
            >
              <PastGameCard row={row} board={board} when={when} />
            </ListRow>
          );
        })}
      </LongList>
    </GamesFrame>
  );
}
