import type { VNode } from "preact";
import { useApp, useTranslate } from "../kit/context";
import { Icon } from "../kit/Icon";

/** Leads an invited friend to the game's rules, and leaves the board free. */
export function RulesBanner(): VNode {
  const t = useTranslate();
  const { navigation } = useApp();
  return (
    <div class="notice-banner invited">
      <button type="button" onClick={() => navigation.open("how-to-play")}>
        <Icon name="book" />
        <span>{t("see-the-rules")}</span>
        <Icon name="forward" />
      </button>
    </div>
  );
}
