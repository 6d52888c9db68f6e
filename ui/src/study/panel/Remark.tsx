import type { VNode } from "preact";
import { useTranslate } from "../../kit/context";
import { StatusBox } from "../../kit/screen/Status";
import type { ToolProps } from "../../kit/screen/Tool";
import { withNotes } from "../../notebook/status";
import { type StudyProps, studyStatus } from "../study";

interface Props extends StudyProps {
  actions: readonly ToolProps[];
  /** The list of moves is in view, and has the comment. */
  isBesideMoves: boolean;
  isRoomy: boolean;
}

/** What there is to say of the position, and what can be done about it. */
export function Remark({ state, view, study, actions, isBesideMoves, isRoomy }: Props): VNode {
  const t = useTranslate();
  const { comment } = study.notes;
  const notes = isBesideMoves ? { ...study.notes, comment: "", mark: null } : study.notes;
  const words = studyStatus(t, state, view, study, isRoomy);
  const offered = actions.filter(({ idle }) => !idle);
  return (
    <div class={offered.length === 1 ? "remark one-action" : "remark"}>
      <StatusBox
        {...withNotes(t, state, view, { ...study, notes }, words)}
        refused={state.board.refused}
        download={state.browser.downloads.studyBoard}
      />
      {offered.length > 0 && (
        <div class="remark-actions">
          {offered.map(({ label, primary, onPress }, place) => (
            <button
              key={place}
              type="button"
              class={primary ? "button primary" : "button"}
              onClick={onPress}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      <p class="spoken" aria-live="polite">
        {isBesideMoves && comment}
      </p>
    </div>
  );
}
