import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useApp, useTranslate } from "../context";
import type { LearningView, LessonProgress, PuzzleKind, StudyBoardAction } from "../core/bindings";
import type { State } from "../state/store";
import { Entry } from "./controls";
import { Frame } from "./Frame";
import { useTask } from "./task";

export function Learn({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { savedData, studyBoard } = useApp();
  const [learning, setLearning] = useState<LearningView>();
  const task = useTask();
  // Progress is made on the study board, which opens over this sheet.
  useLayoutEffect(
    () => task.run(() => savedData.learning().then(setLearning)),
    [state.sheets.length],
  );

  const open = (action: StudyBoardAction) => (): void => task.run(() => studyBoard.open(action));
  const puzzle = (which: PuzzleKind): (() => void) => open({ kind: "open-puzzle", which });
  const lessonEntry = ({ lesson, solved, positions }: LessonProgress): VNode => (
    <Entry
      key={lesson}
      icon={solved === positions ? "check" : "cap"}
      label={t(`lesson-${lesson}`)}
      hint={t("solved-of", { solved, count: positions })}
      onPress={open({ kind: "open-lesson", lesson })}
    />
  );
  return (
    <Frame title={t("learn")} size="page">
      {task.outcome}
      {learning && (
        <>
          <ul class="menu">{learning.lessons.slice(0, 1).map(lessonEntry)}</ul>
          <h3>{t("puzzles")}</h3>
          <ul class="menu">
            <Entry
              icon={learning.dailySolved ? "check" : "calendar"}
              label={t("puzzles-daily")}
              hint={t(learning.dailySolved ? "daily-solved" : "daily-open")}
              onPress={puzzle("daily")}
            />
            <Entry
              icon="target"
              label={t("puzzles-rated")}
              hint={`${t("rating", { rating: String(learning.rating) })} · ${t("solved-of", { solved: learning.puzzlesSolved, count: learning.puzzles })}`}
              onPress={puzzle("rated")}
            />
            {learning.mistakesDue > 0 && (
              <Entry
                icon="rematch"
                label={t("puzzles-mistake")}
                hint={t("mistakes-due", { count: learning.mistakesDue })}
                onPress={puzzle("mistake")}
              />
            )}
          </ul>
          {learning.mistakesDue === 0 && (
            <p class="hint">{t(learning.mistakes > 0 ? "mistakes-waiting" : "mistakes-none")}</p>
          )}
          <h3>{t("lessons")}</h3>
          <ul class="menu">{learning.lessons.slice(1).map(lessonEntry)}</ul>
        </>
      )}
    </Frame>
  );
}
