import { expect } from "vitest";
import { eventually, test } from "./fixtures.mjs";

test("the web view's menu opens only on a field or on selected text", async ({ profile, open }) => {
  profile.withGame();
  const app = await open();
  const opensOn = (selector) =>
    app.inPage(
      `const click = new MouseEvent("contextmenu", { bubbles: true, cancelable: true });
      return document.querySelector(args[0]).dispatchEvent(click);`,
      selector,
    );

  expect(await opensOn("[data-point]")).toBe(false);
  await app.press("This game", "Copy, save or open");
  expect(await opensOn("textarea")).toBe(true);
  expect(await opensOn("label.hint")).toBe(false);

  // As the path in a notice may be.
  await app.inPage(`
    const text = document.querySelector("label.hint");
    text.style.webkitUserSelect = "text";
    getSelection().selectAllChildren(text);`);
  expect(await opensOn("label.hint")).toBe(true);
  expect(await opensOn("main button")).toBe(false);
});

test("Android's bars are told the colour of each theme", async ({ profile, open }) => {
  profile.withGame();
  const app = await open();
  await app.inPage("window.systemBars = { paint: (...colour) => (window.painted = colour) }");
  await app.press("This game", "Settings");
  for (const [theme, colour] of [
    ["Dark", [0x18, 0x15, 0x12]],
    ["High contrast", [0, 0, 0]],
    ["Light", [0xf1, 0xea, 0xdd]],
  ]) {
    await app.press(theme);
    await eventually(() => app.inPage("return window.painted")).toEqual(colour);
  }
});
