/** What the coach says and marks. */

import type { Marks } from "../board/marks/pointMarks";
import type { GameView, TurnPoints, Warning } from "../core/bindings";
import type { Translate } from "../i18n/messages";
import { proposalText, quietMoves, sentences, turnInWords } from "../i18n/wording";
import type { StatusWords } from "../kit/screen/Status";
import { causeText, costText, isMissedChance, lineMarks } from "../study/review/reasons";

function warningTitle(t: Translate, { was, exact, falls, why, ends }: Warning): string {
  if (ends) return t(ends.winner ? "coach-loses-now" : "coach-allows-draw");
  if (falls || !why) return t(exact ? "coach-sure" : "coach-likely", { was });
  if (isMissedChance(why)) return t("coach-slip-chance");
  return t(why.stake === "game" ? "coach-slip-game" : "coach-slip-man");
}

function replyText(t: Translate, { reply, threats, ends }: Warning): string {
  const [turn, other = turn] = threats.map(({ first }) => turnInWords(t, first));
  if (reply && turn && other) {
    const areDouble = threats.every(({ cause, moves }) => cause === "double-threat" && moves === 2);
    const names = { reply: turnInWords(t, reply), count: threats.length, turn, other };
    return t(areDouble ? "coach-reply-double-threat" : "coach-reply-threat", names);
  }
  return sentences(!ends && t("cause-too-deep"), reply && proposalText(t, "coach-reply", reply));
}

export function warningWords(t: Translate, warning: Warning, game: GameView): StatusWords {
  const { exact, why, reply, ends } = warning;
  if (ends && !reply) {
    const detail = t(exact ? "coach-win-left" : "coach-win-left-likely");
    const title = t("coach-draws", { reason: ends.reason, moves: quietMoves(game) });
    return { title, detail, tone: "bad" };
  }
  const reason = why ? sentences(causeText(t, why), costText(t, why)) : replyText(t, warning);
  return {
    title: warningTitle(t, warning),
    detail: sentences(reason, t("coach-choice")),
    tone: "bad",
  };
}

/** A missed chance is left for the player to find. */
export function warningMarks({ why, reply, threats }: Warning, heldMove: TurnPoints | null): Marks {
  if (why) return isMissedChance(why) ? {} : lineMarks(why);
  return { threat: reply ?? heldMove, mills: threats.flatMap(({ mills }) => mills) };
}
