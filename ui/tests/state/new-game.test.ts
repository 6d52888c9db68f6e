import { expect, test } from "vitest";
import { firstChoices, withVariant } from "../../src/new-game/choices";
import { suggestsMatchMe } from "../../src/state/new-game/slice";
import { viewAt } from "../support/views";

const NINE = { variant: "nine", flyingByDefault: true };
const LASKER = { variant: "lasker", flyingByDefault: true };
const SIX = { variant: "six", flyingByDefault: false };

test("a look at other variants loses no choice of flying", () => {
  const first = firstChoices(viewAt(1), null);
  const flyingAfter = (flying, ...path) =>
    path.slice(1).reduce((choices, to, step) => withVariant(choices, path[step], to), {
      ...first,
      rules: { ...first.rules, variant: path[0].variant, flying },
    }).rules.flying;
  expect(flyingAfter(true, NINE, SIX)).toBe(false);
  expect(flyingAfter(false, SIX, NINE)).toBe(true);
  for (const flying of [true, false]) {
    expect(flyingAfter(flying, NINE, LASKER, NINE)).toBe(flying);
    expect(flyingAfter(flying, NINE, SIX, LASKER, SIX, NINE)).toBe(flying);
    expect(flyingAfter(flying, SIX, NINE, LASKER, SIX)).toBe(flying);
  }
});

test.for([
  { matchMe: "losing", played: 1, matched: 1, isOffered: false },
  { matchMe: "losing", played: 2, matched: 8, isOffered: false },
  { matchMe: "losing", played: 2, matched: 1, isOffered: true },
  { matchMe: "winning", played: 21, matched: 21, isOffered: false },
  { matchMe: "winning", played: 1, matched: 8, isOffered: true },
  { matchMe: "untried", played: 1, matched: 1, isOffered: false },
  { matchMe: "untried", played: 8, matched: 1, isOffered: true },
  { matchMe: null, played: 8, matched: 1, isOffered: false },
])(
  "$matchMe at level $played, Match me's level $matched is offered: $isOffered",
  ({ matchMe, played, matched, isOffered }) => {
    const view = viewAt(1, { levelNumber: played }, { matchMe });
    expect(suggestsMatchMe(view, { matched: { number: matched } })).toBe(isOffered);
  },
);
