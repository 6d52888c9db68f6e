import "./past-game.css";
import type { VNode } from "preact";
import type { BoardView, Counting, Ending, HistoryRow, LevelName, Side } from "../core/bindings";
import type { Translate } from "../i18n/messages";
import { movesPlayed } from "../i18n/moves";
import { levelText, opponentOf } from "../i18n/wording";
import { useTranslate } from "../kit/context";
import { Icon, type IconName } from "../kit/Icon";
import { Line } from "../kit/list/Line";
import { ListBoard } from "../kit/list/ListBoard";
import { asName, dotted } from "../kit/list/names";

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

/** The result and who played, with the names marked. */
export function describe(t: Translate, row: HistoryRow): string {
  const { against, friend, names, outcome, ending } = row;
  const result = t(`ending-${ending}`);
  if (against) return dotted(result, asName(levelText(t, against)));
  if (friend) return dotted(result, asName(names[friend] || t("your-friend")));
  const winner = outcome?.winner;
  if (!names.white && !names.black) {
    return dotted(winner ? t("result", { winner }) : result, asName(t("opponent-person")));
  }
  const name = (side: Side): string => asName(names[side] || t(`side-${side}`));
  if (winner) return t("history-beat", { winner: name(winner), loser: name(opponentOf(winner)) });
  return dotted(result, `${name("white")} – ${name("black")}`);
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
  const course = dotted(
    t(`variant-${row.variant}-short`),
    t("history-turns", { count: movesPlayed(row, row.turns) }),
    row.outcome?.reason === "time" && t("history-on-time"),
  );
  return (
    <>
      <ListBoard board={board} men={row.men} traces={row.traces} />
      <span class={row.player ? `own-${row.ending}` : undefined}>
        <b>
          <Line text={describe(t, row)}>
            <Icon name={row.player || row.ending !== "loss" ? ICONS[row.ending] : "crown"} />
          </Line>
        </b>{" "}
        <span class="hint">
          <Line text={course} />
        </span>{" "}
        <span class="hint">
          <Line text={dotted(when, mark && t(mark))} />
        </span>
      </span>
    </>
  );
}
