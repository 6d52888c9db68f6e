/** Asks for the computer's turn whenever it is due, the page is on screen and no question is open. */

import { wasOvertaken } from "../../core/refusal";
import type { Basics } from "../basics";
import { replyPause, thinkingTime } from "../pace";
import { isGameInFront, openQuestion } from "../shell/slice";
import type { State } from "../store";
import { shownStudyBoard } from "../study/slice";

export interface Computer {
  /** The player stands by the turn that the coach warned of. */
  overruleCoach(): void;
}

interface Request {
  revision: number;
  /** It is asked again only when the player invites that. */
  hasFailed: boolean;
}

/** The player may have mended the solution in a sheet, or be tapping to see if it works now. */
function invitesRetry(now: State, before: State): boolean {
  const isBack = isGameInFront(now.shell) && !isGameInFront(before.shell);
  return isBack || now.board.refused?.kind === "computers-turn";
}

/** Whether the game would go on by itself, or a hint would change how it counts. */
function isInMotion({ view, game, shell }: State): boolean {
  const isDue = view.game.awaiting === "computer" || game.heldMove !== null;
  // A hint that would help in another game is waiting for this very answer.
  const awaitsHint = game.hintSearch !== null && openQuestion(shell)?.question !== "help";
  return (isDue && !game.warning) || game.offersDraw || awaitsHint;
}

export function startComputer({ core, store, commands, surroundings }: Basics): Computer {
  let asked: Request | null = null;
  /** The revision whose turn the coach has passed, or that the player stands by. */
  let passedRevision: number | null = null;

  /** From when a question opens until its answer has been acted on. */
  let isHeld = false;

  async function reply(request: Request): Promise<void> {
    const { revision } = request;
    const { view } = store.get();
    const settings = store.get().settings.chosen;
    const due =
      surroundings.now() + replyPause(settings, surroundings) + thinkingTime(settings, view.game);
    if (settings.coach && passedRevision !== revision) {
      const warning = await core.coach(revision);
      if (asked !== request || store.get().view.revision !== revision) return;
      if (warning) {
        store.update({ game: { warning } });
        return;
      }
      passedRevision = revision;
    }
    const pause = Math.max(0, Math.round(due - surroundings.now()));
    commands.accept(await core.aiReply(revision, pause));
  }

  async function recover(request: Request, error: unknown): Promise<void> {
    if (asked !== request) return;
    if (!wasOvertaken(error)) {
      commands.report(error);
      request.hasFailed = true;
      return;
    }
    // Commands overlap, so the core can drop a job that is still wanted. Its view says if it is.
    await commands.answered();
    await commands.refresh();
    if (asked !== request) return;
    asked = null;
    askIfDue();
  }

  function askIfDue(): void {
    const state = store.get();
    const { revision, game } = state.view;
    if (game.awaiting !== "computer" || asked?.revision === revision) return;
    if (isHeld || surroundings.isHidden() || state.game.warning || shownStudyBoard(state)) return;
    const request = { revision, hasFailed: false };
    asked = request;
    reply(request).catch((error: unknown) => recover(request, error));
  }

  async function stop(): Promise<void> {
    if (!isInMotion(store.get())) return;
    const view = await core.holdGame();
    // The turn that the coach passed is still the last, unless a reply got in first.
    if (passedRevision === view.revision - 1) passedRevision = view.revision;
    commands.accept(view);
  }

  async function release(): Promise<void> {
    // An answer joins the queue just after its question has closed.
    await Promise.resolve();
    await commands.answered();
    isHeld = openQuestion(store.get().shell) !== undefined;
    askIfDue();
  }

  store.subscribe((now, before) => {
    const [question, earlier] = [openQuestion(now.shell), openQuestion(before.shell)];
    if (question && !earlier) {
      isHeld = true;
      commands.enqueue(stop);
    } else if (earlier && !question) release();
    if (asked?.hasFailed && invitesRetry(now, before)) asked = null;
    askIfDue();
  });
  surroundings.onVisibilityChange(() => {
    if (surroundings.isHidden()) {
      asked = null;
      core.suspend().catch(commands.report);
    }
    askIfDue();
  });
  askIfDue();

  return {
    overruleCoach() {
      passedRevision = store.get().view.revision;
      asked = null;
      store.update({ game: { warning: null }, board: { refused: null } });
    },
  };
}
