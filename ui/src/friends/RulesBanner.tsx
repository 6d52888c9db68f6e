import type { VNode } from "preact";
import type { GameView } from "../core/bindings";
import { rulesText } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";
import { Icon } from "../kit/Icon";

/** Tells an invited friend what differs, leads to the rules, and leaves the board free. */
export function RulesBanner({ game }: { game: GameView }): VNode {
  const t = useTranslate();
  const { navigation } = useApp();
  const lead = t("see-the-rules");
  return (
    <div class="notice-banner invited">
      <button type="button" title={lead} onClick={() => navigation.open("how-to-play")}>
        <Icon name="book" />
        <span>{rulesText(t, game.departures) || lead}</span>
        <Icon name="forward" />
      </button>
    </div>
  );
}
