import "./notebook.css";
import type { ComponentChildren, VNode } from "preact";
import { Drawing } from "../board/Drawing";
import type { Marks } from "../board/marks/pointMarks";
import type { StudyBoardView } from "../core/bindings";
import { moveNumber } from "../i18n/moves";
import { useTranslate } from "../kit/context";

interface Props {
  view: StudyBoardView;
  marks?: Marks;
  /** They stand below the name of the last move. */
  children: ComponentChildren;
}

/** The study board's position, for a sheet that covers it. */
export function Preview({ view: { game, study }, marks, children }: Props): VNode {
  const t = useTranslate();
  const index = game.turns.length - 1;
  const turn = `${game.turns[index]}${study?.notes.mark ?? ""}`;
  const side = game.toMove === "white" ? "black" : "white";
  return (
    <div class="preview">
      <Drawing
        board={game.board}
        men={game.men}
        marks={{ lastTurn: game.lastTurn, ...marks }}
        coordinates
      />
      <div>
        <h3 aria-live="polite">
          {index < 0
            ? t("notes-start")
            : t("numbered-turn", { side, number: moveNumber(game, index), turn })}
        </h3>
        {children}
      </div>
    </div>
  );
}
