import type { VNode } from "preact";
import { useApp } from "../kit/context";
import { Icon, type IconName } from "../kit/Icon";
import type { App } from "../state/app";
import { showsResult } from "../state/game/slice";
import { suggestsMatchMe } from "../state/new-game/slice";
import type { State } from "../state/store";

interface Offer {
  icon: IconName;
  text: string;
  accept(): void;
  decline: { label: string; run(): void };
}

export function hasOffer(state: State): boolean {
  const { welcome, game } = state.view;
  // Before the card is up, Match me's offer would give the result away.
  const offersMatchMe =
    suggestsMatchMe(state.view, state.game.standing) &&
    !state.game.hasDeclinedMatchMe &&
    showsResult(state);
  const isFromOpponent = game.resignation === "offered" || game.link?.offer === "received";
  return welcome || state.browser.warnsOfErasing || isFromOpponent || offersMatchMe;
}

/** An opponent's offer, a word on keeping games safe, the guided first game, or Match me. */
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
  if (view.welcome) {
    return {
      icon: "cap",
      text: t("offer-first-game"),
      accept: studyBoard.startFirstLesson,
      decline: { label: t("offer-decline"), run: game.declineWelcome },
    };
  }
  return {
    icon: "scales",
    text: t("offer-match-me", { reason: view.matchMe ?? "" }),
    accept: () => game.start({ ...view.game.setup, matched: true }),
    decline: { label: t("offer-decline"), run: game.declineMatchMe },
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
