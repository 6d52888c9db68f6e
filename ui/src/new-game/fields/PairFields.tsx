import type { VNode } from "preact";
import { useApp, useTranslate } from "../../kit/context";
import { Switch } from "../../kit/sheet/controls";
import type { State } from "../../state/store";
import type { Form } from "../form";
import { ClockFields } from "./ClockFields";

/** What two people at one device choose. */
export function PairFields({ state, form }: { state: State; form: Form }): VNode {
  const t = useTranslate();
  const { changeSettings } = useApp();
  const { clock } = form.choices;
  return (
    <>
      <ClockFields clock={clock} onChange={(value) => form.choose({ clock: value })} />
      {clock.seconds > 0 && <p class="hint">{t("clocks-about")}</p>}
      <Switch
        label={t("turn-far-card")}
        hint={t("turn-far-card-about")}
        on={state.settings.chosen.turnFarCard}
        onChange={(turnFarCard) => changeSettings({ turnFarCard })}
      />
    </>
  );
}
