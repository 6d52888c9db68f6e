import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LearningView, LessonProgress, PuzzleKind, StudyBoardAction } from "../core/bindings";
import type { Translate } from "../i18n/messages";
import { useApp, useTranslate } from "../kit/context";
import { Entry, Fold } from "../kit/sheet/controls";
import { PageFrame } from "../kit/sheet/PageFrame";
import { useTask } from "../kit/sheet/task";
import { useOnShown } from "../kit/standing";

function streakText(t: Translate, { streak, bestStreak }: LearningView): string {
  const now = streak > 0 ? t("run-length", { count: streak }) : t("run-about");
  return bestStreak > 0 ? `${now} · ${t("run-best", { count: bestStreak })}` : now;
}

export function Learn(): VNode {
  const t = useTranslate();
  const { savedData, studyBoard } = useApp();
  const [learning, setLearning] = useState<LearningView>();
  const task = useTask();
  useOnShown(() => task.run(() => savedData.learning().then(setLearning)));

  const open = (action: StudyBoardAction) => (): void => task.run(() => studyBoard.open(action));
  const puzzle = (which: PuzzleKind): (() => void) => open({ kind: "open-puzzle", which });
  const entry = (kind: "open-lesson" | "open-theme", progress: LessonProgress): VNode => {
    const { lesson, solved, positions } = progress;
    const icon = kind === "open-lesson" ? "cap" : "target";
    return (
      <Entry
        key={lesson}
        icon={solved === positions ? "check" : icon}
        label={t(`lesson-${lesson}`)}
        hint={t("solved-of", { solved, count: positions })}
        onPress={open({ kind, lesson })}
      />
    );
  };
  const lessonEntry = (progress: LessonProgress): VNode => entry("open-lesson", progress);
  return (
    <PageFrame title={t("place-learn")}>
      {task.outcome}
      {learning && (
        <>
          <ul class="menu">{learning.lessons.slice(0, 1).map(lessonEntry)}</ul>
          <h2>{t("puzzles")}</h2>
          <ul class="menu">
            <Entry
              icon={learning.firstSolved === learning.first ? "check" : "play"}
              label={t("puzzles-first")}
              hint={t("solved-of", { solved: learning.firstSolved, count: learning.first })}
              onPress={puzzle("first")}
            />
            <Entry
              icon="calendar"
              label={t("puzzles-daily")}
              hint={t("daily-open")}
              onPress={puzzle("daily")}
            />
            <Entry
              icon="target"
              label={t("puzzles-rated")}
              hint={`${t("rating", { rating: String(learning.rating) })} · ${t("solved-of", { solved: learning.puzzlesSolved, count: learning.puzzles })}`}
              onPress={puzzle("rated")}
            />
            <Entry
              icon="chart"
              label={t("puzzles-streak")}
              hint={streakText(t, learning)}
              onPress={puzzle("streak")}
            />
            <Entry
              icon={learning.twelveSolved === learning.twelve ? "check" : "target"}
              label={t("puzzles-twelve")}
              hint={t("solved-of", { solved: learning.twelveSolved, count: learning.twelve })}
              onPress={puzzle("twelve")}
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
          <Fold title={t("puzzles-themes")}>
            <ul class="menu">{learning.themes.map((theme) => entry("open-theme", theme))}</ul>
          </Fold>
          {learning.mistakesDue === 0 && (
            <p class="hint">{t(learning.mistakes > 0 ? "mistakes-waiting" : "mistakes-none")}</p>
          )}
          <h2>{t("lessons")}</h2>
          <ul class="menu">{learning.lessons.slice(1).map(lessonEntry)}</ul>
        </>
      )}
    </PageFrame>
  );
}
