import type { VNode } from "preact";
import type { State } from "../state/store";
import { ExerciseScreen } from "./ExerciseScreen";
import { StudyScreen } from "./StudyScreen";

export function StudyBoard({ state }: { state: State }): VNode | null {
  const view = state.studyBoard;
  if (view?.study) return <StudyScreen state={state} view={view} study={view.study} />;
  if (view?.exercise)
    return <ExerciseScreen state={state} game={view.game} exercise={view.exercise} />;
  return null;
}
