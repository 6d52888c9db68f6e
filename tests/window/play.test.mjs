import { expect } from "vitest";
import { until } from "../../scripts/window/wait.mjs";
import { eventually, test } from "./fixtures.mjs";

const UNTIL_BLACK_FLIES = `d6 f4 b4 c5 b6 d1 f6xf4 e4 b2xc5 e3 e5 d7 f2 g4 f4xd7 a7 d2xd1 d7
  b4-c4 d7-g7 c4-b4xg7 e3-d3 b4-c4 e4-e3 c4-b4xe3`.split(/\s+/);

test("two people play a whole game by taps, with removals and flying", async ({ open }) => {
  const app = await open();
  await app.go("play", "Two players", "Start game");
  await eventually(() => app.status()).toContain("White's turn");

  for (const turn of UNTIL_BLACK_FLIES) await app.play(turn);
  expect(await app.status()).toContain("fly");
  for (const turn of ["g4-a4", "d6-d7", "d3-a1xe5", "d7-d6"]) await app.play(turn);
  expect(await app.status()).toContain("Take a marked black man");
  await app.remove("a7");

  expect(await app.status()).toContain("White wins Black has only two men left");
  const black = Object.entries(await app.men()).filter(([, side]) => side === "black");
  expect(black.map(([point]) => point).sort()).toEqual(["a1", "a4"]);
});

test("a first launch is ready to play against level 1", async ({ open }) => {
  const app = await open();
  expect(await app.status()).toContain("Your turn");
  expect((await app.view()).game.against).toBe(1);
  await app.play("d6");
  await eventually(async () => Object.values(await app.men()).sort()).toEqual(["black", "white"]);
});

test("a game against the computer runs to its end, and a rematch follows", async ({ open }) => {
  const app = await open();
  await app.press("New game", "Hard", "Play level 18");
  await eventually(async () => (await app.view()).game.setup.level).toBe("hard");

  // Always taking the first legal move loses, and soon.
  let view = await app.view();
  while (!view.game.outcome) {
    const { moves, removals, placements } = view.game.legal;
    const [from, targets] = Object.entries(moves)[0] ?? [];
    const taps = from ? [from, targets[0]] : [removals[0] ?? placements[0]];
    for (const point of taps) await app.tap(point);
    view = await until("the player's next turn", async () => {
      const next = await app.view();
      return next.revision > view.revision && next.game.awaiting !== "computer" && next;
    });
    await eventually(() => app.men()).toEqual(view.game.men);
  }
  expect(await app.status()).toContain("The computer wins");

  await app.press("Rematch");
  await eventually(() => app.men()).toEqual({});
  expect(await app.status()).toContain("Your turn");
});

test("a man can be dragged, but only where the rules allow", async ({ profile, open }) => {
  profile.withGame({ turns: UNTIL_BLACK_FLIES.slice(0, 18) });
  const app = await open();
  const drag = async (from, to) => {
    const [start, end] = [await app.point(from), await app.point(to)];
    await app.driver
      .actions()
      .move({ origin: start })
      .press()
      .move({ origin: end })
      .release()
      .perform();
  };

  const before = await app.men();
  await drag("b4", "g1");
  await eventually(() => app.status()).toContain("A man slides only to the next point");
  expect(await app.men()).toEqual(before);

  await drag("b4", "c4");
  const { b4, ...others } = before;
  await eventually(() => app.men()).toEqual({ ...others, c4: b4 });
});
