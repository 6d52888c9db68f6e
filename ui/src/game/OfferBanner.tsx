import type { VNode } from "preact";
import { useApp } from "../kit/context";
import { Icon, type IconName } from "../kit/Icon";
import type { App } from "../state/app";
import type { State } from "../state/store";

interface Offer {
  icon: IconName;
  text: string;
  accept(): void;
  decline: { label: string; run(): void };
}

export function hasOffer(state: State): boolean {
  const { welcome, game } = state.view;
  const isFromOpponent = game.resignation === "offered" || game.link?.offer === "received";
  return welcome || state.browser.warnsOfErasing || isFromOpponent;
}

/** An opponent's offer, a word on keeping games safe, or the guided first game. */
function offerIn(app: App, { view, browser }: State): Offer {
  const { game, links, studyBoard, navigation, savedData } = app;
  const { t } = app.translator;
  if (view.game.resignation === "offered") {
    return {
      icon: "flag",
      text: t("offer-resignation"),
      accept: game.acceptResignation,
      decline: { label: t("offer-play-it-out"), run: game.playItOut },
    };
  }
  if (view.game.link?.offer === "received") {
    return {
      icon: "draw",
      text: t("offer-friends-draw"),
      accept: () => links.answerOffer(true),
      decline: { label: t("offer-decline"), run: () => links.answerOffer(false) },
    };
  }
  if (browser.warnsOfErasing) {
    return {
      icon: "warning",
      text: t("notice-may-erase"),
      accept: () => navigation.open("notices"),
      decline: { label: t("close"), run: savedData.dismissNotices },
    };
  }
  return {
    icon: "cap",
    text: t("offer-first-game"),
    accept: studyBoard.startFirstLesson,
    decline: { label: t("offer-decline"), run: game.declineWelcome },
  };
}

export function OfferBanner({ state }: { state: State }): VNode {
  const { icon, text, accept, decline } = offerIn(useApp(), state);
  return (
    <div class="notice-banner offer" aria-live="polite">
      <button type="button" onClick={accept}>
        <Icon name={icon} />
        <span>{text}</span>
      </button>
      <button type="button" aria-label={decline.label} onClick={decline.run}>
        <Icon name="close" />
      </button>
    </div>
  );
}
