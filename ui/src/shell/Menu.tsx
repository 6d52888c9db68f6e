import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useApp, useTranslate } from "../kit/context";
import type { IconName } from "../kit/Icon";
import { Entry } from "../kit/sheet/controls";
import { Frame } from "../kit/sheet/Frame";
import type { Screen } from "../state/shell/sheet";
import type { State } from "../state/store";

function Group({ title, children }: { title?: string; children: ComponentChildren }): VNode {
  return (
    <div class="menu-group">
      {title && <h3>{title}</h3>}
      <ul class="menu tiles">{children}</ul>
    </div>
  );
}

export function Menu({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { core, game, links, studyBoard, navigation, commands, changeSettings } = useApp();
  const { player, against, outcome, setup, canUndo, resignation, link } = state.view.game;
  const { takeUpdate } = state.browser;
  // The notebook is read while the player chooses. If that fails, its own sheet says why.
  useEffect(() => {
    core.notebook("", null, 0, 0).catch(() => {});
  }, []);
  // Each screen's name is also the message of its title.
  const entry = (screen: Screen, icon: IconName): VNode => (
    <Entry icon={icon} label={t(screen)} onPress={() => navigation.open(screen)} />
  );
  const onTheBoard = (act: () => void) => (): void => {
    navigation.closeAll();
    act();
  };
  const turnCard = (): Promise<void> =>
    changeSettings({ turnFarCard: !state.settings.chosen.turnFarCard });
  const analyse = (): Promise<void> =>
    studyBoard
      .openInPlaceOfSheet({ kind: "open-analysis", rules: setup.rules })
      .catch(commands.report);
  return (
    <Frame title={t("menu")} size="small" name="main-menu">
      <Group title={t("menu-play")}>
        {entry("new-game", "plus")}
        {entry("games", "boards")}
        {entry("open-link", "link")}
        {!outcome && <Entry icon="flag" label={t("resign")} onPress={game.resign} />}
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
        {!against && !outcome && entry("names", "person")}
        {!player && <Entry icon="turn" label={t("turn-far-card")} onPress={onTheBoard(turnCard)} />}
      </Group>
      <Group title={t("menu-learn")}>
        {entry("learn", "cap")}
        {entry("how-to-play", "book")}
        <Entry icon="board" label={t("analysis")} onPress={analyse} />
        {entry("notebook", "pencil")}
      </Group>
      <Group title={t("menu-look-back")}>
        {entry("history", "clock")}
        {entry("statistics", "chart")}
        {entry("moves", "list")}
        {entry("transfer", "share")}
      </Group>
      <Group>
        {entry("settings", "sliders")}
        {entry("shortcuts", "keyboard")}
        {takeUpdate && <Entry icon="update" label={t("update")} onPress={takeUpdate} />}
      </Group>
    </Frame>
  );
}
