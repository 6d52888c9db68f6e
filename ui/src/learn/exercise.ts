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

/** The lesson, if it is one with an example. The first game's steps each have their own words. */
export function lessonOf({ course }: ExerciseView): Lesson | null {
  return course.kind === "lesson" && course.lesson !== "first-game" ? course.lesson : null;
}

function stepOf(exercise: ExerciseView): string | null {
  return lessonOf(exercise) ? null : exercise.name;
}

/** It comes from a game of the player's, so it promises no payoff. */
function isOwnMistake({ course }: ExerciseView): boolean {
  return course.kind === "second-try" || (course.kind === "puzzle" && course.which === "mistake");
}

/** The player's last move, and the man that it or its reply took. */
function whatHappened(
  { played, lastTurn }: GameView,
  { refutation }: ExerciseView,
): Record<string, string> {
  const own = played[played.length - (refutation ? 2 : 1)];
  return { to: own?.to ?? "", taken: lastTurn?.removed ?? "" };
}

function scoreNotes(t: Translate, { ratingChange, streak }: ExerciseView): Note[] {
  const over = streak?.isOver ? [t("run-over"), t("run-best", { count: streak.best })] : [];
  const texts = ratingChange ? [t("rating-change", { change: signed(ratingChange) })] : over;
  return texts.map((text, index) => ({ icon: index === 0 ? "chart" : "crown", text }));
}

function solvedText(t: Translate, exercise: ExerciseView, game: GameView): string {
  const { motif, goal, hasNext } = exercise;
  const [step, lesson] = [stepOf(exercise), lessonOf(exercise)];
  if (step) return t(`step-${step}-done`, whatHappened(game, exercise));
  if (lesson) return sentences(t(`lesson-${lesson}-idea`), !hasNext && t("lesson-finished"));
  if (!motif) return t("mistake-mended");
  const gain = game.outcome ? "game" : "man";
  return sentences(
    t(`solved-${goal.kind === "keep-win" ? gain : "draw"}`),
    t(motif.kind === "taught" ? `lesson-${motif.lesson}-idea` : `idea-${motif.kind}`),
  );
}

function wrongText(t: Translate, exercise: ExerciseView, game: GameView): string {
  const { refutation, punishment, lure, goal, course } = exercise;
  const step = stepOf(exercise);
  if (step) return t(`step-${step}-retry`, whatHappened(game, exercise));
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
  if (answer) return proposalText(t, "answer-turn", answer);
  if (game.awaiting === "computer") return t("watch-reply");
  if (game.awaiting === "remove") return sentences(headline(t, game), instruction(t, game, null));
  if (step) return t(`step-${step}-text`);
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
    return { title: t("wrong"), detail: wrongText(t, exercise, game), notes, tone: "bad" };
  }
  return {
    title: taskTitle(t, exercise, game),
    detail: taskText(t, exercise, game, picked),
    notes: stepOf(exercise) ? notesOn(t, game) : notes,
  };
}

export function exerciseHeading(
  t: Translate,
  { course, rating, stage, streak }: ExerciseView,
): { title: string; subtitle: string } {
  const yourRating = t("rating", { rating: String(rating) });
  switch (course.kind) {
    case "lesson": {
      const step = t("lesson-step", { number: course.index + 1, count: course.count });
      const subtitle = stage === "showing" ? t("tool-example") : step;
      return { title: t(`lesson-${course.lesson}`), subtitle };
    }
    case "theme":
      return { title: t(`lesson-${course.lesson}`), subtitle: yourRating };
    case "second-try":
      return { title: t("review"), subtitle: t("second-try") };
    case "puzzle": {
      const about = course.which === "mistake" ? t("mistake-about") : yourRating;
      const subtitle = streak ? t("run-length", { count: streak.length }) : about;
      return { title: t(`puzzles-${course.which}`), subtitle };
    }
  }
}

/** A threat's marks would stand on the answer, so it is drawn only while it is played out. */
export function exerciseMarks(view: StudyBoardView, exercise: ExerciseView): Marks {
  const { stage, answer, mistake, keyPoints } = exercise;
  const isAsking = stage === "playing" && !["computer", "remove"].includes(view.game.awaiting);
  if (answer) return { advice: answer };
  if (mistake && isAsking) return { threat: mistake, mills: [] };
  return keyPoints.length > 0 ? { destinations: keyPoints } : threatMarks(view);
}
