/** What the study screen says and marks, from the study board and its review. */

import type { Marks } from "../board/marks/pointMarks";
import type {
  ExplanationView,
  GameView,
  MistakeView,
  Point,
  ReviewView,
  Side,
  StudyBoardView,
  StudyView,
  TurnPoints,
  Value,
  Verdict,
} from "../core/bindings";
import type { Translate } from "../i18n/messages";
import {
  headline,
  instruction,
  opponentOf,
  proposalText,
  roleOf,
  sentences,
} from "../i18n/wording";
import { type Note, notesOn, type StatusWords } from "../kit/screen/Status";
import type { State } from "../state/store";
import { isOnVariation, type StudyState, shownValues } from "../state/study/slice";
import {
  betterWords,
  causeText,
  costText,
  isMissedChance,
  lineMarks,
  mistakeTitle,
  numberedTurn,
  threatMarks,
} from "./review/reasons";

export interface StudyProps {
  state: State;
  view: StudyBoardView;
  study: StudyView;
}

const RANK: Record<Value, number> = { loss: 0, draw: 1, win: 2 };

/** Who stands to win after a turn. */
function favourite({ side, value }: Pick<Verdict, "side" | "value">): Side | "nobody" {
  if (value === "draw") return "nobody";
  return value === "win" ? side : opponentOf(side);
}

/** The index of the turn that has just been shown, if that is one of the game's own. */
export function indexShown(view: StudyBoardView): number {
  const isOwn = !isOnVariation(view) && view.game.awaiting !== "remove";
  return isOwn ? view.game.turns.length - 1 : -1;
}

/** The mistake whose reason is being played out, or else the one that has just been shown. */
export function mistakeShown(
  { review }: StudyState,
  view: StudyBoardView,
): MistakeView | undefined {
  const shown = view.study?.proves ?? indexShown(view);
  return review?.mistakes.find(({ index }) => index === shown);
}

/** The mistake whose better move has just been played in its place. */
function mistakeMended({ review }: StudyState, view: StudyBoardView): MistakeView | undefined {
  const { game, study } = view;
  const last = game.turns.length - 1;
  if (study?.fork !== last || study.proves !== null || game.awaiting === "remove") return undefined;
  return review?.mistakes.find(
    ({ index, better }) => index === last && better.text === game.turns[last],
  );
}

/** The review's signs for the moves of the main line, by their ids. */
export function slipMarks(review: ReviewView | null, { notes }: StudyView): Map<number, string> {
  const mainLine = notes.lines.flatMap((line) => (line.depth === 0 ? line.moves : []));
  const slips = new Map<number, string>();
  for (const { index } of review?.mistakes ?? []) {
    const move = mainLine[index];
    if (move) slips.set(move.id, index === review?.turned_at ? "??" : "?");
  }
  return slips;
}

/** The mistake after the position on the board or, past the last, the first. */
export function nextMistake({ review }: StudyState, view: StudyBoardView): MistakeView | undefined {
  const at = Math.min(view.game.turns.length, (view.study?.fork ?? Number.POSITIVE_INFINITY) + 1);
  return review?.mistakes.find(({ index }) => index >= at) ?? review?.mistakes[0];
}

/** A mistake's reason. It gives way to the marks of a player's own ideas. */
export function reasonMarks(state: State, view: StudyBoardView): Marks {
  if (state.board.picked || state.study.showsValues) return {};
  // Nothing else is to draw the eye from a reason.
  const quiet: Marks = { vacant: [], movable: [] };
  const mended = mistakeMended(state.study, view);
  if (mended) return { ...quiet, advice: mended.better };
  const mistake = mistakeShown(state.study, view);
  // A missed chance is not drawn, as that would give the better move away.
  const isAhead = mistake?.why && mistake.why.side !== mistake.side;
  const isAtMistake = view.game.turns.length - 1 === mistake?.index;
  const marks = isAhead && isAtMistake && mistake.why ? lineMarks(mistake.why) : threatMarks(view);
  return mistake ? { ...quiet, ...marks } : marks;
}

/** The points that the player could tap next for this turn, if it is still among their choices. */
function nextTaps(
  game: GameView,
  picked: Point | null,
  { from, to, removes }: TurnPoints,
): Point[] {
  const soFar = game.awaiting === "remove" ? game.lastTurn : null;
  const takeable = removes.filter((point) => game.legal.removals.includes(point));
  if (soFar) {
    const goesOn = soFar.removes.every((point) => removes.includes(point));
    return soFar.from === from && soFar.to === to && goesOn ? takeable : [];
  }
  if (!to) return takeable;
  if (picked) return from === picked ? [to] : [];
  return [from ?? to];
}

