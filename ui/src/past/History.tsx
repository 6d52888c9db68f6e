import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { BoardView, Ending, HistoryFilter, HistoryPage, HistoryRow } from "../core/bindings";
import { useApp, useTranslate } from "../kit/context";
import { dateWriter } from "../kit/dates";
import { Icon } from "../kit/Icon";
import { Empty } from "../kit/list/Empty";
import { ListRow, LongList, ROWS_FETCHED } from "../kit/list/LongList";
import { Button, orAll, Select } from "../kit/sheet/controls";
import { PageFrame } from "../kit/sheet/PageFrame";
import { useTask } from "../kit/sheet/task";
import { useOnShown } from "../kit/standing";
import { levelsOnOffer, useVariants } from "../kit/variants";
import type { Question, Topic } from "../state/shell/sheet";
import type { State } from "../state/store";
import { describe, isPerson, type Opponent, opponentText, PastGameCard } from "./PastGameCard";

const EVERY_GAME: HistoryFilter = { variant: null, opponent: null, against: null, ending: null };
const ENDINGS: readonly Ending[] = ["win", "draw", "loss", "unfinished"];

interface RowProps {
  row: HistoryRow;
  index: number;
  count: number;
  board: BoardView | undefined;
  /** The day on which it ended. */
  when: string;
  onOpen(): void;
  onDelete(): void;
}

function Row({ row, index, count, board, when, onOpen, onDelete }: RowProps): VNode {
  const t = useTranslate();
  return (
    <ListRow index={index} count={count}>
      <button type="button" class={row.player ? row.ending : undefined} onClick={onOpen}>
        <PastGameCard row={row} board={board} when={when} />
      </button>
      <button
        type="button"
        aria-label={t("history-delete", { game: `${describe(t, row)}, ${when}` })}
        onClick={onDelete}
      >
        <Icon name="bin" />
      </button>
    </ListRow>
  );
}

export function History({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { game, savedData, studyBoard, navigation } = useApp();
  const variants = useVariants(state);
  const task = useTask();
  const [filter, setFilter] = useState(EVERY_GAME);
  const [skip, setSkip] = useState(0);
  const [deletions, setDeletions] = useState(0);
  const [page, setPage] = useState<HistoryPage & { skip: number }>();

  useOnShown(() => {
    let wanted = true;
    task.run(async () => {
      const found = await savedData.history(filter, skip, ROWS_FETCHED);
      if (wanted) setPage({ ...found, skip });
    });
    return () => {
      wanted = false;
    };
  }, [filter, skip, deletions]);

  const narrow = (part: Partial<HistoryFilter>): void => setFilter({ ...filter, ...part });
  const askToDelete = (question: Question, topic: Topic, remove: () => Promise<void>): void =>
    navigation.ask(
      question,
      () =>
        task.run(async () => {
          await remove();
          setDeletions((count) => count + 1);
        }),
      { topic },
    );
  /** A game by link that was left has no review yet, so it goes back on the board. */
  function open({ id, friend, outcome }: HistoryRow): void {
    if (friend && !outcome) game.show(id);
    else task.run(() => studyBoard.open({ kind: "open-past-game", id }));
  }
  const opponents: Opponent[] = [
    "person",
    "friend",
    ...levelsOnOffer(page?.levels, filter.against),
  ];
  const boardOf = (row: HistoryRow): BoardView | undefined =>
    variants.find(({ variant }) => variant === row.variant)?.board;
  const dateOf = dateWriter(state.settings.spokenLanguage);
  const count = page?.matching ?? 0;

  return (
    <PageFrame title={t("place-games")}>
      <div class="cards">
        <Button label={t("notebook")} onPress={() => navigation.replace("notebook")} />
        <Button
          label={t("analysis")}
          onPress={() =>
            task.run(() =>
              studyBoard.open({ kind: "open-analysis", rules: state.view.game.setup.rules }),
            )
          }
        />
      </div>
      <div class="filters" hidden={!page?.kept}>
        <Select
          label={t("variant")}
          options={orAll(
            t,
            variants.map(({ variant }) => variant),
            (variant) => t(`variant-${variant}-short`),
          )}
          value={filter.variant}
          onChange={(variant) => narrow({ variant })}
        />
        <Select
          label={t("opponent")}
          options={orAll(t, opponents, (opponent) => opponentText(t, opponent))}
          value={filter.against ?? filter.opponent}
          onChange={(chosen) =>
            narrow(
              isPerson(chosen)
                ? { opponent: chosen, against: null }
                : { opponent: null, against: chosen },
            )
          }
        />
        <Select
          label={t("ending")}
          options={orAll(t, ENDINGS, (ending) => t(`ending-${ending}`))}
          value={filter.ending}
          onChange={(ending) => narrow({ ending })}
        />
      </div>
      {task.outcome}
      {count > 0 && (
        <div class="history-count">
          <p class="hint">{t("history-count", { count })}</p>
          <button
            type="button"
            onClick={() =>
              askToDelete(
                "delete-games",
                { kind: "named", name: t("history-count", { count: page?.kept ?? 0 }) },
                savedData.deleteAllGames,
              )
            }
          >
            {t("history-delete-all")}
          </button>
        </div>
      )}
      {page?.matching === 0 && (
        <Empty
          icon="clock"
          text={t("history-none")}
          onShowAll={page.kept > 0 ? () => setFilter(EVERY_GAME) : undefined}
        />
      )}
      <LongList count={count} onScrollTo={setSkip}>
        {page?.rows.map((row, index) => (
          <Row
            key={row.id}
            row={row}
            index={page.skip + index}
            count={count}
            board={boardOf(row)}
            when={dateOf(row.endedAt)}
            onOpen={() => open(row)}
            onDelete={() =>
              askToDelete("delete-game", { kind: "past", row, board: boardOf(row) }, () =>
                savedData.deleteGame(row.id),
              )
            }
          />
        ))}
      </LongList>
    </PageFrame>
  );
}
