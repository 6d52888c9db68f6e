import type { VNode } from "preact";
import { sendLink } from "../friends/sending";
import { useApp, useTranslate } from "../kit/context";
import type { IconName } from "../kit/Icon";
import { Entry } from "../kit/sheet/controls";
import { Frame } from "../kit/sheet/Frame";
import { pageFor } from "../state/new-game/slice";
import type { Layer } from "../state/shell/sheet";
import type { State } from "../state/store";

/** What belongs to the game on the board, and has no room under the thumb. */
export function GameMenu({ state }: { state: State }): VNode {
  const t = useTranslate();
  const app = useApp();
  const { game, links, studyBoard, navigation, changeSettings } = app;
  const { player, against, outcome, canUndo, resignation, link, turns } = state.view.game;
  const address = outcome && !link?.isUnsent ? links.addressOf(state.view.game) : null;
  const entry = (layer: Layer, icon: IconName): VNode => (
    <Entry icon={icon} label={t(layer)} onPress={() => navigation.replace(layer)} />
  );
  const onTheBoard = (act: () => void) => (): void => {
    navigation.toGame();
    act();
  };
  const turnCard = (): Promise<void> =>
    changeSettings({ turnFarCard: !state.settings.chosen.turnFarCard });
  return (
    <Frame title={t("game-menu")} size="small" name="beside-board board-menu">
      <ul class="menu">
        {outcome && (
          <Entry
            icon="plus"
            label={t("new-game")}
            onPress={() => navigation.replace(pageFor(state.view.game))}
          />
        )}
        {outcome && canUndo && (
          <Entry icon="undo" label={t("undo")} onPress={onTheBoard(game.undo)} />
        )}
        {!player && !outcome && (
          <Entry icon="draw" label={t("agree-draw")} onPress={game.agreeDraw} />
        )}
        {player && !outcome && !resignation && !link?.offer && (
          <Entry icon="draw" label={t("offer-draw")} onPress={game.offerDraw} />
        )}
        {link?.offer === "received" && (
          <Entry icon="draw" label={t("accept-draw")} onPress={() => links.answerOffer(true)} />
        )}
        {resignation && (
          <Entry icon="crown" label={t("accept-resignation")} onPress={game.acceptResignation} />
        )}
        {!outcome && <Entry icon="flag" label={t("resign")} onPress={game.resign} />}
        {address && (
          <Entry
            icon="link"
            label={t("send-again")}
            onPress={onTheBoard(() => sendLink(app, address))}
          />
        )}
        {address && entry("link-code", "code")}
        {!against && !outcome && entry("names", "person")}
        {!player && <Entry icon="turn" label={t("turn-far-card")} onPress={onTheBoard(turnCard)} />}
        {!outcome && !link && turns.length > 0 && (
          <Entry
            icon="lens"
            label={t("tool-analyse")}
            onPress={onTheBoard(studyBoard.reviewCurrentGame)}
          />
        )}
        {entry("transfer", "share")}
        {entry("how-to-play", "book")}
        {entry("settings", "sliders")}
      </ul>
    </Frame>
  );
}
