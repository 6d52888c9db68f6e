import type { VNode } from "preact";
import { useApp, useTranslate } from "../context";
import type { View } from "../core/bindings";
import { Icon } from "../Icon";
import type { App } from "../state/app";

interface Offer {
  text: string;
  accept(): void;
  decline?(): void;
}

export function hasOffer({ welcome, suggestion }: View): boolean {
  return welcome || suggestion !== null;
}

/** The guided game on a first launch, or another level after a run of like results. */
function offerIn({ game, studyBoard, translator: { t } }: App, view: View): Offer {
  if (view.welcome) {
    return {
      text: t("offer-first-game"),
      accept: studyBoard.startFirstLesson,
      decline: game.declineWelcome,
    };
  }
  const { outcome, player, setup } = view.game;
  const level = view.suggestion;
  const won = outcome?.winner === player;
  return {
    text: t(won ? "offer-level-up" : "offer-level-down", { level: t(`level-${level}`) }),
    accept: () => game.start({ rules: setup.rules, colour: setup.colour, level }),
  };
}

export function OfferBanner({ view }: { view: View }): VNode {
  const t = useTranslate();
  const { text, accept, decline } = offerIn(useApp(), view);
  return (
    <div class="notice-banner offer">
      <button type="button" onClick={accept}>
        <Icon name="cap" />
        <span>{text}</span>
        {!decline && <Icon name="forward" />}
      </button>
      {decline && (
        <button type="button" aria-label={t("offer-decline")} onClick={decline}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}
