import "./move-table.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { VALUE_MARKS } from "../board/marks/pointMarks";
import { Sample } from "../board/marks/Sample";
import type { MoveRow, StudyBoardView } from "../core/bindings";
import type { Translate } from "../i18n/messages";
import { useApp, useTranslate } from "../kit/context";
import { Button } from "../kit/sheet/controls";
import type { State } from "../state/store";
import { lacksOwnGames, positionKey } from "../state/study/slice";

function ownGamesText(t: Translate, { own }: MoveRow): string {
  const counts = Object.entries(own ?? {}).filter(([, count]) => count > 0);
  const results = counts.map(([result, count]) => t("table-own-result", { result, count }));
  return results.length > 0 ? t("table-own", { results: results.join(", ") }) : "";
}

interface RowProps {
  row: MoveRow;
  /** It is of the position before, and only holds the place of the next table. */
  isStale: boolean;
  onPlay(turn: string): void;
}

function Row({ row, isStale, onPlay }: RowProps): VNode {
  const t = useTranslate();
  const { value, exact, replies, losingReplies: count } = row;
  const valueText = t(exact ? `value-${value}` : `value-${value}-likely`);
  const ownGames = ownGamesText(t, row);
  return (
    <li>
      <div class="turns">
        {row.turns.map(({ text }) => (
          <button
            key={text}
            type="button"
            tabIndex={-1}
            aria-label={`${text}, ${valueText}`}
            disabled={isStale}
            data-turn={isStale ? undefined : text}
            onClick={() => onPlay(text)}
          >
            {text}
          </button>
        ))}
      </div>
      <div class="outlook">
        <p class="worth" aria-hidden="true">
          <Sample kind={VALUE_MARKS[value]} isEstimate={!exact} />
          {valueText}
        </p>
        {replies > 0 && (
          <p class="replies" style={{ "--share": count / replies }}>
            <span class="spoken">{t("table-losing-replies")} </span>
            {t(row.repliesAreExact ? "table-share" : "table-share-likely", { count, replies })}
          </p>
        )}
      </div>
      {ownGames && <p class="hint">{ownGames}</p>}
    </li>
  );
}

/** Up and down go from move to move, so that the table is one stop for Tab. */
function moveFocus(event: KeyboardEvent, table: HTMLElement): void {
  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const moves = [...table.querySelectorAll<HTMLElement>("li button")];
  moves[moves.indexOf(event.target as HTMLElement) + by]?.focus();
}

/** Every legal turn, best first. Playing one shows the table of the next position. */
export function MoveTable({ state, view }: { state: State; view: StudyBoardView }): VNode {
  const t = useTranslate();
  const { studyBoard } = useApp();
  const box = useRef<HTMLElement | null>(null);
  const { table, isWithheld } = state.study;
  const place = positionKey(view);
  const isStale = table?.place !== place;
  useLayoutEffect(studyBoard.watchTable, []);
  useLayoutEffect(() => box.current?.scrollTo(0, 0), [table]);

  function play(turn: string): void {
    // The button is about to go, and the keyboard's place must not go with it.
    box.current?.focus({ preventScroll: true });
    studyBoard.act((latest) => (positionKey(latest) === place ? { kind: "play", turn } : null));
  }

  function contents(): VNode {
    if (isWithheld && isStale) {
      return (
        <div class="table-absent">
          {!state.board.refused && <p class="hint">{t("refusal-would-unrate")}</p>}
          <Button label={t("table-show")} onPress={studyBoard.askAgain} />
        </div>
      );
    }
    if (!table?.rows.length) {
      return <p class="table-absent hint">{t(isStale ? "table-working" : "table-empty")}</p>;
    }
    return (
      <>
        <p class="table-head" aria-hidden="true">
          <span>{t("table-move")}</span>
          <span>{t("table-losing-replies")}</span>
        </p>
        <ol aria-hidden={isStale}>
          {table.rows.map((row) => (
            <Row key={row.turns[0]?.text} row={row} isStale={isStale} onPlay={play} />
          ))}
        </ol>
        {table.rows.some(({ turns }) => turns.length > 1) && (
          <p class="hint">{t("table-mirrors")}</p>
        )}
        {lacksOwnGames(table) && (
          <p class="table-absent">
            <Button label={t("table-add-own")} onPress={() => studyBoard.showPart("table")} />
          </p>
        )}
      </>
    );
  }

  return (
    <section
      class="move-table"
      aria-label={t("move-table")}
      aria-busy={isStale && !isWithheld}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys lead from here to its moves
      tabIndex={0}
      ref={box}
      onKeyDown={(event) => moveFocus(event, event.currentTarget)}
    >
      {contents()}
    </section>
  );
}
