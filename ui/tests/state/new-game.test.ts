import { expect, test } from "vitest";
import { stepFor } from "../../src/new-game/ladder/steps";
import { asLastChosen, remembering, withAnswer } from "../../src/rules/answers";

const SIX = {
  questions: [
    { question: "flying", answers: ["flying", "no-flying"], own: "no-flying" },
    { question: "quiet", answers: ["quiet-50", "quiet-100"], own: "quiet-50" },
  ],
  solvedUnder: ["no-flying", "quiet-50", "quiet-100"],
  hasSolution: true,
};

test("house rules are the answers that are not the game's own, in the questions' order", () => {
  const answered = (...answers) =>
    answers.reduce((rules, answer) => withAnswer(rules, SIX, answer), { house: [] }).house;
  expect(answered("quiet-100", "flying")).toEqual(["flying", "quiet-100"]);
  expect(answered("quiet-100", "flying", "no-flying")).toEqual(["quiet-100"]);
});

test("a look at other games, or at the usual rules, loses no house rule", () => {
  const ours = remembering({}, { variant: "six", house: ["flying"] });
  expect(asLastChosen(ours, "nine").house).toEqual([]);
  expect(asLastChosen(remembering(ours, { variant: "nine", house: [] }), "six").house).toEqual([
    "flying",
  ]);
  const usual = remembering(ours, { variant: "six", house: [] });
  expect([asLastChosen(usual, "six").house, usual.six.house]).toEqual([[], ["flying"]]);
});

test("a level that other rules do not offer gives way to the nearest, with its own line", () => {
  const names = { 2: "easy", 7: "medium", 8: "master" };
  const dial = [250, 400, 500, 600, 700, 800, 900, 1000].map((rating, index) => ({
    number: index + 1,
    rating,
    name: names[index + 1] ?? null,
  }));
  const info = { ...SIX, dial };
  const step = (strength, flying = true) => {
    const { name, about } = stepFor(
      info,
      { variant: "six", house: flying ? ["flying"] : [] },
      strength,
    );
    return [name, about];
  };
  expect(step(530)).toEqual([3, "level-above-easy"]);
  expect(step(790)).toEqual([6, "level-below-medium"]);
  expect(step(2000)).toEqual(["master", "level-master-unsolved"]);
  expect(step(2000, false)).toEqual(["master", "level-master-about"]);
  expect([step("perfect")[0], step("perfect", false)[0]]).toEqual(["master", "perfect"]);
});