/** For each point that can be tapped, the best that it leads to. */
export function valueMarks(
  values: StudyState["values"],
  game: GameView,
  picked: Point | null,
): Marks["values"] {
  const marks: NonNullable<Marks["values"]> = {};
  for (const { turn, value, exact } of values ?? []) {
    for (const point of nextTaps(game, picked, turn)) {
      const other = marks[point] ?? { value, exact };
      const best = RANK[other.value] > RANK[value] ? other.value : value;
      // An estimate of another turn from this point might yet be the better one.
      marks[point] = { value: best, exact: exact && other.exact };
    }
  }
  return marks;
}

function standingText(t: Translate, game: GameView, side: Side | "nobody", exact: boolean): string {
  const winner = side === "nobody" ? side : roleOf(game, side);
  return t(exact ? "standing-sure" : "standing-likely", { winner });
}

function reachNotes(t: Translate, verdict: Verdict | undefined): Note[] {
  return verdict?.out_of_reach ? [{ icon: "hourglass", text: t("out-of-reach") }] : [];
}

function mistakeStatus(
  t: Translate,
  review: ReviewView,
  game: GameView,
  mistake: MistakeView,
  isRoomy: boolean,
): StatusWords {
  const { why, index, isVisible } = mistake;
  const verdict = review.turns[index];
  const sight = isVisible ? "plain" : why ? "hard" : "none";
  const sightNotes: Note[] = isRoomy ? [{ icon: "lens", text: t(`sight-${sight}`) }] : [];
  const standing = verdict?.error && standingText(t, game, favourite(verdict), verdict.exact);
  const cost = why ? costText(t, why) : "";
  return {
    title: mistakeTitle(t, review, game, mistake),
    // A lost game is proved, so it needs no estimate beside it.
    detail: why
      ? sentences(causeText(t, why), (why.stake === "game" && cost) || standing || cost)
      : sentences(t("cause-too-deep"), t("cause-play-on"), standing),
    notes: [...sightNotes, ...reachNotes(t, verdict)],
    tone: "bad",
  };
}

/** What is said while a reason is played out, and at its end. */
function proofStatus(
  t: Translate,
  title: string,
  game: GameView,
  why: ExplanationView,
): StatusWords {
  if (game.redo.length > 0) {
    return { title, detail: sentences(causeText(t, why), costText(t, why)), tone: "bad" };
  }
  const ending = game.outcome && instruction(t, game, null);
  const onlyMove = isMissedChance(why)
    ? causeText(t, why)
    : proposalText(t, "coach-reply", why.first);
  return {
    title: game.outcome ? headline(t, game) : t("proof-man", { side: why.side }),
    detail: sentences(ending, why.moves > 1 && t("proof-forced")) || onlyMove,
  };
}

export function studyStatus(
  t: Translate,
  state: State,
  view: StudyBoardView,
  study: StudyView,
  isRoomy: boolean,
): StatusWords {
  // In the player's own game, the sides are "you" and the computer.
  const game = { ...view.game, player: study.player };
  const { review, values } = state.study;
  const { picked } = state.board;
  const verdict = picked ? undefined : review?.turns[indexShown(view)];
  const mistake = picked ? undefined : mistakeShown(state.study, view);
  if (review && mistake) {
    const words = mistakeStatus(t, review, game, mistake, isRoomy);
    const why = study.proves !== null && mistake.why;
    return why ? proofStatus(t, words.title, game, why) : words;
  }
  const mended = picked ? undefined : mistakeMended(state.study, view);
  if (review && mended) return { ...betterWords(t, review, game, mended), tone: "good" };
  const isAtEnd =
    game.turns.length === study.turns.length &&
    !isOnVariation(view) &&
    game.awaiting !== "remove" &&
    !picked;
  if (study.turns.length > 0 && isAtEnd) {
    const ended = { ...game, outcome: study.outcome };
    const detail = ended.outcome && study.isReasonKnown ? instruction(t, ended, null) : "";
    return { title: headline(t, ended), detail, notes: reachNotes(t, verdict) };
  }
  if (verdict) {
    return {
      title: numberedTurn(t, game, indexShown(view), verdict.side, verdict.turn),
      detail: standingText(t, game, favourite(verdict), verdict.exact),
      notes: reachNotes(t, verdict),
    };
  }
  const best = Object.values(valueMarks(shownValues(state.study), game, null) ?? {}).sort(
    (a, b) => RANK[b.value] - RANK[a.value],
  )[0];
  const winner = best && favourite({ side: game.toMove, value: best.value });
  const isExact = values?.every(({ exact }) => exact) ?? false;
  const standing = winner ? standingText(t, game, winner, isExact) : "";
  return {
    title: headline(t, view.game),
    detail: sentences(standing, instruction(t, view.game, picked)),
    notes: notesOn(t, game),
  };
}
