/** What the player can do on the study board. */

import type { StudyBoardAction, StudyBoardView } from "../core/bindings";
import { announcement } from "../i18n/wording";
import type { Basics } from "./basics";
import type { Playable } from "./moves";

/** Chooses an action, or none, from the board that earlier actions left. */
type Choice = (view: StudyBoardView) => StudyBoardAction | null;

export interface StudyBoard {
  board: Playable;
  /** Does an action in its turn. It shows a refusal, and never rejects. */
  act(action: StudyBoardAction | Choice): Promise<void>;
  /** These three reject with the refusal, for the caller to show where the player is looking. */
  open(action: StudyBoardAction): Promise<void>;
  openInPlaceOfSheet(action: StudyBoardAction): Promise<void>;
  openFile(dialogTitle: string): Promise<void>;
  reviewCurrentGame(): void;
  startFirstLesson(): void;
  /** Goes this many turns forward, or back. */
  step(by: number): void;
  nextExercise(): void;
  toggleValues(): void;
  /** Opens the sheet that starts a game from here, unless this one is over. */
  offerToPlayOn(): void;
}

function stepFrom({ game }: StudyBoardView, by: number): StudyBoardAction {
  // Taking back a mill that awaits its removal is a step of its own.
  const at = game.turns.length + (game.awaiting === "remove" && by < 0 ? 1 : 0);
  return { kind: "go-to", turns: Math.max(0, at + by) };
}

export function createStudyBoard(basics: Basics): StudyBoard {
  const { core, store, commands, navigation, translator } = basics;

  function accept(view: StudyBoardView): void {
    const before = store.get().studyBoard;
    if (before && view.revision < before.revision) return;
    const moved = { studyBoard: view, picked: null, refused: null, values: null };
    if (before?.game.id === view.game.id) {
      store.update({ ...moved, announcement: announcement(translator.t, before.game, view.game) });
    } else {
      const isAnalysis = view.study?.turns.length === 0;
      store.update({ ...moved, announcement: "", review: null, showsValues: isAnalysis });
    }
  }

  async function perform(action: StudyBoardAction): Promise<void> {
    accept(await core.studyBoard(action));
  }

  function act(action: StudyBoardAction | Choice): Promise<void> {
    return commands.enqueue(async () => {
      const view = store.get().studyBoard;
      const chosen = typeof action === "function" ? view && action(view) : action;
      if (chosen) await perform(chosen);
    });
  }

  async function open(action: StudyBoardAction): Promise<void> {
    await perform(action);
    navigation.open("study-board");
  }

  return {
    board: {
      checkPickUp: (from) => core.studyBoard({ kind: "pick", from }),
      move: (from, to) => perform({ kind: "move", from, to }),
      remove: (point) => perform({ kind: "remove", point }),
    },
    act,
    open,
    async openInPlaceOfSheet(action) {
      await perform(action);
      navigation.replace("study-board");
    },
    async openFile(dialogTitle) {
      const view = await core.openFile(dialogTitle);
      if (!view) return;
      accept(view);
      navigation.replace("study-board");
    },
    reviewCurrentGame: () => commands.enqueue(() => open({ kind: "open-current-game" })),
    startFirstLesson() {
      commands.enqueue(() => open({ kind: "open-lesson", lesson: "first-game" }));
      // Opening a lesson ends the welcome, which is part of the game's view.
      commands.send(() => core.view());
    },
    step: (by) => act((view) => stepFrom(view, by)),
    nextExercise: () =>
      act((view) => (view.exercise?.stage === "solved" ? { kind: "next" } : null)),
    toggleValues: () => store.update({ showsValues: !store.get().showsValues }),
    offerToPlayOn() {
      const isOver = store.get().studyBoard?.game.outcome;
      if (isOver) store.update({ refused: { kind: "illegal", cause: "game-over" } });
      else navigation.open("play-on");
    },
  };
}
