import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useApp, useTranslate } from "../kit/context";
import { Icon, type IconName } from "../kit/Icon";
import { PLACES, type Place } from "../state/shell/sheet";
import { currentPlace, isDialogOpen } from "../state/shell/slice";
import type { State } from "../state/store";

const ICONS: Record<Place, IconName> = {
  play: "board",
  learn: "cap",
  games: "boards",
  you: "person",
};

/** Tabs under a place on a phone, and a rail beside every screen on a wide one. */
export function Places({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { navigation } = useApp();
  const { shell, settings } = state;
  const { friendsWaiting } = state.view;
  const control = (place: Place): VNode => {
    const waiting = place === "play" ? friendsWaiting : 0;
    return (
      <button
        key={place}
        type="button"
        data-place={place}
        aria-current={place === currentPlace(shell) ? "page" : undefined}
        aria-describedby={waiting ? "friends-waiting" : undefined}
        onClick={() => navigation.goTo(place)}
      >
        <Icon name={ICONS[place]} />
        <span>{t(`place-${place}`)}</span>
        {waiting > 0 && (
          <b class="count" aria-hidden="true">
            {waiting}
          </b>
        )}
      </button>
    );
  };
  return useMemo(
    () => (
      <nav class="places" aria-label={t("places")} inert={isDialogOpen(shell)}>
        <p class="brand">Merels</p>
        {PLACES.map(control)}
        <span id="friends-waiting" hidden>
          {t("friends-waiting", { count: friendsWaiting })}
        </span>
      </nav>
    ),
    [shell, settings.spokenLanguage, friendsWaiting],
  );
}
