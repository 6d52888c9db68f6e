import type { VNode } from "preact";
import { useApp, useTranslate } from "../kit/context";
import type { State } from "../state/store";
import { ColourRow } from "./fields/ColourRow";
import { RulesRow } from "./fields/RulesRow";
import { useForm } from "./form";
import { Ladder } from "./ladder/Ladder";
import { startOnLadder } from "./ladder/start";
import { StartPage } from "./StartPage";

export function ComputerGame({ state }: { state: State }): VNode | null {
  const t = useTranslate();
  const { game } = useApp();
  const form = useForm(state);
  if (!form) return null;
  const { label, setup } = startOnLadder(t, form);
  const hasRating = state.view.ratedVariants.includes(setup.rules.variant);
  return (
    <StartPage
      title={t("new-computer-game")}
      label={label}
      onStart={() => game.start(setup)}
      aside={
        <>
          <RulesRow form={form} isAside />
          <ColourRow form={form} isAside />
        </>
      }
    >
      <Ladder form={form} />
      {hasRating && state.settings.chosen.coach && <p class="hint">{t("unrated-by-coach")}</p>}
    </StartPage>
  );
}
