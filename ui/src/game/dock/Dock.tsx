import type { VNode } from "preact";
import { isWonHere } from "../../core/outcome";
import { linkInstruction, linkNotes } from "../../friends/byLink";
import type { Translate } from "../../i18n/messages";
import { headline, instruction, proposalText } from "../../i18n/wording";
import { useTranslate } from "../../kit/context";
import { notesOn, StatusBox, type StatusWords } from "../../kit/screen/Status";
import { showsResult } from "../../state/game/slice";
import type { State } from "../../state/store";
import { warningWords } from "../coach";
import { Confetti, countingNotes, ResultButtons, TurningBoard, TurningWords } from "./Result";
import { Toolbar } from "./Toolbar";

/** Whose turn it is and what to do; or advice; or the result. */
function statusWords(t: Translate, state: State): StatusWords {
  const { hint, warning, heldMove } = state.game;
  const { picked } = state.board;
  const { game } = state.view;
  if (warning) return warningWords(t, warning, game.setup.rules);
  const sending = game.outcome ? null : linkInstruction(t, state);
  const advice = hint ? proposalText(t, "hint-turn", hint) : sending;
  const detail = heldMove ? t("coach-checking") : (advice ?? instruction(t, game, picked));
  return {
    title: headline(t, game),
    detail,
    notes: [...notesOn(t, game), ...linkNotes(t, state), ...countingNotes(t, state)],
  };
}

/**
 * The status and the buttons under the thumb. At the end they become the result's card, in which
 * the status stays the same element, so that a screen reader goes on listening to it.
 */
export function Dock({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { view, browser } = state;
  const { finale, warning } = state.game;
  const { refused } = state.board;
  const isCard = showsResult(state);
  const isWon = isCard && isWonHere(view.game);
  // The card says as much already.
  const isNeedless = warning || (refused?.kind === "illegal" && view.game.outcome);
  const stage = isCard ? `result${isWon ? " won" : ""}${finale ? " fresh" : ""}` : "";
  return (
    <div class={`dock ${finale === "board" ? "hushed" : stage}`}>
      <StatusBox
        {...statusWords(t, state)}
        refused={isNeedless ? null : refused}
        download={view.game.outcome ? undefined : browser.downloads.game}
      >
        {isCard && <TurningWords state={state} />}
      </StatusBox>
      {isCard && <TurningBoard state={state} />}
      {isCard ? <ResultButtons state={state} /> : <Toolbar state={state} />}
      {isWon && finale && <Confetti />}
    </div>
  );
}
