import type { VNode } from "preact";
import { Thumbnail } from "../board/Thumbnail";
import type { BoardView, Counting, Ending, HistoryRow, LevelName } from "../core/bindings";
import type { Translate } from "../i18n/messages";
import { movesPlayed } from "../i18n/moves";
import { levelText } from "../i18n/wording";
import { useTranslate } from "../kit/context";
import { Icon, type IconName } from "../kit/Icon";

const ICONS: Record<Ending, IconName> = {
  win: "crown",
  draw: "equals",
  loss: "flag",
  unfinished: "hourglass",
};

const MARKS: Record<Counting, string | null> = {
  rated: null,
  helped: "history-helped",
  "between-people": null,
  unfinished: null,
  "too-short": "history-uncounted",
  "later-ending": "history-uncounted",
  reset: "history-uncounted",
};

export type Opponent = LevelName | "person" | "friend";

export function isPerson(opponent: Opponent | null): opponent is "person" | "friend" {
  return opponent === "person" || opponent === "friend";
}

export function opponentText(t: Translate, opponent: Opponent): string {
  return isPerson(opponent) ? t(`opponent-${opponent}`) : levelText(t, opponent);
}

function resultText(t: Translate, { player, outcome, ending, names }: HistoryRow): string {
  if (player || !outcome) return t(`ending-${ending}`);
  const name = outcome.winner && names[outcome.winner];
  return name ? t("result-named", { name }) : t("result", { winner: outcome.winner ?? "nobody" });
}

export function describe(t: Translate, row: HistoryRow): string {
  const { against, friend, names } = row;
  const pair = names.white && names.black && `${names.white} – ${names.black}`;
  const named = friend ? names[friend] : pair;
  const opponent = named || opponentText(t, against ?? (friend ? "friend" : "person"));
  return `${resultText(t, row)} · ${opponent}`;
}

interface Props {
  row: HistoryRow;
  board: BoardView | undefined;
  /** The day on which it ended. */
  when: string;
}

/** A past game, as its row and the question before deleting it show it. */
export function PastGameCard({ row, board, when }: Props): VNode {
  const t = useTranslate();
  const mark = MARKS[row.counting];
  return (
    <>
      {board && <Thumbnail board={board} men={row.men} />}
      <span>
        <b>
          <Icon name={row.player || row.ending !== "loss" ? ICONS[row.ending] : "crown"} />
          {describe(t, row)}
        </b>{" "}
        <span class="hint">
          {t(`variant-${row.variant}-short`)} ·{" "}
          {t("history-turns", { count: movesPlayed(row, row.turns) })}
          {row.outcome?.reason === "time" && ` · ${t("history-on-time")}`}
        </span>{" "}
        <span class="hint">{[when, mark && t(mark)].filter(Boolean).join(" · ")}</span>
      </span>
    </>
  );
}
