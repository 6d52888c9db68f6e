/** What the exercise screen says and marks. */

import type { Marks } from "../board/marks/pointMarks";
import type { ExerciseView, GameView, Lesson, Point, StudyBoardView } from "../core/bindings";
import type { Translate } from "../i18n/messages";
import {
  headline,
  instruction,
  proposalText,
  sentences,
  signed,
  turnInWords,
} from "../i18n/wording";
import { type Note, notesOn, type StatusWords } from "../kit/screen/Status";
import { causeText, costText, threatMarks, threatText } from "../study/review/reasons";
import { courseTitle } from "./courses";
import { dateText, resultText, runText } from "./today";

/** The lesson, if it is one with an example. The first game's steps each have their own words. */
export function lessonOf({ course }: ExerciseView): Lesson | null {
  return course.kind === "lesson" && course.lesson !== "first-game" ? course.lesson : null;
}

export function stepOf(exercise: ExerciseView): string | null {
  return lessonOf(exercise) ? null : exercise.name;
}

/** It comes from a game of the player's, so it promises no payoff. */
function isOwnMistake({ course }: ExerciseView): boolean {
  return course.kind === "second-try" || (course.kind === "puzzle" && course.which === "mistake");
}

function scoreNotes(t: Translate, exercise: ExerciseView): Note[] {
  const { hasRating, ratingChange, streak, day } = exercise;
  if (day?.result.solved) {
    return [
      { icon: "check", text: resultText(t, day.result) },
      { icon: "calendar", text: runText(t, day) },
    ];
  }
  const best = streak?.best ? [t("run-best", { count: streak.best })] : [];
  const over = streak?.isOver ? [t("run-over"), ...best] : [];
  const isRated = hasRating && ratingChange !== 0;
  const texts = isRated ? [t("rating-change", { change: signed(ratingChange) })] : over;
  return texts.map((text, index) => ({ icon: index === 0 ? "chart" : "crown", text }));
}

function solvedText(t: Translate, exercise: ExerciseView, game: GameView): string {
  const { motif, goal, hasNext } = exercise;
  const [step, lesson] = [stepOf(exercise), lessonOf(exercise)];
  if (step) return t(`step-${step}-done`, { to: game.lastTurn?.to ?? "" });
  if (lesson) return sentences(t(`lesson-${lesson}-idea`), !hasNext && t("lesson-finished"));
  if (!motif) return t("mistake-mended");
  const gain = game.outcome ? "game" : "man";
  return sentences(
    t(`solved-${goal.kind === "keep-win" ? gain : "draw"}`),
    t(motif.kind === "taught" ? `lesson-${motif.lesson}-idea` : `idea-${motif.kind}`),
  );
}

function wrongText(t: Translate, exercise: ExerciseView): string {
  const { refutation, punishment, lure, goal, course } = exercise;
  const step = stepOf(exercise);
  if (step) return t(`step-${step}-retry`);
  const isVague = course.kind === "second-try" || (isOwnMistake(exercise) && goal.kind === "safe");
  const missed = t(isVague ? "second-try-missed" : `goal-${goal.kind}-missed`);
  if (punishment) {
    // Where the task was to win, a lost man does not say by itself that the task has failed.
    const wasToWin = !isVague && ["keep-win", "win", "gain"].includes(goal.kind);
    const isUnsaid = wasToWin && punishment.stake !== "game";
    return sentences(causeText(t, punishment), costText(t, punishment), isUnsaid && missed);
  }
  return sentences(
    lure && t(`cause-${lure}`),
    missed,
    refutation && proposalText(t, "coach-reply", refutation),
  );
}

function taskTitle(t: Translate, exercise: ExerciseView, game: GameView): string {
  const { course, goal } = exercise;
  const step = stepOf(exercise);
  if (step) return t(`step-${step}`);
  if (course.kind === "lesson") return t(`goal-${goal.kind}`, goal);
  if (course.kind === "second-try" || goal.kind === "safe") return t("second-try");
  return t(`puzzle-${goal.kind}`, { side: game.player ?? "white" });
}

