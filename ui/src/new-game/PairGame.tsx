import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { NameFields } from "../game/players/NameFields";
import { useApp, useTranslate } from "../kit/context";
import type { State } from "../state/store";
import { pairSetup } from "./choices";
import { PairFields } from "./fields/PairFields";
import { RulesRow } from "./fields/RulesRow";
import { useForm } from "./form";
import { StartPage } from "./StartPage";

export function PairGame({ state }: { state: State }): VNode | null {
  const t = useTranslate();
  const { game } = useApp();
  const form = useForm(state);
  const [names, setNames] = useState(state.view.lastNames.pair);
  if (!form) return null;
  return (
    <StartPage
      title={t("new-pair-game")}
      label={t("start")}
      onStart={() => game.start(pairSetup(form.choices), names)}
    >
      <div class="card start-fields">
        <NameFields names={names} own={null} onChange={setNames} />
        <p class="hint">{t("names-about")}</p>
      </div>
      <div class="card start-fields">
        <PairFields state={state} form={form} />
      </div>
      <RulesRow form={form} />
    </StartPage>
  );
}
