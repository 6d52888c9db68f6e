import type { VNode } from "preact";
import { isWonHere } from "../../core/outcome";
import { linkInstruction, linkNotes, meetsNewRules } from "../../friends/byLink";
import { RulesBanner } from "../../friends/RulesBanner";
import type { Translate } from "../../i18n/messages";
import { headline, instruction, proposalText, sentences } from "../../i18n/wording";
import { useTranslate } from "../../kit/context";
import { type Note, notesOn, StatusBox, type StatusWords } from "../../kit/screen/Status";
import { NoticeBanner } from "../../shell/NoticeBanner";
import { earlierBoard, showsResult } from "../../state/game/slice";
import type { State } from "../../state/store";
import { troubles } from "../../state/troubles";
import { lookBackWords } from "../moves/lookBack";
import type { Coach } from "../useCoach";
import { hasOffer, LookBackButtons, OfferButtons } from "./Answers";
import { ClimbRow, climbHeadline } from "./Climb";
import { Confetti, countingNotes, ResultButtons, TurningBoard, TurningWords } from "./Result";
import { Toolbar } from "./Toolbar";
import { Welcome } from "./Welcome";

function offerNotes(t: Translate, { view: { game } }: State): Note[] {
  return game.resignation === "offered" ? [{ icon: "flag", text: t("note-resigns") }] : [];
}

/** Whose turn it is and what to do; or advice; or the result. */
function statusWords(t: Translate, state: State, coach: Coach | null): StatusWords {
  const { hint, warning, heldMove } = state.game;
  const { picked } = state.board;
  const { game, welcome } = state.view;
  if (warning && coach) return coach.warningWords(t, warning, game);
  const sending = game.outcome ? null : linkInstruction(t, state);
  const advice = hint ? proposalText(t, "hint-turn", hint) : sending;
  const detail =
    heldMove || warning ? t("coach-checking") : (advice ?? instruction(t, game, picked));
  return {
    title: climbHeadline(t, state.view) ?? headline(t, game),
    detail: sentences(detail, welcome && !advice && game.solvedAs === "nine" && t("aim")),
    notes: [
      ...offerNotes(t, state),
      ...notesOn(t, game),
      ...linkNotes(t, state),
      ...countingNotes(t, state),
    ],
  };
}

function buttonsOf(state: State): VNode {
  const { earlier, warning, heldMove } = state.game;
  const { game } = state.view;
  if (earlier) return <LookBackButtons earlier={earlier} />;
  if (showsResult(state)) return <ResultButtons state={state} />;
  if (hasOffer(game) && !warning && !heldMove) return <OfferButtons isDraw={game.link !== null} />;
  return <Toolbar state={state} />;
}

/**
 * The status and the buttons under the thumb. At the end they become the result's card, in which
 * the status stays the same element, so that a screen reader goes on listening to it.
 */
export function Dock({ state, coach }: { state: State; coach: Coach | null }): VNode {
  const t = useTranslate();
  const { view, browser } = state;
  const { finale, warning } = state.game;
  const { refused } = state.board;
  const notices = troubles(state);
  // A glimpse leaves the card up, or the list would move from under the pointer.
  const isCard = showsResult(state) && !state.game.earlier;
  const earlier = isCard ? null : earlierBoard(state.game);
  const isInvited = meetsNewRules(view.game) && notices.length === 0;
  const welcomes = view.welcome && notices.length === 0 && !isInvited;
  const isWon = isCard && isWonHere(view.game);
  // The card says as much already.
  const isNeedless = warning || (refused?.kind === "illegal" && view.game.outcome);
  const stage = isCard ? `result${isWon ? " won" : ""}${finale ? " fresh" : ""}` : "";
  const extra = welcomes ? " welcomes" : isInvited || notices.length > 0 ? " has-banner" : "";
  return (
    <div class={`dock ${finale === "board" ? "hushed" : stage}${extra}`}>
      {isCard && notices.length === 0 && <ClimbRow state={state} />}
      <StatusBox
        {...(earlier ? lookBackWords(t, state, earlier) : statusWords(t, state, coach))}
        refused={isNeedless ? null : refused}
        download={view.game.outcome || earlier ? undefined : browser.downloads.game}
      >
        {isCard && <TurningWords state={state} />}
      </StatusBox>
      {isCard && <TurningBoard state={state} />}
      {isInvited && <RulesBanner game={view.game} />}
      {welcomes ? <Welcome /> : <NoticeBanner notices={notices} />}
      {buttonsOf(state)}
      {isWon && finale && <Confetti />}
    </div>
  );
}
