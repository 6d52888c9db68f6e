import type { GameSetup } from "../../core/bindings";
import type { Translate } from "../../i18n/messages";
import { computerSetup } from "../choices";
import type { Form } from "../form";
import { stepFor } from "./steps";
import { PERFECT } from "./ticks";

export interface Start {
  /** The words on the main button. */
  label: string;
  setup: GameSetup;
}

/** The game that the ladder shows as chosen. */
export function startOnLadder(
  t: Translate,
  { choices, info }: Pick<Form, "choices" | "info">,
): Start {
  const step = stepFor(info, choices.rules, choices.strength);
  const setup = computerSetup({ ...choices, strength: step?.strength ?? choices.strength });
  if (!step || choices.isMatched) return { label: t("start"), setup };
  const { number } = step;
  return { label: t(number === PERFECT ? "play-perfect" : "play-level", { number }), setup };
}
