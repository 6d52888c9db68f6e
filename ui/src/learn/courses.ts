/** What Learn says of each course, and how it opens one. */

import type { Course, LearningView, PuzzleKind, StudyBoardAction } from "../core/bindings";
import type { Translate } from "../i18n/messages";

export type Practice = Exclude<PuzzleKind, "daily">;

export function opening(course: Course): StudyBoardAction {
  if (course.kind === "lesson") return { kind: "open-lesson", lesson: course.lesson };
  if (course.kind === "theme") return { kind: "open-theme", lesson: course.lesson };
  return { kind: "open-puzzle", which: course.kind === "puzzle" ? course.which : "rated" };
}

export function courseTitle(t: Translate, course: Course): string {
  if (course.kind === "second-try") return t("review");
  return t(course.kind === "puzzle" ? `puzzles-${course.which}` : `lesson-${course.lesson}`);
}

/** The kinds of puzzle on offer. Mistakes that are due come first. */
export function practices({ mistakesDue }: LearningView): Practice[] {
  const always: Practice[] = ["first", "rated", "streak", "twelve"];
  return mistakesDue > 0 ? ["mistake", ...always] : always;
}

/** How far the player has got or, until they have begun, what these puzzles are. */
export function practiceText(t: Translate, learning: LearningView, kind: Practice): string {
  const { streak, bestStreak, hasRating, rating } = learning;
  const progress = (solved: number, count: number): string =>
    solved > 0 ? t("solved-of", { solved, count }) : t(`puzzles-${kind}-about`);
  switch (kind) {
    case "first":
      return progress(learning.firstSolved, learning.first);
    case "twelve":
      return progress(learning.twelveSolved, learning.twelve);
    case "rated": {
      const solved = progress(learning.puzzlesSolved, learning.puzzles);
      return hasRating ? `${t("rating", { rating: String(rating) })} · ${solved}` : solved;
    }
    case "streak": {
      const now = streak > 0 ? t("run-length", { count: streak }) : t("run-about");
      return bestStreak > 0 ? `${now} · ${t("run-best", { count: bestStreak })}` : now;
    }
    case "mistake":
      return t("mistakes-due", { count: learning.mistakesDue });
  }
}

/** The line below the name of what Continue opens. */
export function nextText(t: Translate, learning: LearningView): string {
  const { course } = learning.next;
  if (course.kind === "puzzle" && course.which !== "daily") {
    return practiceText(t, learning, course.which);
  }
  if (course.kind !== "lesson") return t("puzzles");
  if (course.lesson === "first-game" && course.index === 0) return t("first-game-about");
  return t("lesson-step", { number: course.index + 1, count: course.count });
}
