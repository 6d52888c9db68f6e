import { expect, test } from "vitest";
import { openApp } from "../support/app";

test("gestures neither zoom, scroll nor select", async () => {
  const app = await openApp();
  const spot = await app.centre("d5");
  const touch = { ...spot, gestureSourceType: "touch" };
  await app.devtools.send("Input.synthesizePinchGesture", { ...touch, scaleFactor: 2 });
  await app.devtools.send("Input.synthesizeScrollGesture", { ...touch, yDistance: 150 });
  await app.page.getByRole("status").dblclick();
  const found = await app.page.evaluate(() => ({
    scale: visualViewport.scale,
    top: visualViewport.pageTop,
    selected: getSelection().toString(),
    overscroll: getComputedStyle(document.documentElement).overscrollBehaviorY,
  }));
  expect(found).toEqual({ scale: 1, top: 0, selected: "", overscroll: "none" });
  expect(await app.turns()).toEqual([]);
});

test("a field that is being typed in stays above the on-screen keyboard", async () => {
  const app = await openApp();
  const field = app.page.getByLabel("Paste it here");
  const bottomOf = (locator) => locator.boundingBox().then(({ y, height }) => y + height);
  // Emulation has no keyboard. A real one leaves the page its size, and shrinks only this.
  const leaveInView = (height) =>
    app.page.evaluate((value) => {
      Object.defineProperty(visualViewport, "height", { value, configurable: true });
      visualViewport.dispatchEvent(new Event("resize"));
    }, height);
  await app.press("This game", "Copy, save or open");
  await field.tap();
  await app.settle();
  expect(await bottomOf(field)).toBeGreaterThan(340);
  await leaveInView(340);
  expect(await bottomOf(field)).toBeLessThanOrEqual(340);
  await leaveInView(640);
  expect(await bottomOf(app.page.getByRole("main"))).toBe(640);
});
