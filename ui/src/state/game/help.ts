/** Asks the player whenever the core refuses advice that would make a rated game unrated. */

import type { Core } from "../../core/bindings";
import { asRefusal } from "../../core/refusal";
import type { Basics } from "../basics";
import { openQuestion } from "../shell/slice";

/** The same core, whose advice waits for the answer. After a no, it rejects with the refusal. */
export function askingBeforeHelp({ core, store, commands, navigation }: Basics): Core {
  /** A review and the values may be refused together, and share one question. */
  let answer: Promise<boolean> | null = null;

  function questionClosed(): Promise<void> {
    return new Promise((resolve) => {
      const stop = store.subscribe(({ shell }) => {
        if (openQuestion(shell)) return;
        stop();
        resolve();
      });
    });
  }

  async function ask(id: string): Promise<boolean> {
    const games = (await core.gamesInPlay()).filter((game) => game.id === id);
    if (openQuestion(store.get().shell)) return false;
    let isAccepted = false;
    const accept = (): void => {
      isAccepted = true;
    };
    navigation.ask("help", accept, { topic: { kind: "in-play", games } });
    await questionClosed();
    if (isAccepted) {
      commands.accept(await core.acceptHelp(id));
      store.update({ study: { isWithheld: false }, board: { refused: null } });
    } else store.update({ study: { isWithheld: true, showsValues: false } });
    return isAccepted;
  }

  async function withConsent<Answer>(request: () => Promise<Answer>): Promise<Answer> {
    try {
      return await request();
    } catch (error) {
      const refusal = asRefusal(error);
      if (refusal.kind !== "would-unrate") throw error;
      answer ??= ask(refusal.cause).finally(() => {
        answer = null;
      });
      if (await answer) return withConsent(request);
      throw error;
    }
  }

  return {
    ...core,
    hint: (revision) => withConsent(() => core.hint(revision)),
    review: (since) => withConsent(() => core.review(since)),
    turnValues: () => withConsent(core.turnValues),
    moveTable: (afresh, asked) => withConsent(() => core.moveTable(afresh, asked)),
    playOn: (setup, keep) => withConsent(() => core.playOn(setup, keep)),
  };
}
