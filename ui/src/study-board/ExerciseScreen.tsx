import type { VNode } from "preact";
import { useApp, useTranslate } from "../context";
import type { ExerciseView, GameView, Point } from "../core/bindings";
import { LiveBoard } from "../game/LiveBoard";
import { notesOn, StatusBox, type StatusWords } from "../game/Status";
import { Tool } from "../game/Toolbar";
import type { Translate } from "../i18n/messages";
import { instruction, proposalText } from "../i18n/wording";
import type { State } from "../state/store";
import { StudyBoardScreen } from "./StudyBoardScreen";

/** The first game's steps each have their own words. */
function stepOf({ course, name }: ExerciseView): string | null {
  return course.kind === "lesson" && course.lesson === "first-game" ? name : null;
}

function solvedWords(t: Translate, exercise: ExerciseView): StatusWords {
  const { course, theme, ratingChange, hasNext } = exercise;
  const step = stepOf(exercise);
  const title = t("solved");
  if (step) return { title, detail: t(`step-${step}-done`), tone: "good" };
  if (course.kind === "lesson")
    return { title, detail: t(hasNext ? "lesson-go-on" : "lesson-finished"), tone: "good" };
  const lesson = theme ? t("puzzle-theme", { lesson: t(`lesson-${theme}`) }) : t("mistake-mended");
  const change = `${ratingChange > 0 ? "+" : "−"}${Math.abs(ratingChange)}`;
  const notes = ratingChange
    ? [{ icon: "chart", text: t("rating-change", { change }) } as const]
    : [];
  return { title, detail: lesson, notes, tone: "good" };
}

function wrongWords(t: Translate, exercise: ExerciseView): StatusWords {
  const { refutation, goal } = exercise;
  const step = stepOf(exercise);
  const reply = refutation ? t("wrong-reply", { turn: proposalText(t, refutation) }) : "";
  const detail = step ? t(`step-${step}-retry`) : `${reply} ${t(`goal-${goal.kind}-missed`)}`;
  return { title: t("wrong"), detail: detail.trim(), tone: "bad" };
}

function taskWords(
  t: Translate,
  exercise: ExerciseView,
  game: GameView,
  picked: Point | null,
): StatusWords {
  const { course, goal, answer, underWay } = exercise;
  const step = stepOf(exercise);
  const task =
    course.kind === "lesson"
      ? t(`goal-${goal.kind}`, goal)
      : t(`puzzle-${goal.kind}`, { side: game.player ?? "white" });
  const title = step ? t(`step-${step}`) : task;
  if (answer) return { title, detail: t("answer-turn", { turn: proposalText(t, answer) }) };
  if (step) return { title, detail: t(`step-${step}-text`), notes: notesOn(t, game) };
  if (game.awaiting !== "computer" && game.awaiting !== "remove" && !picked) {
    if (underWay) return { title, detail: t("keep-going") };
    if (course.kind === "lesson") return { title, detail: t(`lesson-${course.lesson}-text`) };
  }
  return { title, detail: instruction(t, game, picked) };
}

function heading(
  t: Translate,
  { course, rating }: ExerciseView,
): { title: string; subtitle: string } {
  if (course.kind === "lesson") {
    const subtitle = t("lesson-step", { number: course.index + 1, count: course.count });
    return { title: t(`lesson-${course.lesson}`), subtitle };
  }
  const subtitle =
    course.which === "mistake" ? t("mistake-about") : t("rating", { rating: String(rating) });
  return { title: t(`puzzles-${course.which}`), subtitle };
}

interface Props {
  state: State;
  game: GameView;
  exercise: ExerciseView;
}

export function ExerciseScreen({ state, game, exercise }: Props): VNode {
  const t = useTranslate();
  const { studyBoard, navigation } = useApp();
  const { stage, hasNext } = exercise;
  const words = {
    playing: () => taskWords(t, exercise, game, state.picked),
    wrong: () => wrongWords(t, exercise),
    solved: () => solvedWords(t, exercise),
  }[stage]();
  return (
    <StudyBoardScreen state={state} kind="exercise" {...heading(t, exercise)}>
      <LiveBoard state={state} game={game} advice={exercise.answer} />
      <StatusBox {...words} refused={stage === "playing" ? state.refused : null} />
      <nav class="toolbar" aria-label={t("controls")}>
        <Tool
          icon="rematch"
          label={t("tool-retry")}
          idle={stage === "playing"}
          primary={stage === "wrong"}
          onPress={() => studyBoard.act({ kind: "retry" })}
        />
        <Tool
          icon="bulb"
          label={t("tool-answer")}
          onPress={() => studyBoard.act({ kind: "reveal" })}
        />
        <Tool
          icon="lens"
          label={t("tool-analyse")}
          idle={stage === "playing"}
          onPress={() => stage !== "playing" && studyBoard.act({ kind: "open-exercise-position" })}
        />
        {stage === "solved" && !hasNext ? (
          <Tool icon="check" label={t("tool-done")} primary onPress={navigation.close} />
        ) : (
          <Tool
            icon="forward"
            label={t("tool-next")}
            idle={stage !== "solved"}
            primary={stage === "solved"}
            onPress={studyBoard.nextExercise}
          />
        )}
      </nav>
    </StudyBoardScreen>
  );
}
