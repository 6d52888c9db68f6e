import { expect, test } from "vitest";
import { firstChoices, withVariant } from "../../src/new-game/choices";
import { stepFor } from "../../src/new-game/ladder/steps";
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

test("a level that other rules do not offer gives way to the nearest, with its own line", () => {
  const names = { 2: "easy", 7: "medium", 8: "master" };
  const dial = [250, 400, 500, 600, 700, 800, 900, 1000].map((rating, index) => ({
    number: index + 1,
    rating,
    name: names[index + 1] ?? null,
  }));
  const info = { dial, levelsWithFlying: [], levelsWithoutFlying: ["perfect"] };
  const step = (strength, flying = true) => {
    const { name, about } = stepFor(info, { variant: "six", flying }, strength);
    return [name, about];
  };
  expect(step(530)).toEqual([3, "level-above-easy"]);
  expect(step(790)).toEqual([6, "level-below-medium"]);
  expect(step(2000)).toEqual(["master", "level-master-about"]);
  expect([step("perfect")[0], step("perfect", false)[0]]).toEqual(["master", "perfect"]);
});
