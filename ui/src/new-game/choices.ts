/** What is chosen in New game. A choice that does not apply just now waits until it does again. */

import type {
  ColourChoice,
  Level,
  Rules,
  StudyBoardView,
  TimeControl,
  VariantInfo,
  View,
} from "../core/bindings";

/** A named level, or else a rating. */
export type Strength = Level | number;

export type Opponent = "match-me" | "computer" | "person" | "friend";

export interface Choices {
  rules: Rules;
  /** Flying, as it was left in the variants whose custom differs from the chosen one's. */
  flyingElsewhere?: boolean;
  colour: ColourChoice;
  opponent: Opponent;
  strength: Strength;
  /** With no seconds, there are no clocks. */
  clock: TimeControl;
}

const NO_CLOCKS: TimeControl = { seconds: 0, increment: 0 };

export function firstChoices({ lastChoice: last }: View, studied: StudyBoardView | null): Choices {
  const strength = last.rating ?? last.level ?? "easy";
  if (studied) {
    const { setup, toMove: colour } = studied.game;
    const { level, rating } = studied.study ?? {};
    const before = rating ?? level ?? strength;
    return { rules: setup.rules, colour, opponent: "computer", strength: before, clock: NO_CLOCKS };
  }
  const { rules, colour, level, byLink, clock = NO_CLOCKS } = last.setup;
  const computer = last.matched ? "match-me" : "computer";
  const person = byLink ? "friend" : "person";
  return { rules, colour, opponent: level ? computer : person, strength, clock };
}

/** Variants in which men usually fly share one choice of flying, and the others have their own. */
export function withVariant(choices: Choices, from: VariantInfo, to: VariantInfo): Choices {
  const rules = { ...choices.rules, variant: to.variant };
  if (from.flyingByDefault === to.flyingByDefault) return { ...choices, rules };
  const flying = choices.flyingElsewhere ?? to.flyingByDefault;
  return { ...choices, rules: { ...rules, flying }, flyingElsewhere: rules.flying };
}
