/** The stack of open sheets. */

import { BOARD_AT_REST } from "../board/slice";
import { withoutHeldMove } from "../game/slice";
import type { Change, Store } from "../store";
import type { Surroundings } from "../surroundings";
import type { Asking, Layer, OpenSheet, Question, Sheet } from "./sheet";
import { asidesIn, frontSheet, includesStudyBoard } from "./slice";

export interface Navigation {
  /** A sheet that is already open comes to the front, and those before it close. */
  open(name: Layer): void;
  /** The front sheet gives way to another, so that Back does not return to it. */
  replace(name: Layer): void;
  /** Has so many asides lie on the study board, if that is open. */
  setAsides(count: number): void;
  /** An answer closes the question before it is acted on. */
  ask(question: Question, onYes: () => void, asking?: Asking): void;
  close(): void;
  /** Leaves at most `depth` sheets open. */
  closeDownTo(depth: number): void;
  closeAll(): void;
}

export function createNavigation(store: Store, surroundings: Surroundings): Navigation {
  function show(sheets: readonly OpenSheet[]): void {
    const [shell, before] = [{ sheets }, store.get()];
    const swapsBoard = includesStudyBoard(shell) !== includesStudyBoard(before.shell);
    const leftBehind: Change = {
      board: BOARD_AT_REST,
      game: { finale: null, ...withoutHeldMove(before.game) },
    };
    store.update({ shell }, swapsBoard ? leftBehind : {});
  }

  function closeDownTo(depth: number): void {
    const { sheets } = store.get().shell;
    if (depth < sheets.length) show(sheets.slice(0, depth));
  }

  function close(): void {
    closeDownTo(Math.max(0, store.get().shell.sheets.length - 1));
  }

  function open(sheet: Sheet): void {
    const { sheets } = store.get().shell;
    const index = sheets.findIndex(({ name }) => name === sheet.name);
    if (index >= 0) closeDownTo(index + 1);
    else show([...sheets, { ...sheet, returnFocus: surroundings.rememberFocus() }]);
  }

  function replace(name: Layer): void {
    const { sheets } = store.get().shell;
    const front = frontSheet({ sheets });
    if (!front || sheets.some((sheet) => sheet.name === name)) open({ name });
    else show([...sheets.slice(0, -1), { name, returnFocus: front.returnFocus }]);
  }

  function setAsides(count: number): void {
    const { sheets } = store.get().shell;
    const first = sheets.findIndex(({ name }) => name === "study-board") + 1;
    const present = asidesIn({ sheets });
    if (first === 0 || present === count) return;
    const aside: OpenSheet = { name: "aside", returnFocus: surroundings.rememberFocus() };
    const added = Array.from({ length: count - present }, () => aside);
    const kept = sheets.slice(0, first + Math.min(count, present));
    show([...kept, ...added, ...sheets.slice(first + present)]);
  }

  function ask(question: Question, onYes: () => void, { onNo, ...rest }: Asking = {}): void {
    const closeAnd = (act: () => void) => (): void => {
      close();
      act();
    };
    open({
      name: "confirm",
      question,
      ...rest,
      onYes: closeAnd(onYes),
      onNo: onNo && closeAnd(onNo),
    });
  }

  return {
    open: (name) => open({ name }),
    replace,
    setAsides,
    ask,
    close,
    closeDownTo,
    closeAll: () => closeDownTo(0),
  };
}
