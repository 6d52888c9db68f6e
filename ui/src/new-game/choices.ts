/** What is chosen for a new game. A choice that does not apply just now waits until it does again. */

import type {
  ColourChoice,
  GameSetup,
  Level,
  Rules,
  StudyBoardView,
  TimeControl,
  View,
} from "../core/bindings";

/** A named level, or else a rating. */
export type Strength = Level | number;

export interface Choices {
  rules: Rules;
  colour: ColourChoice;
  strength: Strength;
  /** Match me picks the strength. */
  isMatched: boolean;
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
    return { rules: setup.rules, colour, strength: before, isMatched: false, clock: NO_CLOCKS };
  }
  const { rules, colour, clock = NO_CLOCKS } = last.setup;
  return { rules, colour, strength, isMatched: last.matched === true, clock };
}

/** The core works a rating's level out, and picks Match me's rating for itself. */
export function computerSetup({ rules, colour, strength, isMatched }: Choices): GameSetup {
  const computer: Pick<GameSetup, "level" | "rating"> =
    typeof strength === "string" ? { level: strength } : { level: "easy", rating: strength };
  return { rules, colour, ...computer, ...(isMatched && { matched: true }) };
}

export function pairSetup({ rules, colour, clock }: Choices): GameSetup {
  return { rules, colour, level: null, ...(clock.seconds > 0 && { clock }) };
}
