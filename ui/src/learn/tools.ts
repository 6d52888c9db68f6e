/** The buttons below an exercise. Each appears once it has something to do. */

import type { ExerciseView } from "../core/bindings";
import type { ToolProps } from "../kit/screen/Tool";
import type { App } from "../state/app";
import { lessonOf, stepOf } from "./exercise";

/** The game that waits against the computer, such as a newcomer's first, or else the choice of one. */
function playRealGame({ store, navigation }: App): void {
  const { against, outcome } = store.get().view.game;
  navigation.goTo("play");
  if (against && !outcome) navigation.toGame();
  else navigation.open("new-game");
}

/** It keeps its place while it is idle, so that no other button comes under the finger. */
function onward(app: App, exercise: ExerciseView, isFinished: boolean): ToolProps | null {
  const { t } = app.translator;
  const { hasNext, isDecided, streak, day, course } = exercise;
  const primary = isFinished && !day;
  // Share has the place of Done while a day's puzzle is being played again.
  if (day?.result.solved && !isFinished) return null;
  if (!isDecided && (day || course.kind === "second-try")) return null;
  if (!isDecided || hasNext) {
    const label = t(streak?.isOver ? "tool-restart" : "tool-next");
    return {
      icon: "forward",
      label,
      idle: !hasNext,
      primary,
      onPress: app.studyBoard.nextExercise,
    };
  }
  return stepOf(exercise)
    ? { icon: "play", label: t("tool-real-game"), primary, onPress: () => playRealGame(app) }
    : { icon: "check", label: t("tool-done"), primary, onPress: app.navigation.close };
}

export function exerciseTools(app: App, exercise: ExerciseView, share: () => void): ToolProps[] {
  const { t } = app.translator;
  const { stage, mayAnalyse, threat, punishment, streak, day } = exercise;
  const does = (kind: "retry" | "show-idea" | "reveal" | "open-exercise-position") => (): void =>
    void app.studyBoard.act({ kind });
  if (stage === "showing") {
    return [
      { icon: "rematch", label: t("tool-replay"), onPress: does("show-idea") },
      { icon: "play", label: t("tool-begin"), primary: true, onPress: does("retry") },
    ];
  }
  const isAsking = stage === "playing" && !punishment;
  const [isSolved, isGuided] = [stage === "solved", stepOf(exercise) !== null];
  const tools: (ToolProps | false | null | undefined)[] = [
    isAsking &&
      Boolean(threat ?? lessonOf(exercise)) && {
        icon: "play",
        label: t(threat ? "tool-threat" : "tool-example"),
        onPress: does("show-idea"),
      },
    !isAsking && {
      icon: "rematch",
      label: t("tool-retry"),
      primary: stage === "wrong" && !streak?.isOver,
      // The first game shows the way after one miss.
      onPress: does(isGuided && !isSolved ? "reveal" : "retry"),
    },
    !isSolved &&
      (isAsking || !isGuided) && { icon: "bulb", label: t("tool-answer"), onPress: does("reveal") },
    mayAnalyse &&
      !isGuided && {
        icon: "lens",
        label: t("tool-analyse"),
        onPress: does("open-exercise-position"),
      },
    day?.result.solved && {
      icon: "share",
      label: t("tool-share"),
      primary: isSolved,
      onPress: share,
    },
    onward(app, exercise, isSolved || streak?.isOver === true),
  ];
  return tools.filter((tool): tool is ToolProps => Boolean(tool));
}
