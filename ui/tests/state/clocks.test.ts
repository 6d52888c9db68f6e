import { expect, test } from "vitest";
import { pass, startScripted } from "../support/scripted";
import { AFTER_D6, viewAt } from "../support/views";

const timed = (black, revision = 1) =>
  viewAt(revision, { ...AFTER_D6, clocks: { white: 60_000, black, running: "black" } });

test("the core is asked as each shown second passes, and a screen reader is warned once", async () => {
  const { state, waiting, answer } = await startScripted(timed(11_000));
  await answer("tick", timed(10_400));
  await pass(399);
  expect(await waiting()).toEqual([]);
  await pass(1);
  expect(await waiting()).toEqual([["tick", { isSeen: true }]]);
  await answer("tick", timed(10_000));
  expect(state().board.announcement).toBe("Ten seconds left.");
});

test("a clock stops while the page is hidden or a sheet is open", async () => {
  const { app, waiting, answer, setHidden } = await startScripted(timed(60_000));
  await answer("tick", timed(60_000));
  const ticks = async () => (await waiting()).filter(([command]) => command === "tick");
  for (const cover of [
    setHidden,
    (is) => (is ? app.navigation.open("game-menu") : app.navigation.close()),
  ]) {
    for (const isCovered of [true, false]) {
      cover(isCovered);
      expect(await ticks()).toEqual([["tick", { isSeen: !isCovered }]]);
      await answer("tick", timed(60_000));
      await pass(isCovered ? 60_000 : 0);
      expect(await ticks()).toEqual([]);
    }
  }
});

test("a tick that fails is tried again", async () => {
  const { waiting, refuse } = await startScripted(timed(60_000));
  await refuse("tick", { kind: "internal", cause: "lost" });
  await pass(1000);
  expect(await waiting()).toEqual([["tick", { isSeen: true }]]);
});
