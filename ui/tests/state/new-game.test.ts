import { expect, test } from "vitest";
import { firstChoices, withVariant } from "../../src/new-game/choices";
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
