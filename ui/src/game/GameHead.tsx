import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Counting } from "../core/bindings";
import { rulesText } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";
import { Head, HeadButton } from "../kit/screen/Head";
import { NoticeBanner } from "../shell/NoticeBanner";
import { UpdateButton } from "../shell/updateOffer";
import { showsResult } from "../state/game/slice";
import { ratingStakes } from "../state/new-game/slice";
import type { State } from "../state/store";
import { troubles } from "../state/troubles";
import { hasOffer, OfferBanner } from "./OfferBanner";

const STAKE_WORDS: Partial<Record<Counting, string>> = {
  rated: "rated",
  "later-ending": "already-counted",
};

function bannerOf(state: State): VNode | null {
  const notices = troubles(state);
  if (notices.length > 0) return <NoticeBanner notices={notices} />;
  return hasOffer(state) ? <OfferBanner state={state} /> : null;
}

export function GameHead({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { game, navigation } = useApp();
  const { friendsWaiting } = state.view;
  const { setup, against, canUndo, outcome, link } = state.view.game;
  const stakes = ratingStakes(state.view, state.view.game);
  const isOver = outcome !== null;
  const isCard = showsResult(state);
  const rating = against && stakes && t(STAKE_WORDS[stakes.counting] ?? "unrated");
  const stake = link ? t("by-link") : rating;
  const title = useRef<HTMLHeadingElement | null>(null);
  const wasCard = useRef(isCard);
  // The buttons change with the result, and the focus must not go with the one that had it.
  useLayoutEffect(() => {
    if (wasCard.current !== isCard && document.activeElement === document.body) {
      title.current?.focus();
    }
    wasCard.current = isCard;
  }, [isCard]);
  return (
    <Head
      lead={{
        icon: "back",
        label: friendsWaiting
          ? `${t("back")}, ${t("friends-waiting", { count: friendsWaiting })}`
          : t("back"),
        count: friendsWaiting,
        onPress: navigation.close,
      }}
      title={t(`variant-${setup.rules.variant}`)}
      subtitle={[stake, rulesText(t, setup.rules)].filter(Boolean).join(" · ")}
      titleRef={title}
      banner={bannerOf(state)}
    >
      {!isOver && !state.view.game.underWay && <UpdateButton state={state} />}
      {isOver && canUndo && <HeadButton icon="undo" label={t("undo")} onPress={game.undo} />}
      {isOver && !canUndo && link?.fragment && (
        <HeadButton
          icon="share"
          label={t("send-again")}
          onPress={() => navigation.open("link-code")}
        />
      )}
      <HeadButton icon="more" label={t("game-menu")} onPress={() => navigation.open("game-menu")} />
    </Head>
  );
}
