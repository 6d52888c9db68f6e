import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Details, Mark, NotesEdit, NotesView } from "../core/bindings";
import { noticeWords, refusalText } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";
import { Button, Fold } from "../kit/sheet/controls";
import { Frame } from "../kit/sheet/Frame";
import type { State } from "../state/store";
import { studyTrouble } from "../state/troubles";
import { commentAt, describe, edit, placeOf } from "./edits";
import { Field } from "./Field";
import { currentMove, MoveTree } from "./MoveTree";
import { Preview } from "./Preview";

const MARKS: readonly [Mark, string][] = [
  ["!", "notes-good"],
  ["?", "notes-poor"],
];
const DETAILS: readonly [keyof Details, string][] = [
  ["name", "notes-name"],
  ["white", "side-white"],
  ["black", "side-black"],
  ["date", "notes-date"],
];

/** Left and right go through every move in turn. Up and down go from line to line. */
function neighbour(from: HTMLElement, tree: Element, key: string): HTMLElement | undefined {
  const all = [...tree.querySelectorAll<HTMLElement>("button")];
  const at = all.indexOf(from);
  const line = from.closest("div");
  const startsLine = (button: Element): boolean =>
    button.closest("div") !== line && button.closest("div")?.querySelector("button") === button;
  const targets: Record<string, HTMLElement | undefined> = {
    ArrowLeft: all[at - 1],
    ArrowRight: all[at + 1],
    ArrowUp: all.slice(0, at).reverse().find(startsLine),
    ArrowDown: all.slice(at).find(startsLine),
    Home: all[0],
    End: all[all.length - 1],
  };
  return targets[key];
}

function Tree({ notes, current }: { notes: NotesView; current: number | undefined }): VNode {
  const t = useTranslate();
  const box = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    const list = box.current;
    if (!list) return;
    // The box changes size with the keyboard and the fold below it.
    const observer = new ResizeObserver(() => {
      const move = list.querySelector<HTMLElement>("[aria-current]");
      if (!move) return;
      const below = move.offsetTop + 2 * move.offsetHeight - list.clientHeight;
      list.scrollTop = Math.min(move.offsetTop, Math.max(list.scrollTop, below));
    });
    observer.observe(list);
    return () => observer.disconnect();
  }, [current]);

  function onKeyDown(event: KeyboardEvent): void {
    if (!(event.target instanceof HTMLElement) || !box.current) return;
    const next = neighbour(event.target, box.current, event.key);
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.click();
  }

  return (
    <section class="tree-box" aria-label={t("moves")} ref={box} onKeyDown={onKeyDown}>
      <MoveTree notes={notes} current={current} isTabStop />
    </section>
  );
}

/** Every line of the study board's game, and all that can be said about or done to a move. */
export function Notes({ state }: { state: State }): VNode | null {
  const t = useTranslate();
  const { studyBoard } = useApp();
  const view = state.study.view;
  if (!view?.study) return null;
  const { notes } = view.study;
  const isAtStart = view.game.turns.length === 0;
  const place = placeOf(view);
  const change = (what: NotesEdit) => (): Promise<void> => studyBoard.act(edit(what));
  const trouble = studyTrouble(state);
  const problem = state.board.refused
    ? refusalText(t, state.board.refused)
    : trouble && noticeWords(t, trouble).title;
  const footer = (
    <>
      <Button
        label={t("notes-promote")}
        isIdle={!notes.canPromote}
        onPress={change({ kind: "promote" })}
      />
      <Button label={t("notes-delete")} isIdle={isAtStart} onPress={change({ kind: "delete" })} />
      {notes.canUndoDelete && (
        <Button label={t("undo-delete")} onPress={change({ kind: "undo-delete" })} />
      )}
    </>
  );
  return (
    <Frame title={t("notes")} size="page" name="beside-board notes" footer={footer}>
      <Preview view={view}>
        <div class="actions">
          {MARKS.map(([mark, label]) => (
            <button
              key={mark}
              type="button"
              class="button"
              aria-label={t(label)}
              title={t(label)}
              aria-pressed={notes.mark === mark}
              disabled={isAtStart}
              onClick={change({ kind: "mark", mark: notes.mark === mark ? null : mark })}
            >
              {mark}
            </button>
          ))}
        </div>
        <p class={problem ? "hint problem" : "hint"} aria-live="polite">
          {problem ?? t(notes.isLineKept ? "notes-saved" : "notes-not-yet")}
        </p>
      </Preview>
      <div class="notes-body">
        <Field
          key={place}
          label={t(isAtStart ? "notes-preface" : "notes-comment")}
          saved={notes.comment}
          rows={2}
          onInput={(latest) => studyBoard.act(commentAt(place, latest))}
        />
        <Tree notes={notes} current={currentMove(view, notes)} />
        <Fold title={t("notes-details")} hint={notes.details.name ?? undefined}>
          {DETAILS.map(([part, label]) => (
            <Field
              key={part}
              label={t(label)}
              saved={notes.details[part] ?? ""}
              onInput={(latest) => studyBoard.act(describe(part, latest))}
            />
          ))}
        </Fold>
      </div>
    </Frame>
  );
}
