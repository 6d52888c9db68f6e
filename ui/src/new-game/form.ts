import { useState } from "preact/hooks";
import type { StudyBoardView, VariantInfo } from "../core/bindings";
import { useVariants } from "../kit/variants";
import type { State } from "../state/store";
import { type Choices, firstChoices } from "./choices";

/** What the fields of a page that starts a game share. */
export interface Form {
  choices: Choices;
  variants: readonly VariantInfo[];
  /** The chosen one of them. */
  info: VariantInfo;
  choose(part: Partial<Choices>): void;
}

/** Null until the core has said what it offers. */
export function useForm(state: State, studied: StudyBoardView | null = null): Form | null {
  const variants = useVariants(state);
  const [choices, setChoices] = useState(firstChoices(state.view, studied));
  const info = variants.find(({ variant }) => variant === choices.rules.variant);
  const choose = (part: Partial<Choices>): void => setChoices({ ...choices, ...part });
  return info ? { choices, variants, info, choose } : null;
}
