import "./history.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Thumbnail } from "../board/Thumbnail";
import { useApp, useTranslate } from "../context";
import type {
  BoardView,
  Ending,
  HistoryFilter,
  HistoryPage,
  HistoryRow,
  LevelName,
} from "../core/bindings";
import { Icon, type IconName } from "../Icon";
import type { Translate } from "../i18n/messages";
import { levelText } from "../i18n/wording";
import type { Question } from "../state/sheet";
import type { State } from "../state/store";
import { orAll, Select } from "./controls";
import { dateWriter } from "./dates";
import { Empty } from "./Empty";
import { Frame } from "./Frame";
import { useTask } from "./task";
import { levelsIn, useVariants } from "./variants";

/** Only the rows near the view are drawn, and they are fetched in steps of this many. */
const STEP = 20;
const ROW_REMS = 4.75;
const EVERY_GAME: HistoryFilter = { variant: null, opponent: null, against: null, ending: null };
const ENDINGS: readonly Ending[] = ["win", "draw", "loss", "unfinished"];
const ICONS: Record<Ending, IconName> = {
  win: "crown",
  draw: "equals",
  loss: "flag",
  unfinished: "hourglass",
};

function opponentText(t: Translate, opponent: LevelName | "person"): string {
  return opponent === "person" ? t("opponent-person") : levelText(t, opponent);
}

function describe(t: Translate, { against, outcome, ending }: HistoryRow): string {
  const result =
    against || !outcome
      ? t(`ending-${ending}`)
      : t("result", { winner: outcome.winner ?? "nobody" });
  return `${result} · ${opponentText(t, against ?? "person")}`;
}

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
    <li
      style={{ top: `${index * ROW_REMS}rem`, height: `${ROW_REMS}rem` }}
      aria-posinset={index + 1}
      aria-setsize={count}
    >
      <button type="button" class={row.player ? row.ending : undefined} onClick={onOpen}>
        {board && <Thumbnail board={board} men={row.men} />}
        <span>
          <b>
            <Icon name={row.player || row.ending !== "loss" ? ICONS[row.ending] : "crown"} />
            {describe(t, row)}
          </b>{" "}
          <span class="hint">
            {t(`variant-${row.variant}-short`)} · {t("history-turns", { count: row.turns })}
          </span>{" "}
          <span class="hint">{when}</span>
        </span>
      </button>
      <button
        type="button"
        aria-label={t("history-delete", { game: `${describe(t, row)}, ${when}` })}
        onClick={onDelete}
      >
        <Icon name="bin" />
      </button>
    </li>
  );
}

export function History({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { savedData, studyBoard, navigation } = useApp();
  const variants = useVariants(state);
  const task = useTask();
  const [filter, setFilter] = useState(EVERY_GAME);
  const [skip, setSkip] = useState(0);
  const [deletions, setDeletions] = useState(0);
  const [page, setPage] = useState<HistoryPage & { skip: number }>();
  const list = useRef<HTMLUListElement | null>(null);

  useLayoutEffect(() => {
    let wanted = true;
    task.run(async () => {
      const found = await savedData.history(filter, skip, 4 * STEP);
      if (wanted) setPage({ ...found, skip });
    });
    return () => {
      wanted = false;
    };
  }, [filter, skip, deletions]);

  useLayoutEffect(() => {
    const body = list.current?.parentElement;
    const follow = (): void => {
      const rowHeight =
        ROW_REMS * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      const first = ((body?.scrollTop ?? 0) - (list.current?.offsetTop ?? 0)) / rowHeight;
      setSkip(Math.max(0, Math.floor(first / STEP) - 1) * STEP);
    };
    body?.addEventListener("scroll", follow, { passive: true });
    return () => body?.removeEventListener("scroll", follow);
  }, []);

  const narrow = (part: Partial<HistoryFilter>): void => setFilter({ ...filter, ...part });
  const askToDelete = (question: Question, remove: () => Promise<void>): void =>
    navigation.ask(question, () =>
      task.run(async () => {
        await remove();
        setDeletions((count) => count + 1);
      }),
    );
  const opponents: (LevelName | "person")[] = ["person", ...levelsIn(variants)];
  const dateOf = dateWriter(state.language);
  const count = page?.matching ?? 0;

  return (
    <Frame title={t("history")} size="page">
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
              chosen === "person"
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
            onClick={() => askToDelete("delete-games", savedData.deleteAllGames)}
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
      <ul class="history" style={{ height: `${count * ROW_REMS}rem` }} ref={list}>
        {page?.rows.map((row, index) => (
          <Row
            key={row.id}
            row={row}
            index={page.skip + index}
            count={count}
            board={variants.find(({ variant }) => variant === row.variant)?.board}
            when={dateOf(row.endedAt)}
            onOpen={() => task.run(() => studyBoard.open({ kind: "open-past-game", id: row.id }))}
            onDelete={() => askToDelete("delete-game", () => savedData.deleteGame(row.id))}
          />
        ))}
      </ul>
    </Frame>
  );
}
