/** What the status says in a game by link, and the buttons that it has under the thumb. */

import type { GameView } from "../core/bindings";
import type { Translate } from "../i18n/messages";
import type { Note } from "../kit/screen/Status";
import type { ToolProps } from "../kit/screen/Tool";
import type { App } from "../state/app";
import type { State } from "../state/store";
import { canShare, copyLink, sendLink } from "./sending";

/** What to do about the link, while that is the next thing to do. */
export function linkInstruction(t: Translate, { view, friends }: State): string | null {
  const { link, outcome } = view.game;
  if (link?.isUnsent) return t(outcome ? "do-send-ending" : "do-send");
  return friends.hasCopiedLink ? t("link-copied") : null;
}

const isPlain = ({ setup, departures }: GameView): boolean =>
  setup.rules.variant === "nine" && departures.length === 0;

/** Whether the player is about to make a first move under rules that a friend may have chosen. */
export function meetsNewRules(game: GameView): boolean {
  const { link, turns, awaiting } = game;
  return (
    link?.isRematch === false && turns.length < 2 && awaiting.startsWith("place") && !isPlain(game)
  );
}

export function linkNotes(t: Translate, { view: { game } }: State): Note[] {
  const { link, turns, outcome } = game;
  if (!link || outcome) return [];
  if (link.offer) return [{ icon: "draw", text: t(`note-offer-${link.offer}`) }];
  if (link.isRematch) return [{ icon: "rematch", text: t("note-rematch") }];
  // A small phone has room for one line, and the rules come first.
  const isEarly = turns.length < (isPlain(game) ? 2 : 3) && !meetsNewRules(game);
  return isEarly ? [{ icon: "link", text: t("note-trust") }] : [];
}

/** The control that sends holds the address, for as long as that waits to be sent. */
export function sendTool(app: App, { view: { game } }: State): ToolProps {
  const { t } = app.translator;
  const address = app.links.addressOf(game);
  const isUnsent = game.link?.isUnsent ?? false;
  const whenSent = address ? "tool-send-again" : "tool-send";
  return {
    icon: canShare() ? "share" : "copy",
    label: t(canShare() ? (isUnsent ? "tool-send" : whenSent) : "tool-copy-link"),
    primary: isUnsent,
    idle: !address,
    link: isUnsent ? address : null,
    onPress: () =>
      address ? sendLink(app, address) : app.commands.report({ kind: "players-turn" }),
  };
}

/** On the player's turn there is no link yet. Once one has gone, the next thing is the friend's. */
export function linkTools(app: App, state: State, undo: ToolProps): ToolProps[] {
  const { t } = app.translator;
  const { navigation, links } = app;
  const { game } = state.view;
  const address = links.addressOf(game);
  const send = sendTool(app, state);
  if (!address)
    return [undo, { icon: "draw", label: t("tool-draw"), onPress: app.game.offerDraw }, send];
  const copy: ToolProps = {
    icon: "copy",
    label: t("tool-copy-link"),
    onPress: () => copyLink(app, address),
  };
  return [
    game.canUndo
      ? undo
      : { icon: "link", label: t("tool-open-link"), onPress: () => navigation.open("open-link") },
    { icon: "code", label: t("link-code"), onPress: () => navigation.open("link-code") },
    ...(canShare() ? [copy] : []),
    send,
  ];
}
