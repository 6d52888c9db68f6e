import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { VALUE_MARKS } from "../board/marks/pointMarks";
import { Sample } from "../board/marks/Sample";
import type { MoveRow } from "../core/bindings";
import { wasOvertaken } from "../core/refusal";
import type { Translate } from "../i18n/messages";
import { headline, refusalText } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";
import { Button } from "../kit/sheet/controls";
import { Frame } from "../kit/sheet/Frame";
import type { State } from "../state/store";
import { asRecorded } from "../state/study/slice";
import { valueMarks } from "../study/study";
import { placeOf } from "./edits";
import { Preview } from "./Preview";

function ownGamesText(t: Translate, { own }: MoveRow): string {
  const counts = Object.entries(own).filter(([, count]) => count > 0);
  const results = counts.map(([result, count]) => t("table-own-result", { result, count }));
  return results.length > 0 ? t("table-own", { results: results.join(", ") }) : "";
}

function Row({ row, onPlay }: { row: MoveRow; onPlay(turn: string): void }): VNode {
  const t = useTranslate();
  const { value, exact, replies, losingReplies: count } = row;
  const valueText = t(exact ? `value-${value}` : `value-${value}-likely`);
  const repliesText =
    replies > 0 &&
    t(row.repliesAreExact ? "table-replies" : "table-replies-likely", { count, replies });
  return (
    <li>
      <div class="turns">
        {row.turns.map(({ text }) => (
          <button
            key={text}
            type="button"
            aria-label={`${text}, ${valueText}`}
            onClick={() => onPlay(text)}
          >
            {text}
          </button>
        ))}
      </div>
      <div>
        <p class="worth">
          <Sample kind={VALUE_MARKS[value]} isEstimate={!exact} />
          <b>{valueText}</b>
        </p>
        <p class="hint">{repliesText}</p>
        <p class="hint">{ownGamesText(t, row)}</p>
      </div>
    </li>
  );
}

/** Every legal turn, best first. Playing one shows the table of the next position. */
export function MoveTable({ state }: { state: State }): VNode | null {
  const t = useTranslate();
  const { core, commands, studyBoard } = useApp();
  const view = state.study.view;
  const place = view && placeOf(view);
  const [table, setTable] = useState<{ place: string | null; rows: MoveRow[] }>();
  const list = useRef<HTMLOListElement | null>(null);

  useLayoutEffect(() => {
    core.moveTable(table === undefined).then(
      (rows) => setTable({ place, rows }),
      (error: unknown) => wasOvertaken(error) || commands.report(error),
    );
  }, [place]);
  if (!view) return null;

  const { game } = view;
  const rows = table?.place === place ? table.rows : null;
  const values = rows?.flatMap((row) => row.turns.map((turn) => ({ ...row, turn }))) ?? null;
  const marks = valueMarks(values, game, null);
  const download = state.browser.downloads.studyBoard;
  const waiting = download ? t(`download-${download.kind}`, download) : t("table-working");
  function play(turn: string): void {
    // The button is about to go, and the keyboard's place must not go with it.
    list.current?.focus({ preventScroll: true });
    studyBoard.act((latest) => (placeOf(latest) === place ? { kind: "play", turn } : null));
  }
  return (
    <Frame title={t("move-table")} size="page" name="beside-board">
      <Preview view={view} marks={{ values: marks }}>
        <p class={state.board.refused ? "hint problem" : "hint"} aria-live="polite">
          {state.board.refused
            ? refusalText(t, state.board.refused)
            : rows
              ? headline(t, asRecorded(view))
              : waiting}
        </p>
        <div class="actions">
          <Button
            label={t("tool-previous")}
            isIdle={game.turns.length === 0}
            onPress={() => studyBoard.step(-1)}
          />
        </div>
      </Preview>
      <div>
        <ol class="move-table" aria-label={t("moves")} tabIndex={-1} ref={list}>
          {rows?.map((row) => (
            <Row key={row.turns[0]?.text} row={row} onPlay={play} />
          ))}
        </ol>
        {rows?.some(({ turns }) => turns.length > 1) && <p class="hint">{t("table-mirrors")}</p>}
      </div>
    </Frame>
  );
}
