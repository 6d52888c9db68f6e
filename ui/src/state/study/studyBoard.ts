/** What the player can do on the study board. */

import type { StudyBoardAction, StudyBoardView, StudyPart, StudyView } from "../../core/bindings";
import { announcement } from "../../i18n/wording";
import type { Basics } from "../basics";
import type { Playable } from "../board/moves";
import { BOARD_AT_REST } from "../board/slice";
import { asidesIn, includes, includesStudyBoard } from "../shell/slice";
import type { Change } from "../store";
import { shownStudyBoard } from "./slice";

/** Chooses an action, or none, from the board that earlier actions left. */
export type Choice = (view: StudyBoardView) => StudyBoardAction | null;

export interface StudyBoard {
  board: Playable;
  /** Does an action in its turn. It shows a refusal, and never rejects. */
  act(action: StudyBoardAction | Choice): Promise<void>;
  /** Does an action, and then lets the line that it leaves on the board play on by itself. */
  playOut(action: StudyBoardAction | Choice): Promise<void>;
  /** Goes back to what was on it when the page closed. It gives false if that is gone. */
  resume(isLaunch: boolean): Promise<boolean>;
  /** From now on, tells the core which of the study's screens are open. */
  keepBookmarks(): void;
  /** These four reject with the refusal, for the caller to show where the player is looking. */
  open(action: StudyBoardAction): Promise<void>;
  openInPlaceOfSheet(action: StudyBoardAction): Promise<void>;
  /** Opens today's puzzle, with only Play behind it. */
  openToday(): Promise<void>;
  openFile(dialogTitle: string): Promise<void>;
  /** Shows what a restore or another tab has done to the entry on the board. */
  catchUp(): Promise<void>;
  reviewCurrentGame(): void;
  startFirstLesson(): void;
  /** Goes this many turns forward, or back. */
  step(by: number): Promise<void>;
  nextExercise(): void;
  toggleValues(): void;
  showPart(part: StudyPart): void;
  /** Keeps the table of moves up to date, until the returned function is called. */
  watchTable(): () => void;
  /** Asks again for the advice that the player has declined. */
  askAgain(): void;
  /** Opens the sheet that starts a game from here, unless this one is over. */
  offerToPlayOn(): void;
}

/** After these, the review does not take the board to the deciding turn. */
const KEEP_THEIR_PLACE: readonly StudyBoardAction["kind"][] = [
  "back",
  "resume",
  "open-kept",
  "edit",
];

function stepFrom({ game }: StudyBoardView, by: number): StudyBoardAction {
  // Taking back a mill that awaits its removal is a step of its own.
  const at = game.turns.length + (game.awaiting === "remove" && by < 0 ? 1 : 0);
  return { kind: "go-to", turns: Math.max(0, at + by) };
}

/** The core leaves the lists of moves out of a step along the line, since the page has them. */
function withLists(view: StudyBoardView, known: StudyBoardView): StudyBoardView {
  const { steppedTo: at, game, study } = view;
  if (at === null || !study || !known.study) return view;
  const texts = [...known.game.turns, ...known.game.redo];
  const points = [...known.game.played, ...known.game.undone];
  const { turns, faults, notes } = known.study;
  return {
    ...view,
    game: {
      ...game,
      turns: texts.slice(0, at),
      redo: texts.slice(at),
      played: points.slice(0, at),
      undone: points.slice(at),
    },
    study: {
      ...study,
      turns,
      faults,
      notes: { ...study.notes, lines: notes.lines, path: notes.path },
    },
  };
}

/** Whether its text or file had other games, sound or not. */
export function isOneOfSeveral({ number, faulty }: StudyView): boolean {
  return (number?.[1] ?? 1) + faulty > 1;
}

/** A lesson shows its example before it asks anything. */
function opensLesson({ kind }: StudyBoardAction, { exercise }: StudyBoardView): boolean {
  const course = kind === "open-lesson" || kind === "learn-about" ? exercise?.course : undefined;
  return course?.kind === "lesson" && course.lesson !== "first-game" && !exercise?.isResumed;
}

/** Whether Back from it leads to Learn. Today's puzzle is Play's. */
function isFromLearn({ exercise, waiting }: StudyBoardView): boolean {
  const course = exercise?.course;
  return waiting === 0 && !!course && !(course.kind === "puzzle" && course.which === "daily");
}

/** Back returns to each review or exercise that waits, and from a proof to its mistake. */
function stepsBackFrom({ waiting, study }: StudyBoardView): number {
  return waiting + Number(typeof study?.proves === "number");
}

function backTo(view: StudyBoardView, steps: number): StudyBoardAction | null {
  if (view.waiting > steps) return { kind: "back", waiting: steps };
  const proves = stepsBackFrom(view) > steps ? view.study?.proves : null;
  return typeof proves === "number" ? { kind: "go-to-game", turns: proves + 1 } : null;
}

