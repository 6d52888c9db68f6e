import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Side } from "../core/bindings";
import { LiveBoard } from "../game/LiveBoard";
import { levelText } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";
import { HeadButton } from "../kit/screen/Head";
import { listenForSteps } from "../kit/screen/steps";
import { isCovered } from "../state/shell/slice";
import { isOnVariation, shownValues } from "../state/study/slice";
import { studyTrouble } from "../state/troubles";
import { useGlimpse } from "./panel/glimpse";
import { Panel } from "./panel/Panel";
import { usePointing } from "./panel/pointing";
import { StudyBoardScreen } from "./StudyBoardScreen";
import { reasonMarks, type StudyProps, valueMarks } from "./study";

/** It is apart, so that pointing at a move draws nothing else anew. */
function MarkedBoard({ state, view }: Omit<StudyProps, "study">): VNode {
  const pointed = usePointing(view.revision);
  const glimpse = useGlimpse(view.revision);
  if (glimpse) return <LiveBoard state={state} game={glimpse} />;
  return (
    <LiveBoard
      state={state}
      game={view.game}
      {...reasonMarks(state, view)}
      values={valueMarks(shownValues(state.study), view.game, state.board.picked)}
      {...(pointed && { pointed })}
    />
  );
}

export function StudyScreen({ state, view, study }: StudyProps): VNode {
  const t = useTranslate();
  const { store, studyBoard, navigation } = useApp();
  useLayoutEffect(() => listenForSteps(() => !isCovered(store.get().shell), studyBoard.step), []);

  const name = (side: Side): string => {
    if (!study.against) return study[side] ?? t(`side-${side}`);
    return side === study.player ? t("player-name", { who: "you" }) : levelText(t, study.against);
  };
  const [index, count] = study.number ?? [0, 1];
  const turnTo = (by: number): Promise<void> =>
    studyBoard.act({ kind: "open-number", index: (index + by + count) % count });
  const buttons = (
    <>
      {count > 1 && (
        <HeadButton icon="up" label={t("game-previous")} repeats onPress={() => turnTo(-1)} />
      )}
      {count > 1 && (
        <HeadButton icon="down" label={t("game-next")} repeats onPress={() => turnTo(1)} />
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
  const { details, isKept } = study.notes;
  const subject =
    count > 1
      ? t("game-number", { number: index + 1, count })
      : (details.name ?? t(`variant-${view.game.setup.rules.variant}`));
  return (
    <StudyBoardScreen
      state={state}
      kind="study"
      title={t(study.turns.length > 0 ? gameTitle : "analysis")}
      subtitle={isKept && !studyTrouble(state) ? `${subject} · ${t("notes-kept")}` : subject}
      sides={{
        game: view.game,
        nameOf: name,
        lit: view.game.outcome ? null : view.game.toMove,
        hasPast: true,
      }}
      buttons={buttons}
    >
      <MarkedBoard state={state} view={view} />
      <Panel state={state} view={view} study={study} />
    </StudyBoardScreen>
  );
}
