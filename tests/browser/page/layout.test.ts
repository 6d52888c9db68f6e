import { expect, test } from "vitest";
import { firstOrAll } from "../../sweep.mjs";
import { DESKTOP, openApp, phone } from "../support/app";
import { gameEndingIn } from "../support/core";
import { findMisfits, NO_INSETS, resize } from "../support/fit";

const smallestSide = (app, selector) =>
  app.page.locator(selector).evaluateAll((targets) => {
    const boxes = targets.map((target) => target.getBoundingClientRect());
    return boxes.length > 0
      ? Math.min(...boxes.flatMap(({ width, height }) => [width, height]))
      : 0;
  });

test("every point and control is at least 44 px at 360 by 640, also with text at 200%", async () => {
  const app = await openApp();
  for (const size of [
    [360, 640],
    [360, 640, "200%"],
    [640, 360],
    [360, 568],
  ]) {
    await resize(app.page, ...size);
    await app.settle();
    expect(
      await smallestSide(app, "[data-point], :is(.tool, .head button, .offer button):visible"),
      `${size}`,
    ).toBeGreaterThanOrEqual(44);
  }
  await app.go("play", "Computer");
  await app.page.getByText("Usual rules").click();
  await app.settle();
  expect(await smallestSide(app, ".new-game :is(button, input, summary)")).toBeGreaterThanOrEqual(
    44,
  );
});

test.for(
  firstOrAll([
    [360, 640, 350],
    [390, 844, 380],
    [740, 360, 345],
    [768, 1024, 620],
    [1024, 768, 570],
    [1280, 800, 735],
  ]),
)(
  "the board stays put from a first launch to the result at %i by %i",
  async ([width, height, least]) => {
    const app = await openApp({ device: phone(width, height) });
    const place = () => app.page.locator(".board").boundingBox();
    const first = await place();
    expect(first.width).toBeGreaterThan(least);
    await app.core.newGame();
    await app.core.play(gameEndingIn("blocked").slice(0, -1));
    await app.reload();
    expect(await place()).toEqual(first);
    await app.tap("b2", "b4");
    await app.button("Rematch").waitFor();
    expect(await place()).toEqual(first);
  },
);

test("the ladder fits a small phone whole, with the house rules folded away", async () => {
  const app = await openApp();
  await app.press("New game");
  await app.button("Play level 1").waitFor();
  expect(await app.page.getByRole("radio").count()).toBe(22);
  expect(await app.page.getByText("May three men fly?").count()).toBe(0);
  const hidden = (body) => body.scrollHeight - body.clientHeight;
  expect(await app.page.locator(".new-game .sheet-body").evaluate(hidden)).toBe(0);
});

test("the board fills a desktop window's height, with the moves beside it", async () => {
  const app = await openApp({
    device: DESKTOP,
    prepare: (core) => core.newGame({ variant: "twelve", level: "medium" }),
  });
  expect(await app.page.evaluate(findMisfits, NO_INSETS)).toEqual([]);
  const board = await app.page.locator(".board").boundingBox();
  expect(board.height).toBeGreaterThan(0.9 * DESKTOP.viewport.height);
  expect((await app.page.locator(".moves").boundingBox()).x).toBeGreaterThan(board.x + board.width);
});

test.for(
  firstOrAll([
    [390, 844, { top: 47, right: 0, bottom: 34, left: 0 }],
    [844, 390, { top: 0, right: 47, bottom: 21, left: 47 }],
    [360, 640, { top: 24, right: 0, bottom: 48, left: 0 }],
  ]),
)("play keeps clear of notches and system bars at %i by %i", async ([width, height, insets]) => {
  const app = await openApp({ device: phone(width, height) });
  await app.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await app.settle();
  expect(await app.page.evaluate(findMisfits, insets)).toEqual([]);
  expect(await smallestSide(app, "[data-point]")).toBeGreaterThanOrEqual(44);
  await app.press("New game");
  await app.settle();
  const start = await app.page.locator(".new-game .primary").boundingBox();
  expect(start.y + start.height).toBeLessThanOrEqual(height - insets.bottom);
});
