/** What the study screen says and marks, from the study board and its review. */

import type { Marks } from "../board/pointMarks";
import type {
  GameView,
  Point,
  Proposal,
  Side,
  StudyBoardView,
  StudyView,
  TurnPoints,
  Value,
  Verdict,
} from "../core/bindings";
import { notesOn, type StatusWords } from "../game/Status";
import type { Translate } from "../i18n/messages";
import { headline, instruction, moveNumber, turnWithPurpose } from "../i18n/wording";
import type { State } from "../state/store";
import { favourite } from "./Graph";

const RANK: Record<Value, number> = { loss: 0, draw: 1, win: 2 };

export function isOnVariation({ game, study }: StudyBoardView): boolean {
  return game.turns.length > (study?.fork ?? Number.POSITIVE_INFINITY);
}

/** The verdict on the turn that has just been shown, if that is one of the game's own. */
export function verdictShown({ review }: State, view: StudyBoardView): Verdict | undefined {
  const isOwn = !isOnVariation(view) && view.game.awaiting !== "remove";
  return isOwn ? review?.turns[view.game.turns.length - 1] : undefined;
}

/** The turn that the status names as better. It gives way to the marks of a player's own ideas. */
export function betterShown(state: State, view: StudyBoardView): Proposal | null {
  if (state.picked || state.showsValues || !verdictShown(state, view)) return null;
  return state.review?.better[view.game.turns.length - 1] ?? null;
}

/** The point that the player would tap next for this turn, if it is still among their choices. */
function nextTap(
  game: GameView,
  picked: Point | null,
  { from, to, removes }: TurnPoints,
): Point | null {
  if (game.awaiting === "remove")
    return game.lastTurn?.from === from && game.lastTurn.to === to ? removes : null;
  if (picked) return from === picked ? to : null;
  return from ?? to;
}

/** For each point that can be tapped, the best that it leads to. */
export function valueMarks(
  { values, picked, showsValues }: State,
  game: GameView,
): Marks["values"] {
  const marks: NonNullable<Marks["values"]> = {};
  for (const { turn, value, exact } of (showsValues && values) || []) {
    const point = nextTap(game, picked, turn);
    if (!point) continue;
    const other = marks[point] ?? { value, exact };
    const best = RANK[other.value] > RANK[value] ? other.value : value;
    // An estimate of another turn from this point might yet be the better one.
    marks[point] = { value: best, exact: exact && other.exact };
  }
  return marks;
}

function standingText(t: Translate, winner: Side | "nobody", exact: boolean): string {
  return t(exact ? "standing-sure" : "standing-likely", { winner });
}

function verdictStatus(t: Translate, state: State, game: GameView, verdict: Verdict): StatusWords {
  const index = game.turns.length - 1;
  const turn = t("numbered-turn", {
    number: moveNumber(game, index),
    side: verdict.side,
    turn: verdict.turn,
  });
  const standing = standingText(t, favourite(verdict), verdict.exact);
  const notes = verdict.out_of_reach
    ? [{ icon: "hourglass", text: t("out-of-reach") } as const]
    : [];
  const { error } = verdict;
  if (!error) return { title: turn, detail: standing, notes };
  const better = turnWithPurpose(t, error.better[0] ?? "", error.merit);
  return {
    title:
      index === state.review?.decided_at
        ? t("slip-decisive", { turn })
        : t("slip", { turn, was: error.was }),
    detail: `${standing} ${t(error.exact ? "better-sure" : "better-likely", { turn: better })}`,
    notes,
    tone: "bad",
  };
}

export function studyStatus(
  t: Translate,
  state: State,
  view: StudyBoardView,
  study: StudyView,
): StatusWords {
  const { game } = view;
  const { review, values, picked } = state;
  const verdict = picked ? undefined : verdictShown(state, view);
  const isAtEnd =
    game.turns.length === study.turns.length &&
    !isOnVariation(view) &&
    game.awaiting !== "remove" &&
    !picked;
  if (study.turns.length > 0 && isAtEnd && !verdict?.error) {
    const ended = { ...game, player: study.player, outcome: study.outcome };
    const progress = review?.complete
      ? t(review.turned_at === null ? "review-undecided" : "review-decided")
      : t("review-working");
    const words = ended.outcome ? `${instruction(t, ended, null)} ${progress}` : progress;
    const notes = verdict ? verdictStatus(t, state, game, verdict).notes : [];
    return { title: headline(t, ended), detail: words, notes };
  }
  if (verdict) return verdictStatus(t, state, game, verdict);
  const best = Object.values(valueMarks({ ...state, picked: null }, game) ?? {}).sort(
    (a, b) => RANK[b.value] - RANK[a.value],
  )[0];
  const winner = best && favourite({ side: game.toMove, value: best.value });
  const isExact = values?.every(({ exact }) => exact) ?? false;
  const standing = winner ? standingText(t, winner, isExact) : "";
  return {
    title: headline(t, game),
    detail: `${standing} ${instruction(t, game, picked)}`.trim(),
    notes: notesOn(t, game),
  };
}
