import type { VNode } from "preact";
import type { State } from "../state/store";
import { ExerciseScreen } from "./ExerciseScreen";
import { StudyScreen } from "./StudyScreen";

// Its sheets load with it.
export { MoveTable } from "../notebook/MoveTable";
export { Notes } from "../notebook/Notes";
export { OpenedFile } from "../notebook/OpenedFile";
export { StudyMenu } from "./StudyMenu";
export { Summary } from "./Summary";

export function StudyBoard({ state }: { state: State }): VNode | null {
  const view = state.studyBoard;
  if (view?.study) return <StudyScreen state={state} view={view} study={view.study} />;
  if (view?.exercise) return <ExerciseScreen state={state} view={view} exercise={view.exercise} />;
  return null;
}
