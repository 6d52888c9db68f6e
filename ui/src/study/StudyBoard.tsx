import type { VNode } from "preact";
import { ExerciseScreen } from "../learn/ExerciseScreen";
import type { State } from "../state/store";
import { StudyScreen } from "./StudyScreen";

export function StudyBoard({ state }: { state: State }): VNode | null {
  const view = state.study.view;
  if (view?.study) return <StudyScreen state={state} view={view} study={view.study} />;
  if (view?.exercise) return <ExerciseScreen state={state} view={view} exercise={view.exercise} />;
  return null;
}