export function createStudyBoard(basics: Basics): StudyBoard {
  const { core, store, commands, navigation, translator } = basics;

  function accept(view: StudyBoardView, keepsPlace = false): void {
    const before = store.get().study.view;
    if (before && view.revision < before.revision) return;
    const moved: Change = { board: BOARD_AT_REST, study: { view, values: null } };
    if (before?.game.id === view.game.id) {
      // An example or a threat that comes or goes is no move.
      const isSwap =
        (before.exercise?.stage === "showing") !== (view.exercise?.stage === "showing");
      const said = isSwap ? "" : announcement(translator.t, before.game, view.game);
      store.update(moved, { board: { announcement: said }, study: { isUntouched: false } });
    } else {
      const showsValues = view.study?.turns.length === 0;
      const anew = { review: null, table: null, isWithheld: false };
      // A review that waits behind an exercise keeps its part.
      const part = keepsPlace || view.waiting > 0 ? store.get().study.part : undefined;
      store.update(moved, {
        study: { ...anew, showsValues, part, isUntouched: !keepsPlace },
      });
    }
    navigation.setAsides(stepsBackFrom(view));
  }

  async function perform(action: StudyBoardAction): Promise<void> {
    const known = store.get().study.view;
    if (known && action.kind === "go-to") {
      accept(withLists(await core.studyBoard({ ...action, revision: known.revision }), known));
      return;
    }
    const view = await core.studyBoard(action);
    if (opensLesson(action, view)) accept(await core.studyBoard({ kind: "show-idea" }));
    else accept(view, KEEP_THEIR_PLACE.includes(action.kind));
  }

  function act(action: StudyBoardAction | Choice, then?: () => void): Promise<void> {
    return commands.enqueue(async () => {
      const view = store.get().study.view;
      const chosen = typeof action === "function" ? view && action(view) : action;
      if (!chosen) return;
      await perform(chosen);
      then?.();
    });
  }

  /** A file of games opens on what it held. */
  function bringForward(how: "open" | "replace"): void {
    navigation[how]("study-board");
    const { view, isUntouched } = store.get().study;
    navigation.setAsides(view ? stepsBackFrom(view) : 0);
    const study = view?.study;
    if (study && isUntouched && isOneOfSeveral(study)) navigation.open("opened-file");
  }

  async function open(action: StudyBoardAction): Promise<void> {
    await perform(action);
    bringForward("open");
  }

  async function resume(isLaunch: boolean): Promise<boolean> {
    const { board, part } = store.get().view.bookmarks.open;
    store.update({ study: { part } });
    if (board) await perform({ kind: "resume" }).catch(() => {});
    const { view } = store.get().study;
    if (!view) return false;
    if (isLaunch && isFromLearn(view)) navigation.goTo("learn");
    bringForward("open");
    return true;
  }

  function keepBookmarks(): void {
    let told = store.get().view.bookmarks.open;
    function tellScreens(): void {
      const { shell, study } = store.get();
      const [board, setUp, part] = [
        includesStudyBoard(shell),
        includes(shell, "set-up"),
        study.part,
      ];
      if (board === told.board && setUp === told.setUp && part === told.part) return;
      const screens = { board, setUp, part };
      told = screens;
      commands.send(() => core.noteStudyScreens(screens));
    }
    tellScreens();
    store.subscribe(tellScreens);
  }

  store.subscribe((now, before) => {
    const steps = asidesIn(now.shell);
    if (steps < asidesIn(before.shell) && includesStudyBoard(now.shell)) {
      act((view) => backTo(view, steps));
    }
  });

  return {
    board: {
      checkPickUp: (from) => core.studyBoard({ kind: "pick", from }),
      move: (from, to) => perform({ kind: "move", from, to }),
      remove: (point) => perform({ kind: "remove", point }),
      pass: () => perform({ kind: "pass" }),
    },
    act,
    playOut: (action) =>
      act(action, () =>
        store.update({ study: { playsOnAt: store.get().study.view?.revision ?? null } }),
      ),
    resume,
    keepBookmarks,
    open,
    async openInPlaceOfSheet(action) {
      await perform(action);
      bringForward("replace");
    },
    async openToday() {
      await perform({ kind: "open-puzzle", which: "daily" });
      navigation.goTo("play");
      bringForward("open");
    },
    async openFile(dialogTitle) {
      const view = await core.openFile(dialogTitle, store.get().settings.spokenLanguage);
      if (!view) return;
      accept(view);
      bringForward("replace");
    },
    async catchUp() {
      const isKept = shownStudyBoard(store.get())?.study?.notes.isKept;
      const view = isKept && (await core.catchUpStudyBoard());
      if (view) accept(view, true);
    },
    reviewCurrentGame: () => commands.enqueue(() => open({ kind: "open-current-game" })),
    startFirstLesson: () =>
      commands.enqueue(() => open({ kind: "open-lesson", lesson: "first-game" })),
    step: (by) => act((view) => stepFrom(view, by)),
    nextExercise: () => act((view) => (view.exercise?.hasNext ? { kind: "next" } : null)),
    toggleValues: () => store.update({ study: { showsValues: !store.get().study.showsValues } }),
    showPart: (part) => store.update({ study: { part } }),
    watchTable() {
      store.update({ study: { showsTable: true } });
      return () => store.update({ study: { showsTable: false } });
    },
    askAgain: () => store.update({ study: { isWithheld: false }, board: { refused: null } }),
    offerToPlayOn() {
      const isOver = store.get().study.view?.game.outcome;
      if (isOver) store.update({ board: { refused: { kind: "illegal", cause: "game-over" } } });
      else navigation.open("play-on");
    },
  };
}
