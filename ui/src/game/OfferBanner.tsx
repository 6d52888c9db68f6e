import type { VNode } from "preact";
import { useApp } from "../context";
import { Icon, type IconName } from "../Icon";
import type { App } from "../state/app";
import type { State } from "../state/store";

interface Offer {
  icon: IconName;
  text: string;
  accept(): void;
  decline?: { label: string; run(): void };
}

export function hasOffer({ view, warnsOfErasing, finale }: State): boolean {
  // A level's offer would give the result away.
  return view.welcome || warnsOfErasing || (view.suggestion !== null && finale !== "board");
}

/** The guided first game, a word on keeping games safe, or another level after like results. */
function offerIn(app: App, { view, warnsOfErasing }: State): Offer {
  const { game, studyBoard, navigation, savedData } = app;
  const { t } = app.translator;
  if (warnsOfErasing) {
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
  const { outcome, player, setup } = view.game;
  const level = view.suggestion;
  const won = outcome?.winner === player;
  return {
    icon: "cap",
    text: t(won ? "offer-level-up" : "offer-level-down", { level: t(`level-${level}`) }),
    accept: () => game.start({ rules: setup.rules, colour: setup.colour, level }),
  };
}

export function OfferBanner({ state }: { state: State }): VNode {
  const { icon, text, accept, decline } = offerIn(useApp(), state);
  return (
    <div class="notice-banner offer" aria-live="polite">
      <button type="button" onClick={accept}>
        <Icon name={icon} />
        <span>{text}</span>
        {!decline && <Icon name="forward" />}
      </button>
      {decline && (
        <button type="button" aria-label={decline.label} onClick={decline.run}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}
