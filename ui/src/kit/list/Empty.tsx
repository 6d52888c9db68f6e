import "./empty.css";
import type { VNode } from "preact";
import { StillBoard } from "../../board/StillBoard";
import type { BoardView } from "../../core/bindings";
import { useTranslate } from "../context";
import { Icon, type IconName } from "../Icon";
import { Button } from "../sheet/controls";

const A_MILL = {
  b2: "white",
  b4: "white",
  b6: "white",
  d5: "white",
  d2: "black",
  f4: "black",
  g7: "black",
} as const;

interface Props {
  /** That of Nine Men's Morris. */
  board: BoardView | undefined;
  icon: IconName;
  title: string;
  /** What would be here. */
  text: string;
  action: string;
  onAction(): void;
}

/** Stands in for what a place has yet to show, and says what to do next. */
export function Empty({ board, icon, title, text, action, onAction }: Props): VNode {
  return (
    <div class="empty-state">
      <div class="empty-picture">
        {board && <StillBoard board={board} men={A_MILL} />}
        <Icon name={icon} />
      </div>
      <h2>{title}</h2>
      <p>{text}</p>
      <Button label={action} kind="primary" onPress={onAction} />
    </div>
  );
}

/** For when it is the filters that leave nothing. */
export function NoMatch({ onShowAll }: { onShowAll(): void }): VNode {
  const t = useTranslate();
  return (
    <div class="no-match">
      <p>{t("filters-match-none")}</p>
      <Button label={t("filters-clear")} onPress={onShowAll} />
    </div>
  );
}

export function Loading(): VNode {
  const t = useTranslate();
  return (
    <p class="loading" aria-live="polite">
      {t("history-loading")}
    </p>
  );
}
