import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Names } from "../core/bindings";
import { LatestEndings } from "../friends/LatestEndings";
import { NameFields } from "../game/players/NameFields";
import { useApp, useTranslate } from "../kit/context";
import { Button } from "../kit/sheet/controls";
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
      other={<Button label={t("open-link")} onPress={() => navigation.open("open-link")} />}
      onStart={() => game.start({ rules, colour, level: null, byLink: true }, names)}
    >
      <div class="card start-fields">
        <p class="start-lead">{t("opponent-friend-about")}</p>
        <NameFields names={names} own="white" onChange={setNames} />
        <p class="hint">{t("opponent-friend-trust")}</p>
      </div>
      <RulesRow form={form} />
      <ColourRow form={form} />
      <LatestEndings />
    </StartPage>
  );
}
