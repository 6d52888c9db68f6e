import type { StudyBoardView, StudyView } from "../core/bindings";
import type { Translate } from "../i18n/messages";
import { noticeWords, sentences } from "../i18n/wording";
import type { Note, StatusWords } from "../kit/screen/Status";
import type { State } from "../state/store";
import { studyTrouble } from "../state/troubles";

/** Adds what the notebook has to say. A comment takes the place of routine words. */
export function withNotes(
  t: Translate,
  state: State,
  { game }: StudyBoardView,
  { notes, isGuess }: StudyView,
  words: StatusWords,
): StatusWords {
  const trouble = studyTrouble(state);
  const added: Note[] = [];
  if (trouble) added.push({ icon: "warning", text: noticeWords(t, trouble).title });
  if (isGuess) {
    const variant = t(`variant-${game.setup.rules.variant}`);
    added.push({ icon: "dice", text: t("variant-guessed", { variant }) });
  }
  const isMidMove = state.board.picked !== null || game.awaiting === "remove";
  const turn = game.turns[game.turns.length - 1] ?? "";
  const isInTitle = words.title.endsWith(turn);
  const marked = notes.mark && !isInTitle && turn + notes.mark;
  const usual = (words.tone || !notes.comment) && words.detail;
  return {
    ...words,
    title: words.title + ((isInTitle && notes.mark) || ""),
    detail: isMidMove ? words.detail : sentences(marked, notes.comment, usual),
    notes: [...added, ...(words.notes ?? [])],
  };
}
