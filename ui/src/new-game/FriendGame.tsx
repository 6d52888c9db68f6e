import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Names } from "../core/bindings";
import { NameFields } from "../game/players/NameFields";
import { useApp, useTranslate } from "../kit/context";
import { Icon } from "../kit/Icon";
import type { State } from "../state/store";
import { ColourRow } from "./fields/ColourRow";
import { RulesRow } from "./fields/RulesRow";
import { useForm } from "./form";
import { StartPage } from "./StartPage";

export function FriendGame({ state }: { state: State }): VNode | null {
  const t = useTranslate();
  const { game, navigation } = useApp();
  const form = useForm(state);
  // The core takes White's name for the player's, whichever colour they get.
  const [names, setNames] = useState<Names>({ white: state.view.lastNames.own, black: "" });
  if (!form) return null;
  const { rules, colour } = form.choices;
  return (
    <StartPage
      title={t("new-friend-game")}
      label={t("start")}
      onStart={() => game.start({ rules, colour, level: null, byLink: true }, names)}
      rows={
        <>
          <RulesRow form={form} />
          <ColourRow form={form} />
        </>
      }
    >
      <div class="card start-fields">
        <p>{t("opponent-friend-about")}</p>
        <NameFields names={names} own="white" onChange={setNames} />
      </div>
      <button type="button" class="card start-row" onClick={() => navigation.open("open-link")}>
        <span class="start-picture">
          <Icon name="link" />
        </span>
        <span>
          <b>{t("open-link")}</b> <span class="hint">{t("open-link-when")}</span>
        </span>
        <Icon name="forward" />
      </button>
    </StartPage>
  );
}
