/** The work that goes on while the study board is on screen: reviews, values, the table and replies. */

import type { ReviewView, StudyBoardAction, StudyBoardView } from "../../core/bindings";
import { wasOvertaken } from "../../core/refusal";
import type { Basics } from "../basics";
import { linePause, RETRY_MS, replyPause } from "../pace";
import { lacksOwnGames, positionKey, shownStudyBoard } from "./slice";
import type { StudyBoard } from "./studyBoard";

/** The table is a long search, so the positions that the player only steps through get none. */
const TABLE_REST_MS = 150;

/** The core sends only what has changed since the edition that the page has. */
function joined(known: ReviewView | null, news: ReviewView): ReviewView {
  if (!known) return news;
  const { turns, mistakes } = news.unchanged;
  return {
    ...news,
    turns: known.turns.slice(0, turns).concat(news.turns),
    curve: known.curve.slice(0, turns).concat(news.curve),
    mistakes: known.mistakes.slice(0, mistakes).concat(news.mistakes),
  };
}

export function startStudyJobs(basics: Basics, studyBoard: StudyBoard): void {
  const { core, store, commands, surroundings } = basics;
  /** The board as it was when its game was opened. */
  let opened: StudyBoardView | null = null;
  /** What each job was last asked about, so that none is asked for twice. */
  let reviewFor: StudyBoardView | null = null;
  let valuesFor: StudyBoardView | null = null;
  let tableFor: StudyBoardView | null = null;
  let replyFor: StudyBoardView | null = null;

  /** `forget` makes an overtaken job due again. Any other failure would only repeat. */
  function recover(error: unknown, forget: () => void): void {
    if (!wasOvertaken(error)) {
      commands.report(error);
      return;
    }
    surroundings.after(RETRY_MS, () => {
      forget();
      workIfDue();
    });
  }

  /** A reload can leave a proof on the board, which is known as one only once the review is back. */
  function lookAgain(view: StudyBoardView): StudyBoardAction | null {
    const isAtRest = !store.get().board.picked && view.game.awaiting !== "remove";
    const isUnexplained = view.study?.fork !== null && view.study?.proves === null;
    return isAtRest && isUnexplained ? { kind: "go-to", turns: view.game.turns.length } : null;
  }

  function takeReview(review: ReviewView): void {
    store.update({ study: { review } });
    // The last step reads the past games, and may find something to tell the player.
    if (review.complete) {
      commands.refresh();
      studyBoard.act(lookAgain);
    }
    const decisive = review.turned_at;
    if (decisive === null || store.get().board.picked) return;
    // The board goes to the deciding turn, unless the player has looked around, now or before.
    studyBoard.act(({ game, study }) =>
      store.get().study.isUntouched && game.redo.length === 0 && study?.fork === null
        ? { kind: "go-to-game", turns: decisive + 1 }
        : null,
    );
  }

  async function reviewFurther(): Promise<void> {
    const subject = opened;
    reviewFor = subject;
    try {
      const known = store.get().study.review;
      const news = await core.review(known?.edition ?? null);
      if (opened !== subject) return;
      reviewFor = null;
      takeReview(joined(known, news));
    } catch (error) {
      recover(error, () => {
        if (reviewFor === subject) reviewFor = null;
      });
    }
  }

  async function valueTurns(view: StudyBoardView): Promise<void> {
    valuesFor = view;
    try {
      const values = await core.turnValues();
      if (store.get().study.view === view) store.update({ study: { values } });
    } catch (error) {
      recover(error, () => {
        if (valuesFor === view) valuesFor = null;
      });
    }
  }

  async function fetchTable(view: StudyBoardView): Promise<void> {
    try {
      const { table, part } = store.get().study;
      // The past games are read once for each game that is opened.
      const rows = await core.moveTable(!table || lacksOwnGames(table), part === "table");
      if (store.get().study.view !== view) return;
      tableFor = null;
      store.update({ study: { table: { place: positionKey(view), rows } } });
    } catch (error) {
      recover(error, () => {
        if (tableFor === view) tableFor = null;
      });
    }
  }

  function tabulateAfterPause(view: StudyBoardView): void {
    tableFor = view;
    surroundings.after(TABLE_REST_MS, () => {
      if (tableFor !== view) return;
      if (dueForTable() === view) fetchTable(view);
      else tableFor = null;
    });
  }

  /** The board, if its table is wanted and is not there. */
  function dueForTable(): StudyBoardView | null {
    const { showsTable, isWithheld, table, part } = store.get().study;
    const view = shownStudyBoard(store.get());
    if (!view?.study || !showsTable || isWithheld) return null;
    const isThere =
      table?.place === positionKey(view) && !(part === "table" && lacksOwnGames(table));
    return isThere ? null : view;
  }

  function replyAfterPause(view: StudyBoardView): void {
    replyFor = view;
    const { exercise } = view;
    const isLine = exercise?.stage === "showing" || (exercise?.punishment?.moves ?? 0) > 1;
    const pause = isLine ? linePause : replyPause;
    surroundings.after(pause(store.get().settings.chosen, surroundings), () =>
      studyBoard.act((latest) => (latest === view ? { kind: "reply" } : null)),
    );
  }

  function playOnAfterPause(view: StudyBoardView): void {
    replyFor = view;
    const turns = view.game.turns.length + 1;
    surroundings.after(linePause(store.get().settings.chosen, surroundings), () =>
      studyBoard.playOut((latest) =>
        latest === view && !store.get().board.picked ? { kind: "go-to", turns } : null,
      ),
    );
  }

  function workIfDue(): void {
    const state = store.get();
    if (state.study.view?.game.id !== opened?.game.id) opened = state.study.view;
    const view = shownStudyBoard(state);
    if (!view || surroundings.isHidden()) return;
    const { game, study } = view;
    if (study?.turns.length && !state.study.review?.complete && reviewFor !== opened)
      reviewFurther();
    if (study && state.study.showsValues && valuesFor !== view) valueTurns(view);
    if (tableFor !== view && dueForTable()) tabulateAfterPause(view);
    if (replyFor === view) return;
    if (game.awaiting === "computer") replyAfterPause(view);
    else if (state.study.playsOnAt === view.revision && game.redo.length > 0)
      playOnAfterPause(view);
  }

  // Advice that the player declined is asked for again if they want the values, or come back.
  store.subscribe((now, before) => {
    const wantsValues = now.study.showsValues && !before.study.showsValues;
    if (now.study.isWithheld && (wantsValues || !shownStudyBoard(now)))
      store.update({ study: { isWithheld: false } });
    else if (before.study.isWithheld && !now.study.isWithheld)
      [reviewFor, valuesFor, tableFor] = [null, null, null];
  });
  store.subscribe(workIfDue);
  surroundings.onVisibilityChange(workIfDue);
  workIfDue();
}
