import type { VNode } from "preact";
import type { ExerciseView, StudyBoardView } from "../core/bindings";
import { LiveBoard } from "../game/LiveBoard";
import { refusalText } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";
import { type Note, StatusBox } from "../kit/screen/Status";
import { Tool, type ToolProps } from "../kit/screen/Tool";
import type { State } from "../state/store";
import { StudyBoardScreen } from "../study/StudyBoardScreen";
import { exerciseHeading, exerciseMarks, exerciseWords, lessonOf } from "./exercise";

function useTools(exercise: ExerciseView): ToolProps[] {
  const t = useTranslate();
  const { studyBoard, navigation } = useApp();
  const { stage, hasNext, isDecided, mayAnalyse, threat, punishment, streak } = exercise;
  const retry = (): Promise<void> => studyBoard.act({ kind: "retry" });
  const showIdea = (): Promise<void> => studyBoard.act({ kind: "show-idea" });
  if (stage === "showing") {
    return [
      { icon: "rematch", label: t("tool-replay"), onPress: showIdea },
      { icon: "play", label: t("tool-begin"), primary: true, onPress: retry },
    ];
  }
  const isAsking = stage === "playing" && !punishment;
  const again: ToolProps =
    isAsking && (threat || lessonOf(exercise))
      ? { icon: "play", label: t(threat ? "tool-threat" : "tool-example"), onPress: showIdea }
      : {
          icon: "rematch",
          label: t("tool-retry"),
          idle: isAsking,
          primary: stage === "wrong" && !streak?.isOver,
          onPress: retry,
        };
  const isFinished = stage === "solved" || streak?.isOver === true;
  const onward: ToolProps =
    isDecided && !hasNext
      ? { icon: "check", label: t("tool-done"), primary: isFinished, onPress: navigation.close }
      : {
          icon: "forward",
          label: t(streak?.isOver ? "tool-restart" : "tool-next"),
          idle: !hasNext,
          primary: isFinished,
          onPress: studyBoard.nextExercise,
        };
  return [
    again,
    { icon: "bulb", label: t("tool-answer"), onPress: () => studyBoard.act({ kind: "reveal" }) },
    {
      icon: "lens",
      label: t("tool-analyse"),
      idle: !mayAnalyse,
      onPress: () => mayAnalyse && studyBoard.act({ kind: "open-exercise-position" }),
    },
    onward,
  ];
}

interface Props {
  state: State;
  view: StudyBoardView;
  exercise: ExerciseView;
}

export function ExerciseScreen({ state, view, exercise }: Props): VNode {
  const t = useTranslate();
  const { game } = view;
  const tools = useTools(exercise);
  const { picked, refused } = state.board;
  const { notes = [], ...words } = exerciseWords(t, exercise, game, picked);
  // What is said of a wrong move or an example stays in sight, so a refusal goes below it.
  const isAsking = exercise.stage === "playing";
  const below: Note[] =
    refused && !isAsking ? [{ icon: "warning", text: refusalText(t, refused) }] : [];
  return (
    <StudyBoardScreen state={state} kind="exercise" {...exerciseHeading(t, exercise)}>
      <LiveBoard state={state} game={game} {...exerciseMarks(view, exercise)} />
      <StatusBox
        {...words}
        notes={[...below, ...notes]}
        refused={isAsking ? refused : null}
        download={state.browser.downloads.studyBoard}
      />
      <nav class="toolbar" aria-label={t("controls")}>
        {tools.map((tool, place) => (
          <Tool key={place} {...tool} />
        ))}
      </nav>
    </StudyBoardScreen>
  );
}
