/** Rules as answers to the core's questions. The core says which there are, and which can matter. */

import type {
  HouseRule,
  OurRules,
  QuestionInfo,
  Rules,
  Variant,
  VariantInfo,
} from "../core/bindings";

/** New game shows so many of the core's games at once. The rest are under More games. */
export const USUAL_FEW = 4;

export function answerIn({ house }: Rules, { answers, own }: QuestionInfo): HouseRule {
  return answers.find((answer) => house.includes(answer)) ?? own;
}

export function allAnswers(rules: Rules, { questions }: VariantInfo): HouseRule[] {
  return questions.map((question) => answerIn(rules, question));
}

/** A game's own answer is no house rule. */
export function withAnswer(rules: Rules, info: VariantInfo, chosen: HouseRule): Rules {
  const house = info.questions.flatMap((question) => {
    const answer = question.answers.includes(chosen) ? chosen : answerIn(rules, question);
    return answer === question.own ? [] : [answer];
  });
  return { ...rules, house };
}

/** Whether the rules are those of a game that Merels has solved. */
export function isSolved(rules: Rules, info: VariantInfo): boolean {
  return allAnswers(rules, info).every((answer) => info.solvedUnder.includes(answer));
}

/** Going back to the usual rules does not forget the house's own. */
export function remembering(ours: OurRules, { variant, house }: Rules): OurRules {
  const isChosen = house.length > 0;
  return {
    ...ours,
    [variant]: { house: isChosen ? house : (ours[variant]?.house ?? []), isChosen },
  };
}

/** A game under the rules with which it was last chosen. */
export function asLastChosen(ours: OurRules, variant: Variant): Rules {
  const { house = [], isChosen } = ours[variant] ?? {};
  return { variant, house: isChosen ? house : [] };
}