function taskText(
  t: Translate,
  exercise: ExerciseView,
  game: GameView,
  picked: Point | null,
): string {
  const { goal, quickest, answer, underWay, threat, mistake } = exercise;
  const [step, lesson] = [stepOf(exercise), lessonOf(exercise)];
  if (answer && !step) return proposalText(t, "answer-turn", answer);
  if (game.awaiting === "computer") return t("watch-reply");
  if (game.awaiting === "remove") return sentences(headline(t, game), instruction(t, game, null));
  if (step) return sentences(t(`step-${step}-text`), answer && t("step-shown"));
  if (picked) return instruction(t, game, picked);
  if (mistake) return t("second-try-text", { turn: turnInWords(t, mistake) });
  if (threat) return t("threat-hidden");
  if (underWay) return t("keep-going");
  if (lesson) return t(`lesson-${lesson}-text`);
  if (goal.kind !== "keep-win" || isOwnMistake(exercise)) return instruction(t, game, null);
  return sentences(
    t("puzzle-payoff", { moves: goal.turns }),
    quickest !== null && quickest < goal.turns && t("puzzle-quickest", { moves: quickest }),
  );
}

function slowerText(t: Translate, { refutation }: ExerciseView): string {
  const why = refutation
    ? t("slower-taken-back", { turn: turnInWords(t, refutation) })
    : t("slower-text");
  return sentences(why, t("slower-no-miss"));
}

export function exerciseWords(
  t: Translate,
  exercise: ExerciseView,
  game: GameView,
  picked: Point | null,
): StatusWords {
  const { stage, threat, punishment, isSlower } = exercise;
  const [lesson, notes] = [lessonOf(exercise), scoreNotes(t, exercise)];
  if (stage === "showing") {
    if (threat) return { title: t("threat-shown"), detail: threatText(t, threat) };
    return { title: t(`lesson-${lesson}`), detail: t(`lesson-${lesson}-example`) };
  }
  if (stage === "solved") {
    return { title: t("solved"), detail: solvedText(t, exercise, game), notes, tone: "good" };
  }
  if (isSlower && stage === "wrong") return { title: t("slower"), detail: slowerText(t, exercise) };
  if (stage === "wrong" || punishment) {
    return { title: t("wrong"), detail: wrongText(t, exercise), notes, tone: "bad" };
  }
  return {
    title: taskTitle(t, exercise, game),
    detail: taskText(t, exercise, game, picked),
    notes: stepOf(exercise) ? notesOn(t, game) : notes,
  };
}

function subtitleOf(t: Translate, exercise: ExerciseView, language: string): string {
  const { course, rating, hasRating, stage, streak, day } = exercise;
  if (day) return dateText(day, language);
  if (streak) return t("run-length", { count: streak.length });
  if (stage === "showing" && course.kind === "lesson") return t("tool-example");
  if (course.kind === "lesson") {
    return t("lesson-step", { number: course.index + 1, count: course.count });
  }
  if (course.kind === "second-try") return t("second-try");
  if (isOwnMistake(exercise)) return t("mistake-about");
  if (hasRating) return t("rating", { rating: String(rating) });
  return t(course.kind === "theme" ? "puzzles" : `puzzles-${course.which}-about`);
}

export function exerciseHeading(
  t: Translate,
  exercise: ExerciseView,
  language: string,
): { title: string; subtitle: string } {
  return { title: courseTitle(t, exercise.course), subtitle: subtitleOf(t, exercise, language) };
}

/** A threat's marks would stand on the answer, so it is drawn only while it is played out. */
export function exerciseMarks(view: StudyBoardView, exercise: ExerciseView): Marks {
  const { stage, answer, mistake, keyPoints } = exercise;
  const isAsking = stage === "playing" && !["computer", "remove"].includes(view.game.awaiting);
  if (answer) return { advice: answer };
  if (mistake && isAsking) return { threat: mistake, mills: [] };
  return keyPoints.length > 0 ? { destinations: keyPoints } : threatMarks(view);
}
