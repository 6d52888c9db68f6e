import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { NotesView, StudyBoardView, TreeLine, TreeMove } from "../core/bindings";
import { useApp, useTranslate } from "../kit/context";
import { Phrase } from "../kit/screen/Phrase";
import { leadingBy } from "../study/panel/glimpse";
import { listedMoves, START } from "./lines";

/** Deeper variations are indented no further, so that a phone has room for their moves. */
const DEEPEST_INDENT = 5;

/** The first move of the line above or below. */
function nextLine(from: Element, key: string): HTMLElement | null | undefined {
  const lines = [...(from.closest(".move-tree")?.querySelectorAll(".line") ?? [])];
  const by = { ArrowUp: -1, ArrowDown: 1 }[key];
  const at = lines.findIndex((line) => line.contains(from));
  return by ? lines[at + by]?.querySelector("button") : null;
}

function scrollToShow(list: HTMLElement, move: HTMLElement): void {
  const spare = Math.min(move.offsetHeight, (list.clientHeight - move.offsetHeight) / 2);
  const below = move.offsetTop + move.offsetHeight + spare - list.clientHeight;
  list.scrollTop = Math.min(move.offsetTop - spare, Math.max(list.scrollTop, below));
}

export interface TreeProps {
  view: StudyBoardView;
  notes: NotesView;
  /** The review's signs, by the ids of the moves. A mark of the player's own comes first. */
  slips: ReadonlyMap<number, string>;
}

/** The moves as running text, with comments and variations where they belong. */
export function MoveTree({ view, notes, slips }: TreeProps): VNode {
  const t = useTranslate();
  const { studyBoard } = useApp();
  const box = useRef<HTMLElement | null>(null);
  const { lines, current, goTo } = listedMoves(view, notes);
  const isEmpty = lines.every(({ moves }) => moves.length === 0);

  useLayoutEffect(() => {
    const list = box.current;
    const move = list?.querySelector<HTMLElement>("[aria-current]");
    if (!list || !move) return;
    if (list.contains(document.activeElement)) move.focus({ preventScroll: true });
    // Observing reports once the browser has laid the moves out, so a step forces no layout.
    const observer = new ResizeObserver(() => scrollToShow(list, move));
    observer.observe(list);
    return () => observer.disconnect();
  }, [current, view.game.id]);

  function onKeyDown(event: KeyboardEvent): void {
    const next = event.target instanceof Element && nextLine(event.target, event.key);
    if (!next) return;
    event.preventDefault();
    next.click();
  }

  const choosing = (id: number) =>
    ({
      type: "button",
      tabIndex: id === current ? 0 : -1,
      "aria-current": id === current ? "step" : undefined,
      onClick: () => studyBoard.act(goTo(id)),
    }) as const;
  const comment = (text: string): VNode | null =>
    text ? (
      <span class="comment">
        <Phrase text={text} />
      </span>
    ) : null;

  function drawMove(move: TreeMove, index: number, { depth, moves }: TreeLine): VNode {
    const { id, number, side, turn } = move;
    const hasNumber = side === "white" || index === 0 || moves[index - 1]?.comment !== "";
    const marked = turn + (move.mark ?? slips.get(id) ?? "");
    const numbered = t("numbered-turn", { side, number, turn: marked });
    return (
      <span key={id}>
        <button
          {...choosing(id)}
          class={slips.has(id) ? "move slip" : "move"}
          aria-label={depth > 0 ? `${numbered}, ${t("variation")}` : numbered}
          {...leadingBy(goTo(id))}
        >
          {hasNumber && <span class="number">{numbered.slice(0, -marked.length)}</span>}
          {marked}
        </button>
        {comment(move.comment)}
      </span>
    );
  }

  // The start leads the first line, which is the main one.
  const start = (
    <>
      <button {...choosing(START)} class="move start">
        {t("notes-start")}
      </button>
      {comment(notes.preface)}
    </>
  );
  return (
    <section class="move-tree" aria-label={t("moves")} ref={box} onKeyDown={onKeyDown}>
      {isEmpty && (notes.preface ? start : <p class="hint">{t("moves-none")}</p>)}
      {!isEmpty &&
        lines.map((line, place) => (
          <div
            key={line.moves[0]?.id}
            class={line.depth === 0 ? "line" : line.opens ? "line branch opens" : "line branch"}
            style={{ "--depth": Math.min(line.depth, DEEPEST_INDENT) }}
          >
            {place === 0 && start}
            {line.moves.map((move, index) => drawMove(move, index, line))}
          </div>
        ))}
    </section>
  );
}
