/** Presses and answers that overlap. */

import { expect, test } from "vitest";
import { openApp } from "../support/app";
import { gameEndingIn } from "../support/core";

const QUICK_MS = 150;
const DELIBERATE_MS = 600;
const OPEN_MILL = ["a7", "b6", "d7", "d6", "g7"];

/** Touches the screen `gap` milliseconds after the last click, as far as the page can tell. */
async function touch(app, { x, y }, gap) {
  const before = await app.page.evaluate((milliseconds) => {
    clicks.nextGap = milliseconds;
    return clicks.count;
  }, gap);
  await app.page.touchscreen.tap(x, y);
  await expect.poll(() => app.page.evaluate("clicks.count")).toBe(before + 1);
}

test("a double tap on a man to remove does not also place one there", async () => {
  const app = await openApp({ turns: OPEN_MILL });
  await touch(app, await app.centre("d6"), DELIBERATE_MS);
  await touch(app, await app.centre("d6"), QUICK_MS);
  await touch(app, await app.centre("a1"), DELIBERATE_MS);
  await expect.poll(app.turns).toEqual(["a7", "b6", "d7", "d6", "g7xd6", "a1"]);
});

test("two deliberate taps on one point both count", async () => {
  const app = await openApp({ turns: OPEN_MILL });
  await touch(app, await app.centre("d6"), DELIBERATE_MS);
  await touch(app, await app.centre("d6"), DELIBERATE_MS);
  await expect.poll(app.turns).toEqual(["a7", "b6", "d7", "d6", "g7xd6", "d6"]);
});

test("a press elsewhere parts two quick taps on one point", async () => {
  const app = await openApp({ turns: ["a1"] });
  await touch(app, await app.centre("d6"), DELIBERATE_MS);
  await expect.poll(app.turns).toEqual(["a1", "d6"]);
  const { x, y, width, height } = await app.button("Undo").boundingBox();
  await touch(app, { x: x + width / 2, y: y + height / 2 }, QUICK_MS / 2);
  await expect.poll(app.turns).toEqual(["a1"]);
  await touch(app, await app.centre("d6"), QUICK_MS / 2);
  await expect.poll(app.turns).toEqual(["a1", "d6"]);
});

test("a double tap on Start does not answer the question that it raises", async () => {
  const app = await openApp({ turns: ["d6"] });
  await app.press("New game");
  await app.settle();
  const { x, y, width, height } = await app.button("Start game").boundingBox();
  const spot = { x: x + 0.8 * width, y: y + height / 2 };
  await touch(app, spot, DELIBERATE_MS);
  await app.button("Leave game").waitFor();
  await app.settle();
  await touch(app, spot, QUICK_MS);
  await app.settle();
  expect(await app.button("Leave game").isVisible()).toBe(true);
  expect(await app.turns()).toEqual(["d6"]);
  await touch(app, spot, DELIBERATE_MS);
  await expect.poll(app.turns).toEqual([]);
});

test("a double tap on Rematch does not press what takes its place", async () => {
  const app = await openApp({ turns: gameEndingIn("blocked") });
  const { x, y, width, height } = await app.button("Rematch").boundingBox();
  const spot = { x: x + 0.2 * width, y: y + height / 2 };
  await touch(app, spot, DELIBERATE_MS);
  await expect.poll(app.status).toContain("White's turn");
  await touch(app, spot, QUICK_MS);
  await touch(app, await app.centre("d6"), DELIBERATE_MS);
  await expect.poll(app.turns).toEqual(["d6"]);
  expect(app.sent.filter(({ command }) => command === "undo")).toEqual([]);
});

test("quick taps and quick undos all count, however slow the core is", async () => {
  const app = await openApp({ turns: [] });
  const answerMoves = app.holdAnswers("apply_move");
  await app.tap("d6", "f4", "d2", "b4");
  answerMoves();
  await expect.poll(() => app.manOn("b4")).toBe("black");
  expect(await app.turns()).toEqual(["d6", "f4", "d2", "b4"]);
  const answerUndos = app.holdAnswers("undo");
  await app.press("Undo", "Undo", "Undo");
  answerUndos();
  await expect.poll(app.turns).toEqual(["d6"]);
  await app.press("Redo");
  await expect.poll(app.turns).toEqual(["d6", "f4"]);
  await expect.poll(() => app.manOn("f4")).toBe("black");
});
