/** What the place in the game calls for. */

import type { MistakeView } from "../../core/bindings";
import { useApp, useTranslate } from "../../kit/context";
import type { ToolProps } from "../../kit/screen/Tool";
import { mistakeShown, nextMistake, type StudyProps } from "../study";

/** At most two. One that is `idle` has nothing to do here. */
export function useActions({ state, view, study }: StudyProps): ToolProps[] {
  const t = useTranslate();
  const { studyBoard, navigation } = useApp();
  const goTo = (index: number): Promise<void> =>
    studyBoard.act({ kind: "go-to-game", turns: index + 1 });
  const playOn: ToolProps = {
    icon: "play",
    label: t("tool-play-on"),
    idle: view.game.outcome !== null,
    onPress: studyBoard.offerToPlayOn,
  };
  if (study.turns.length === 0) {
    const setUp = (): void => navigation.open("set-up");
    return [{ icon: "board", label: t("tool-set-up"), onPress: setUp }, playOn];
  }
  const next = nextMistake(state.study, view);
  const toNextMistake: ToolProps = {
    icon: "target",
    label: t("tool-slip"),
    idle: !next,
    onPress: () => next && goTo(next.index),
  };
  const toGame = (index: number): ToolProps => ({
    icon: "undo",
    label: t("tool-to-game"),
    onPress: () => goTo(index),
  });
  const atMistake = ({ index, why }: MistakeView): ToolProps[] => {
    const showWhy = (): Promise<void> => studyBoard.playOut({ kind: "show-why", index });
    const learn = (): Promise<void> => studyBoard.act({ kind: "learn-about", index });
    const findBetter = (): Promise<void> => studyBoard.act({ kind: "find-better", index });
    if (study.proves !== null) {
      const toLesson: ToolProps = { icon: "cap", label: t("tool-lesson"), onPress: learn };
      return [why?.lesson ? toLesson : toNextMistake, toGame(index)];
    }
    return [
      why ? { icon: "lens", label: t("tool-why"), primary: true, onPress: showWhy } : playOn,
      { icon: "branch", label: t("tool-better"), primary: !why, onPress: findBetter },
    ];
  };
  const mistake = mistakeShown(state.study, view);
  if (mistake) return atMistake(mistake);
  return [toNextMistake, study.fork === null ? playOn : toGame(study.fork)];
}
