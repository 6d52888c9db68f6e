/** The parts of the result's card. */

import type { VNode } from "preact";
import { Thumbnail } from "../board/Thumbnail";
import { useApp, useTranslate } from "../context";
import type { Translate } from "../i18n/messages";
import { moveNumber, roleOf, signed } from "../i18n/wording";
import type { State } from "../state/store";
import { Phrase } from "./Phrase";
import type { Note } from "./Status";

const CONFETTI = 26;

function turningText(t: Translate, { view: { game }, turningPoint, downloads }: State): string {
  if (game.turns.length === 0 || turningPoint === "unknown") return "";
  if (turningPoint === "none") return t("review-undecided");
  if (!turningPoint) {
    const download = downloads.game;
    return download ? t(`download-${download.kind}`, download) : t("review-working");
  }
  const { index, side, turn } = turningPoint;
  return t("turned", { number: moveNumber(game, index), who: roleOf(game, side), turn: turn.text });
}

/** What the game did to the player's rating. The line is there while that is read, so nothing jumps. */
export function ratingNotes(t: Translate, { view: { game }, standing }: State): Note[] {
  // A note on the first ending takes this one's place.
  if (!game.outcome || !game.against || game.outcome.winner !== game.counted?.winner) return [];
  const note = (text: string): Note[] => [{ icon: "chart", text }];
  if (!standing) return note("");
  const { rating, change, provisional, games } = standing;
  if (change === null) return note(t("unrated"));
  const figures = { rating: `${rating}`, change: signed(change) };
  // Before the first game there is only a guess, and a change from that would mean nothing.
  if (games === 1) return note(t("rating-first", figures));
  return note(t(provisional ? "rating-after-provisional" : "rating-after", figures));
}

export function TurningWords({ state }: { state: State }): VNode {
  return (
    <p class="turning" aria-live="polite">
      <Phrase text={turningText(useTranslate(), state)} />
    </p>
  );
}

/** The move that the words name. The board itself keeps the last position. */
export function TurningBoard({ state: { view, turningPoint } }: { state: State }): VNode | null {
  if (!turningPoint || typeof turningPoint === "string") return null;
  return <Thumbnail board={view.game.board} men={turningPoint.men} played={turningPoint.turn} />;
}

export function ResultButtons(): VNode {
  const t = useTranslate();
  const { game, studyBoard } = useApp();
  return (
    <div class="result-buttons">
      <button type="button" class="button" onClick={studyBoard.reviewCurrentGame}>
        {t("review")}
      </button>
      <button type="button" class="button primary" onClick={game.rematch}>
        {t("rematch")}
      </button>
    </div>
  );
}

/** Slivers that fly up from the card in a fan. */
export function Confetti(): VNode {
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI }, (_, index) => (
        <i
          key={index}
          style={{ "--across": (2 * index) / (CONFETTI - 1) - 1, "--up": ((index * 7) % 11) / 10 }}
        />
      ))}
    </div>
  );
}
