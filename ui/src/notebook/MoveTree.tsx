import "./move-tree.css";
import type { VNode } from "preact";
import type { NotesView, StudyBoardView, TreeLine, TreeMove } from "../core/bindings";
import { useApp, useTranslate } from "../kit/context";

const START = 0;
/** Deeper variations are indented no further, so that a phone has room for their moves. */
const DEEPEST_INDENT = 5;

/** The move that the board shows. A line that only the review has put there has none. */
export function currentMove({ game }: StudyBoardView, { path }: NotesView): number | undefined {
  return game.turns.length === 0 ? START : path[game.turns.length - 1];
}

interface Props {
  notes: NotesView;
  current: number | undefined;
  /** What the review has to say of a move, after any mark of the player's own. */
  verdict?(id: number): string;
  /** Whether the keyboard stops at the current move. */
  isTabStop?: boolean;
}

/** The main line in numbered pairs, with comments and variations where they belong. */
export function MoveTree({ notes, current, verdict, isTabStop }: Props): VNode {
  const t = useTranslate();
  const { studyBoard } = useApp();
  const button = (id: number, text: string, label?: string): VNode => (
    <button
      type="button"
      class={verdict?.(id) ? "turn slip" : "turn"}
      tabIndex={isTabStop && id === (current ?? START) ? 0 : -1}
      aria-current={id === current ? "step" : undefined}
      aria-label={label}
      onClick={() => studyBoard.act({ kind: "go-to-move", id })}
    >
      {text}
    </button>
  );
  const comment = (text: string): VNode | null => (text ? <p class="comment">{text}</p> : null);

  function drawMove(move: TreeMove, index: number, { depth, moves }: TreeLine): VNode {
    const { id, number, side, turn } = move;
    const resumes = side === "black" && (index === 0 || moves[index - 1]?.comment !== "");
    const marked = turn + (move.mark ?? verdict?.(id) ?? "");
    const numbered = t("numbered-turn", { side, number, turn: marked });
    if (depth > 0) {
      const text = resumes || side === "white" ? numbered : marked;
      return (
        <span key={id}>
          {button(id, text, `${numbered}, ${t("variation")}`)} {comment(move.comment)}
        </span>
      );
    }
    return (
      <span key={id}>
        {(resumes || side === "white") && <span class="number">{number}.</span>}
        {resumes && <span class="turn">…</span>}
        {button(id, marked, numbered)}
        {comment(move.comment)}
      </span>
    );
  }

  return (
    <div class="move-tree">
      {isTabStop && button(START, t("notes-start"))}
      {comment(notes.preface)}
      {notes.lines.map((line) => (
        <div
          key={line.moves[0]?.id}
          class={line.depth === 0 ? "main-line" : line.opens ? "branch opens" : "branch"}
          style={{ "--depth": Math.min(line.depth, DEEPEST_INDENT) }}
        >
          {line.moves.map((move, index) => drawMove(move, index, line))}
        </div>
      ))}
    </div>
  );
}
