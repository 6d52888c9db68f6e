import type { VNode } from "preact";
import { useApp, useTranslate } from "../context";
import { Icon, type IconName } from "../Icon";
import { Button } from "../sheet/controls";

interface Props {
  icon: IconName;
  /** What would be here. */
  text: string;
  /** Clears the filters, if it is they that leave nothing. */
  onShowAll?: (() => void) | undefined;
  /** What is on offer otherwise, if not a new game. */
  start?: { label: string; onPress(): void };
}

/** Stands in for what a sheet has yet to show, and says what to do next. */
export function Empty({ icon, text, onShowAll, start }: Props): VNode {
  const t = useTranslate();
  const { navigation } = useApp();
  return (
    <div class="empty-state">
      <Icon name={icon} />
      <p>{onShowAll ? t("filters-match-none") : text}</p>
      {onShowAll ? (
        <Button key="all" label={t("filters-clear")} onPress={onShowAll} />
      ) : (
        <Button
          label={t("new-game")}
          kind="primary"
          onPress={() => navigation.open("new-game")}
          {...start}
        />
      )}
    </div>
  );
}
