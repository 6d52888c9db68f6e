/** The words and the marks for a reason, in a review, in an exercise and from the coach alike. */

import type { Marks } from "../../board/marks/pointMarks";
import type {
  ExplanationView,
  GameView,
  MistakeView,
  ReviewView,
  Side,
  StudyBoardView,
} from "../../core/bindings";
import type { Translate } from "../../i18n/messages";
import { moveNumber } from "../../i18n/moves";
import { sentences, turnInWords } from "../../i18n/wording";

function figures({ mills, moves }: ExplanationView): Record<string, string | number> {
  const [mill = "", other = ""] = mills.map((points) => [...points].sort().join("-"));
  return { mill, other, moves };
}

export function isMissedChance({ cause }: ExplanationView): boolean {
  return cause === "missed-man" || cause === "missed-win";
}

export function causeText(t: Translate, why: ExplanationView): string {
  return t(`cause-${why.cause}`, figures(why));
}

/** What is lost, and when. The cause of a missed chance says that already. */
export function costText(t: Translate, why: ExplanationView): string {
  return isMissedChance(why) ? "" : t(`cost-${why.stake}`, figures(why));
}

export function threatText(t: Translate, threat: ExplanationView): string {
  const isAMill = threat.stake === "man" && threat.moves === 1;
  const turn = turnInWords(t, threat.first);
  return t(`threat-${isAMill ? "mill" : threat.stake}`, { ...figures(threat), turn });
}

export function numberedTurn(
  t: Translate,
  game: GameView,
  index: number,
  side: Side,
  turn: string,
): string {
  return t("numbered-turn", { number: moveNumber(game, index), side, turn });
}

export function mistakeTitle(
  t: Translate,
  review: ReviewView,
  game: GameView,
  { index, side, turn: { text }, was, why }: MistakeView,
): string {
  const turn = numberedTurn(t, game, index, side, text);
  if (index === review.turned_at && index === review.decided_at)
    return t("slip-decisive", { turn });
  if (!why || review.turns[index]?.error) return t("slip", { turn, was });
  if (isMissedChance(why)) return t("slip-chance", { turn });
  return t(why.stake === "game" ? "slip-game" : "slip-man", { turn });
}

/** What the better move achieves, which the mistake did not. */
function gainText(t: Translate, review: ReviewView, { index, was, why }: MistakeView): string {
  if (why && isMissedChance(why)) {
    const feat = why.stake === "game" ? "feat-wins-the-game" : "feat-wins-a-man";
    return t(feat, { moves: why.moves });
  }
  const error = review.turns[index]?.error;
  if (error) return error.exact ? t(`purpose-keeps-${was}`) : t("better-likely", { was });
  return t(why?.stake === "man" ? "better-saves-man" : "better-lasts");
}

/** Names the better move, and says why it is better. */
export function betterWords(
  t: Translate,
  review: ReviewView,
  game: GameView,
  mistake: MistakeView,
): { title: string; detail: string } {
  const { index, side, turn, better } = mistake;
  const purpose = better.merit && t(`purpose-${better.merit.kind}`, better.merit);
  // A winning move's purpose is also its gain.
  const reasons = new Set([purpose, gainText(t, review, mistake)]);
  return {
    title: t("better", { turn: numberedTurn(t, game, index, side, better.text) }),
    detail: sentences(...reasons, t("second-try-text", { turn: turnInWords(t, turn) })),
  };
}

/** A line that is yet to be played: its first move, and the mills that it is about. */
export function lineMarks({ first, mills }: ExplanationView): Marks {
  return { threat: first, mills };
}

/** What the last move of a line threatens. */
export function threatMarks({ threats }: StudyBoardView): Marks {
  return { mills: threats.map(({ mill }) => mill), gaps: threats.map(({ gap }) => gap) };
}
