/** Playing a friend by link. The core checks each link, and writes the one to send. */

import type { GameView } from "../../core/bindings";
import { asRefusal, isUnknownLink } from "../../core/refusal";
import type { Basics } from "../basics";
import { AFTER_A_CHANGE } from "../commands";
import { replyPause } from "../pace";
import type { StudyBoard } from "../study/studyBoard";

export interface Links {
  /** What there is to send in this game, if anything. */
  addressOf(game: GameView): string | null;
  /** Opens a link that came from outside. It shows a refusal on the board, and never rejects. */
  receive(text: string): Promise<void>;
  /** This one rejects with the refusal, for its sheet to show. */
  open(text: string): Promise<void>;
  /** The address has left the app, so what it holds can no longer be taken back. */
  noteSent(address: string, wasCopied?: boolean): Promise<void>;
  answerOffer(accepts: boolean): void;
}

/** After the app's address, this opens today's puzzle. */
export const TODAY = "#today";

function asksForToday(text: string): boolean {
  return new RegExp(`${TODAY}(?![\\w=-])`).test(text);
}

/** Whether pasted text is meant as a link, sound or not. */
export function looksLikeLink(text: string): boolean {
  return /(^|[#&])game=|merels:\/\//.test(text) || asksForToday(text);
}

/** The id of the game that a refusal is about, if the player must see that game to act on it. */
function gameToSee(error: unknown): string | null {
  const refusal = asRefusal(error);
  return refusal.kind === "link" && "id" in refusal.cause ? refusal.cause.id : null;
}

export function createLinks(basics: Basics, studyBoard: StudyBoard): Links {
  const { core, store, commands, navigation, surroundings } = basics;

  function addressOf({ link }: GameView): string | null {
    return link?.fragment ? surroundings.linkAddress + link.fragment : null;
  }

  /** It runs in the queue, so a tap waits until the friend's move is on the board. */
  async function openInTurn(text: string): Promise<void> {
    store.update({ browser: { unknownLink: null } });
    if (asksForToday(text)) return studyBoard.openToday();
    const { view, before } = await core.openLink(text).catch((error: unknown) => {
      if (isUnknownLink(asRefusal(error))) store.update({ browser: { unknownLink: text } });
      throw error;
    });
    navigation.toGame();
    if (before) {
      const { view: shown, settings } = store.get();
      store.update(AFTER_A_CHANGE, { view: { ...shown, game: before, welcome: false } });
      await new Promise<void>((resolve) =>
        surroundings.after(replyPause(settings.chosen, surroundings), resolve),
      );
    }
    commands.accept(view);
  }

  async function refuseOnBoard(error: unknown): Promise<void> {
    navigation.toGame();
    const id = gameToSee(error);
    if (id && id !== store.get().view.game.id) commands.accept(await core.showGame(id));
    commands.report(error);
  }

  return {
    addressOf,
    receive: (text) => commands.enqueue(() => openInTurn(text).catch(refuseOnBoard)),
    open: (text) =>
      new Promise((resolve, reject) => {
        const refuse = (error: unknown) =>
          gameToSee(error) ? refuseOnBoard(error) : reject(error);
        commands.enqueue(() => openInTurn(text).catch(refuse)).then(resolve);
      }),
    noteSent: (address, wasCopied = false) =>
      commands.enqueue(async () => {
        commands.accept(await core.linkSent(address.slice(address.indexOf("#"))));
        const isShown = addressOf(store.get().view.game) === address;
        store.update({
          friends: { hasCopiedLink: wasCopied && isShown },
          board: { refused: null },
        });
      }),
    answerOffer(accepts) {
      navigation.toGame();
      commands.send((view) => core.answerOffer(view.revision, accepts));
    },
  };
}
