/** What the player can do with the game in play. The core decides whether it is allowed. */

import type { GameSetup, View } from "../core/bindings";
import type { Basics } from "./basics";
import type { Playable } from "./moves";

export interface Game {
  board: Playable;
  askForHint(): Promise<void>;
  undo(): void;
  redo(): void;
  resign(): void;
  agreeDraw(): void;
  start(setup: GameSetup): void;
  /** Starts a game from the position on the study board. */
  playOn(setup: GameSetup): void;
  rematch(): void;
  declineWelcome(): void;
  /** The levels on offer change when the solution is built or deleted. */
  refreshVariants(): void;
}

type Command = (view: View) => Promise<View>;

export function createGame({ core, store, commands, navigation }: Basics): Game {
  const revision = (): number => store.get().view.revision;

  const board: Playable = {
    checkPickUp: (point) => core.legalMoves(revision(), point),
    move: async (from, to) => commands.accept(await core.applyMove(revision(), from, to)),
    remove: async (point) => commands.accept(await core.removeMan(revision(), point)),
  };

  /** The search stays out of the queue, so that taps need not wait for it. */
  async function askForHint(): Promise<void> {
    await commands.answered();
    const askedAt = revision();
    try {
      const hint = await core.hint(askedAt);
      if (revision() === askedAt) store.update({ hint, refused: null });
    } catch (error) {
      commands.report(error);
    }
  }

  function sendFromBoard(command: Command): void {
    navigation.closeAll();
    commands.send(command);
  }

  function replaceGame(command: Command): void {
    if (store.get().view.game.underWay) navigation.ask("leave", () => sendFromBoard(command));
    else sendFromBoard(command);
  }

  async function rematch(): Promise<void> {
    const { outcome, setup } = store.get().view.game;
    // A second press finds the new game, and must not swap alternating colours back.
    if (outcome) commands.accept(await core.newGame(setup));
  }

  async function refreshVariants(): Promise<void> {
    try {
      store.update({ variants: await core.variants() });
    } catch (error) {
      navigation.closeAll();
      commands.report(error);
    }
  }

  return {
    board,
    askForHint,
    undo: () => commands.send((view) => core.undo(view.revision)),
    redo: () => commands.send((view) => core.redo(view.revision)),
    resign: () =>
      navigation.ask("resign", () => sendFromBoard((view) => core.resign(view.revision))),
    agreeDraw: () =>
      navigation.ask("draw", () => sendFromBoard((view) => core.agreeDraw(view.revision))),
    start: (setup) => replaceGame(() => core.newGame(setup)),
    playOn: (setup) => replaceGame(() => core.playOn(setup)),
    rematch: () => commands.enqueue(rematch),
    declineWelcome: () => commands.send(() => core.dismissWelcome()),
    refreshVariants,
  };
}
