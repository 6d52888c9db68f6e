import type { VNode } from "preact";
import { useApp, useTranslate } from "../../kit/context";
import { Icon } from "../../kit/Icon";

/** The offer of the guided first game. The core withdraws it once the player has moved. */
export function Welcome(): VNode {
  const t = useTranslate();
  const { game, studyBoard } = useApp();
  return (
    <div class="notice-banner offer">
      <button type="button" onClick={studyBoard.startFirstLesson}>
        <Icon name="cap" />
        <span>{t("offer-first-game")}</span>
      </button>
      <button type="button" aria-label={t("offer-decline")} onClick={game.declineWelcome}>
        <Icon name="close" />
      </button>
    </div>
  );
}
