import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Side } from "../core/bindings";
import { LiveBoard } from "../game/LiveBoard";
import { MoveList } from "../game/moves/MoveList";
import { levelText } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";
import { HeadButton } from "../kit/screen/Head";
import { StatusBox } from "../kit/screen/Status";
import { currentMove, MoveTree } from "../notebook/MoveTree";
import { withNotes } from "../notebook/status";
import type { App } from "../state/app";
import { isCovered } from "../state/shell/slice";
import { isOnVariation, shownValues } from "../state/study/slice";
import { Legend } from "./Legend";
import { Graph } from "./review/Graph";
import { StudyBoardScreen } from "./StudyBoardScreen";
import { type StudyProps, StudyTools } from "./StudyTools";
import { reasonMarks, studyStatus, valueMarks } from "./study";

const FAR = 1e6;
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -1,
  PageDown: 1,
  Home: -FAR,
  End: FAR,
};

/** Left and right step through the game, except on the board and the slider, which use them. */
function listenForSteps({ store, studyBoard }: App): () => void {
  function onKeyDown(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    if (!by || event.altKey || isCovered(store.get().shell)) return;
    const usesArrows =
      event.target instanceof Element && event.target.closest("[data-point], input");
    if (usesArrows && event.key.startsWith("Arrow")) return;
    event.preventDefault();
    event.stopPropagation();
    studyBoard.step(by);
  }

  addEventListener("keydown", onKeyDown, { capture: true });
  return () => removeEventListener("keydown", onKeyDown, { capture: true });
}

export function StudyScreen({ state, view, study }: StudyProps): VNode {
  const t = useTranslate();
  const app = useApp();
  const { studyBoard, navigation } = app;
  const { game } = view;
  const at = game.turns.length;
  const fork = study.fork ?? Number.POSITIVE_INFINITY;
  useLayoutEffect(() => listenForSteps(app), []);

  const name = (side: Side): string => {
    if (!study.against) return study[side] ?? t(`side-${side}`);
    return side === study.player ? t("player-name", { who: "you" }) : levelText(t, study.against);
  };
  const { notes } = study;
  const mistakes = new Set(state.study.review?.mistakes.map(({ index }) => index));
  const slipAt = (index: number): string => {
    if (!mistakes.has(index)) return "";
    return index === state.study.review?.turned_at ? "??" : "?";
  };
  const moves = notes.lines.flatMap((line) => line.moves);
  const marks = new Map(moves.map(({ id, mark }) => [id, mark]));
  const mainLine = notes.lines.flatMap((line) => (line.depth === 0 ? line.moves : []));
  const slips = new Map(mainLine.map(({ id }, index) => [id, slipAt(index)]));
  const hasNotes =
    notes.preface !== "" || moves.length > mainLine.length || moves.some(({ comment }) => comment);
  // A line that only the review has put on the board is not in the tree.
  const showsTree = hasNotes && notes.path.length === at + game.redo.length;
  const turnButton = (turn: string, index: number): VNode => {
    const slip = index < fork ? slipAt(index) : "";
    const isAside = index >= fork && study.turns.length > 0;
    return (
      <button
        type="button"
        class={`turn${slip ? " slip" : ""}${isAside ? " aside" : ""}`}
        tabIndex={-1}
        aria-current={index === at - 1 ? "step" : undefined}
        onClick={() => studyBoard.act({ kind: "go-to", turns: index + 1 })}
      >
        {turn}
        {marks.get(notes.path[index] ?? 0) ?? slip}
      </button>
    );
  };
  const [index, count] = study.number ?? [0, 1];
  const turnTo = (by: number): Promise<void> =>
    studyBoard.act({ kind: "open-number", index: (index + by + count) % count });
  const buttons = (
    <>
      {count > 1 && (
        <HeadButton icon="undo" label={t("game-previous")} repeats onPress={() => turnTo(-1)} />
      )}
      {count > 1 && (
        <HeadButton icon="redo" label={t("game-next")} repeats onPress={() => turnTo(1)} />
      )}
      {count === 1 && study.turns.length > 0 && (
        <HeadButton icon="book" label={t("summary")} onPress={() => navigation.open("summary")} />
      )}
      {count === 1 && (
        <HeadButton icon="pencil" label={t("notes")} onPress={() => navigation.open("notes")} />
      )}
      <HeadButton
        icon="scales"
        label={t("tool-values")}
        pressed={state.study.showsValues}
        onPress={studyBoard.toggleValues}
      />
      <HeadButton
        icon="more"
        label={t("study-menu")}
        onPress={() => navigation.open("study-menu")}
      />
    </>
  );
  const lineTitle = isOnVariation(view) ? "variation" : "review";
  const gameTitle = study.proves === null ? lineTitle : "proof";
  return (
    <StudyBoardScreen
      state={state}
      kind="study"
      title={t(study.turns.length > 0 ? gameTitle : "analysis")}
      subtitle={
        count > 1
          ? t("game-number", { number: index + 1, count })
          : (notes.details.name ?? t(`variant-${game.setup.rules.variant}`))
      }
      names={{ white: name("white"), black: name("black") }}
      buttons={buttons}
    >
      <LiveBoard
        state={state}
        game={game}
        {...reasonMarks(state, view)}
        values={valueMarks(shownValues(state.study), game, state.board.picked)}
      />
      {study.turns.length > 0 ? (
        <Graph
          review={state.study.review}
          game={game}
          length={study.turns.length}
          at={Math.min(at, fork)}
          onPick={(turns) =>
            studyBoard.act(({ study: latest }) => ({
              kind: latest?.fork === null ? "go-to" : "go-to-game",
              turns,
            }))
          }
        />
      ) : (
        state.study.showsValues && <Legend />
      )}
      <StatusBox
        {...withNotes(t, state, view, study, studyStatus(t, state, view, study))}
        refused={state.board.refused}
        download={state.browser.downloads.studyBoard}
      />
      <StudyTools state={state} view={view} study={study} />
      <MoveList
        game={game}
        render={turnButton}
        tree={
          showsTree && (
            <MoveTree
              notes={notes}
              current={currentMove(view, notes)}
              verdict={(id) => slips.get(id) ?? ""}
            />
          )
        }
      />
    </StudyBoardScreen>
  );
}
