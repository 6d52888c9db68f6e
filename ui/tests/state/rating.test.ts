import { expect, test } from "vitest";
import { thinkingTime } from "../../src/state/pace";
import { overGame, startScripted } from "../support/scripted";
import { AT_STAKE, B2, COMPUTERS_TURN, gameWith, SETTINGS, viewAt } from "../support/views";

const RATED = {
  ...COMPUTERS_TURN,
  awaiting: "place",
  toMove: "white",
  canUndo: true,
  stakes: AT_STAKE,
} as const;
const OVER = {
  ...RATED,
  stakes: null,
  outcome: { winner: "black", reason: "resignation" },
} as const;
const STANDING = { variant: "nine", rating: 900, change: -200 };
const HELP = [
  ["undo", "undo"],
  ["hint", "askForHint"],
] as const;

test.for(HELP)("%s makes a game unrated only after a yes", async ([command, action]) => {
  const { app, state, waiting } = await startScripted(viewAt(1, RATED));
  app.game[action]();
  expect([await waiting(), overGame(state())]).toMatchObject([[], [{ question: command }]]);
  overGame(state())[0].onYes();
  expect(await waiting()).toEqual([[command, { revision: 1 }]]);
});

test.for(HELP)("%s asks nothing if the game is already unrated", async ([command, action]) => {
  const stakes = { ...AT_STAKE, counting: "helped" } as const;
  const { app, state, waiting } = await startScripted(viewAt(1, { ...RATED, stakes }));
  app.game[action]();
  expect([await waiting(), overGame(state())]).toEqual([[[command, { revision: 1 }]], []]);
});

test.for(HELP)("%s asks a newcomer nothing", async ([command, action]) => {
  const { app, state, waiting } = await startScripted(viewAt(1, RATED, { ratedVariants: ["six"] }));
  app.game[action]();
  expect([await waiting(), overGame(state())]).toEqual([[[command, { revision: 1 }]], []]);
});

test("once a hint shows, Undo no longer says that the rating is at stake", async () => {
  const { app, state, waiting, answer } = await startScripted(viewAt(1, RATED));
  app.game.askForHint();
  await waiting();
  overGame(state())[0].onYes();
  const stakes = { ...AT_STAKE, counting: "helped" } as const;
  await answer("hint", { ...B2, view: viewAt(1, { ...RATED, stakes }) });
  app.game.undo();
  expect([await waiting(), overGame(state())]).toEqual([[["undo", { revision: 1 }]], []]);
});

test("an ended game gets the rating of its own variant", async () => {
  const { state, answer } = await startScripted(viewAt(1, OVER));
  await answer("ratings", [{ variant: "six", rating: 700, change: null }, STANDING]);
  expect(state().game.standing).toEqual(STANDING);
});

test("a rating that comes after the next game has begun is dropped", async () => {
  const { app, state, answer } = await startScripted(viewAt(1, OVER));
  app.commands.accept(viewAt(2, { ...RATED, id: "next" }));
  await answer("ratings", [STANDING]);
  expect(state().game.standing).toBeNull();
});

test.for([
  ["resetStatistics", "reset_statistics", viewAt(1, OVER)],
  ["deleteGame", "delete_game", viewAt(1, OVER)],
  ["deleteAllGames", "delete_all_games", viewAt(1, OVER)],
  ["restoreOffered", "restore_offered", { view: viewAt(1, OVER) }],
  ["catchUp", "view", viewAt(1, OVER)],
])("the result follows %s, even if its sheet closes first", async ([action, command, done]) => {
  const { app, state, answer } = await startScripted(viewAt(1, OVER));
  app.navigation.open("you");
  app.savedData[action]();
  app.navigation.toGame();
  await answer(command, done);
  await answer("ratings", [STANDING]);
  expect(state().game.standing).toBeNull();
  await answer("ratings", [{ ...STANDING, change: null }]);
  expect(state().game.standing).toMatchObject({ change: null });
});

test("the computer takes longer over more choices and after a loss, and no time over none", () => {
  const time = (change, animation = "normal") =>
    thinkingTime({ ...SETTINGS, animation }, gameWith({ turns: Array(9).fill("a1"), ...change }));
  expect([time({ choices: 1 }), time({ choices: 20, turns: ["d6"] })]).toEqual([0, 0]);
  expect(time({ choices: 12 })).toBeGreaterThan(time({ choices: 3 }));
  expect(time({ lastTurn: { removes: ["d6"] } })).toBeGreaterThan(time({}));
  expect(time({}, "fast")).toBeLessThan(time({}));
  expect([time({}, "off"), time({}, "slow")]).toEqual([0, time({})]);
  for (let length = 4; length < 200; length++) {
    const longest = { choices: 60, lastTurn: { removes: ["d6"] }, turns: Array(length).fill("a1") };
    expect(time(longest)).toBeLessThanOrEqual(900);
  }
});
