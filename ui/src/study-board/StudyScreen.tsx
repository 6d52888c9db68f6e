import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useApp, useTranslate } from "../context";
import type { Side, StudyBoardView, StudyView } from "../core/bindings";
import { HeadButton } from "../game/Head";
import { LiveBoard } from "../game/LiveBoard";
import { MoveList } from "../game/MoveList";
import { StatusBox } from "../game/Status";
import { Tool } from "../game/Toolbar";
import { levelText } from "../i18n/wording";
import type { App } from "../state/app";
import { isCovered, type State } from "../state/store";
import { Graph } from "./Graph";
import { Legend } from "./Legend";
import { StudyBoardScreen } from "./StudyBoardScreen";
import { betterShown, isOnVariation, studyStatus, valueMarks, verdictShown } from "./study";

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
    if (!by || event.altKey || isCovered(store.get())) return;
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

interface Props {
  state: State;
  view: StudyBoardView;
  study: StudyView;
}

/** The last button of a review does what the place in the game calls for. */
function OnwardTool({ state, view, study }: Props): VNode {
  const t = useTranslate();
  const { studyBoard } = useApp();
  const { game } = view;
  const { fork } = study;
  if (fork !== null && study.turns.length > 0) {
    const toGame = (): Promise<void> => studyBoard.act({ kind: "go-to-game", turns: fork + 1 });
    return <Tool icon="undo" label={t("tool-to-game")} onPress={toGame} />;
  }
  if (verdictShown(state, view)?.error) {
    const index = game.turns.length - 1;
    const showBetter = (): Promise<void> => studyBoard.act({ kind: "show-better", index });
    return <Tool icon="branch" label={t("tool-better")} primary onPress={showBetter} />;
  }
  return (
    <Tool
      icon="play"
      label={t("tool-play-on")}
      idle={game.outcome !== null}
      onPress={studyBoard.offerToPlayOn}
    />
  );
}

function StudyTools(props: Props): VNode {
  const t = useTranslate();
  const { studyBoard, navigation } = useApp();
  const { state, view, study } = props;
  const { game } = view;
  const at = game.turns.length;
  const slips = (state.review?.turns ?? []).flatMap((verdict, index) =>
    verdict.error ? [index] : [],
  );
  const nextSlip = slips.find((index) => index >= at) ?? slips[0];
  return (
    <nav class="toolbar" aria-label={t("controls")}>
      <Tool
        icon="back"
        label={t("tool-previous")}
        idle={at === 0 && game.awaiting !== "remove"}
        onPress={() => studyBoard.step(-1)}
      />
      <Tool
        icon="forward"
        label={t("tool-next")}
        idle={game.redo.length === 0}
        onPress={() => studyBoard.step(1)}
      />
      {study.turns.length === 0 ? (
        <Tool icon="board" label={t("tool-set-up")} onPress={() => navigation.open("set-up")} />
      ) : (
        <Tool
          icon="target"
          label={t("tool-slip")}
          idle={nextSlip === undefined}
          onPress={() =>
            nextSlip !== undefined && studyBoard.act({ kind: "go-to-game", turns: nextSlip + 1 })
          }
        />
      )}
      <OnwardTool {...props} />
    </nav>
  );
}

export function StudyScreen({ state, view, study }: Props): VNode {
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
  const turnButton = (turn: string, index: number): VNode => {
    const isSlip = index < fork && state.review?.turns[index]?.error;
    const isAside = index >= fork && study.turns.length > 0;
    return (
      <button
        type="button"
        class={`turn${isSlip ? " slip" : ""}${isAside ? " aside" : ""}`}
        tabIndex={-1}
        aria-current={index === at - 1 ? "step" : undefined}
        onClick={() => studyBoard.act({ kind: "go-to", turns: index + 1 })}
      >
        {turn}
        {isSlip && (index === state.review?.decided_at ? "??" : "?")}
      </button>
    );
  };
  const [index, count] = study.number ?? [0, 1];
  const turnTo = (by: number): Promise<void> =>
    studyBoard.act({ kind: "open-number", index: (index + by + count) % count });
  const buttons = (
    <>
      {count > 1 && (
        <HeadButton icon="undo" label={t("game-previous")} onPress={() => turnTo(-1)} />
      )}
      {count > 1 && <HeadButton icon="redo" label={t("game-next")} onPress={() => turnTo(1)} />}
      <HeadButton
        icon="scales"
        label={t("tool-values")}
        pressed={state.showsValues}
        onPress={studyBoard.toggleValues}
      />
      <HeadButton
        icon="more"
        label={t("study-menu")}
        onPress={() => navigation.open("study-menu")}
      />
    </>
  );
  const gameTitle = isOnVariation(view) ? "variation" : "review";
  return (
    <StudyBoardScreen
      state={state}
      kind="study"
      title={t(study.turns.length > 0 ? gameTitle : "analysis")}
      subtitle={
        count > 1
          ? t("game-number", { number: index + 1, count })
          : t(`variant-${game.setup.rules.variant}`)
      }
      names={{ white: name("white"), black: name("black") }}
      buttons={buttons}
    >
      <LiveBoard
        state={state}
        game={game}
        advice={betterShown(state, view)}
        values={valueMarks(state, game)}
      />
      {study.turns.length > 0 ? (
        <Graph
          review={state.review}
          length={study.turns.length}
          at={Math.min(at, fork)}
          onPick={(turns) => studyBoard.act({ kind: "go-to-game", turns })}
        />
      ) : (
        state.showsValues && <Legend />
      )}
      <StatusBox
        {...studyStatus(t, state, view, study)}
        refused={state.refused}
        download={state.downloads.studyBoard}
      />
      <StudyTools state={state} view={view} study={study} />
      <MoveList game={game} render={turnButton} />
    </StudyBoardScreen>
  );
}
