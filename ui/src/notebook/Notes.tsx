import "./notes.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Mark, NotesEdit } from "../core/bindings";
import { useApp, useTranslate } from "../kit/context";
import { positionKey } from "../state/study/slice";
import { commentAt, edit } from "./edits";
import { Field } from "./Field";
import { MoveTree, type TreeProps } from "./MoveTree";

const MARKS: readonly [Mark, string][] = [
  ["!", "notes-good"],
  ["?", "notes-poor"],
];

/** Every line of the study board's game, and all that can be said about or done to a move. */
export function Notes({ isEditable, ...tree }: TreeProps & { isEditable: boolean }): VNode {
  const { view, notes } = tree;
  const t = useTranslate();
  const { studyBoard } = useApp();
  const box = useRef<HTMLDivElement | null>(null);
  const isAtStart = view.game.turns.length === 0;
  const place = positionKey(view);
  const [writingAt, setWritingAt] = useState<string | null>(null);
  const isWriting = writingAt === place;
  useLayoutEffect(() => setWritingAt(null), [place]);

  function focusMove(): void {
    box.current?.querySelector<HTMLElement>("[aria-current]")?.focus({ preventScroll: true });
  }

  /** A comment's keys are neither the names of points nor shortcuts, and Escape only closes it. */
  function keepKeys(event: KeyboardEvent): void {
    if (!(event.target instanceof HTMLTextAreaElement)) return;
    event.stopPropagation();
    if (event.key !== "Escape") return;
    setWritingAt(null);
    focusMove();
  }

  function changeButton(label: string, change: NotesEdit): VNode {
    const press = (): void => {
      // The button may be about to go, and the keyboard's place must not go with it.
      focusMove();
      studyBoard.act(edit(change));
    };
    return (
      <button type="button" onClick={press}>
        {label}
      </button>
    );
  }

  const markButton = ([mark, label]: [Mark, string]): VNode => (
    <button
      key={mark}
      type="button"
      class="mark-button"
      aria-label={t(label)}
      title={t(label)}
      aria-pressed={notes.mark === mark}
      onClick={() =>
        studyBoard.act(edit({ kind: "mark", mark: notes.mark === mark ? null : mark }))
      }
    >
      {mark}
    </button>
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only stops the keys of the field in it
    <div class="notes" ref={box} onKeyDown={keepKeys}>
      <MoveTree {...tree} />
      {isEditable && (
        <div class="notes-editor">
          {isWriting && (
            <Field
              label={t(isAtStart ? "notes-preface" : "notes-comment")}
              saved={notes.comment}
              isComment
              onInput={(latest) => studyBoard.act(commentAt(place, latest))}
            />
          )}
          <div class="notes-tools">
            <button
              type="button"
              aria-expanded={isWriting}
              onClick={() => setWritingAt(isWriting ? null : place)}
            >
              {t("notes-write")}
            </button>
            {!isAtStart && MARKS.map(markButton)}
            {!isAtStart && changeButton(t("notes-delete"), { kind: "delete" })}
            {notes.canPromote && changeButton(t("notes-promote"), { kind: "promote" })}
            {notes.canUndoDelete && changeButton(t("undo-delete"), { kind: "undo-delete" })}
          </div>
        </div>
      )}
    </div>
  );
}
