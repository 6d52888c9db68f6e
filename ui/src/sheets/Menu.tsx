import type { VNode } from "preact";
import { useApp, useTranslate } from "../context";
import type { IconName } from "../Icon";
import type { Screen } from "../state/sheet";
import type { State } from "../state/store";
import { Entry } from "./controls";
import { Frame } from "./Frame";

export function Menu({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { game, studyBoard, navigation, commands } = useApp();
  const { player, outcome, setup } = state.view.game;
  // Each screen's name is also the message of its title.
  const entry = (screen: Screen, icon: IconName): VNode => (
    <Entry icon={icon} label={t(screen)} onPress={() => navigation.open(screen)} />
  );
  const analyse = (): Promise<void> =>
    studyBoard
      .openInPlaceOfSheet({ kind: "open-position", rules: setup.rules, position: null })
      .catch(commands.report);
  return (
    <Frame title={t("menu")} size="small">
      <ul class="menu">
        {!player && !outcome && (
          <Entry icon="draw" label={t("agree-draw")} onPress={game.agreeDraw} />
        )}
        {entry("moves", "list")}
        {entry("learn", "cap")}
        {entry("history", "clock")}
        {entry("statistics", "chart")}
        <Entry icon="board" label={t("analysis")} onPress={analyse} />
        {entry("transfer", "share")}
        {entry("how-to-play", "book")}
        {entry("settings", "sliders")}
        {entry("shortcuts", "keyboard")}
      </ul>
    </Frame>
  );
}
