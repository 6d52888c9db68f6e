import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DESKTOP, openApp, phone } from "./support/app";
import { violations } from "./support/axe";
import { gameEndingIn } from "./support/core";

const THEMES = ["light", "dark", "high-contrast"];
const BLOCKED = gameEndingIn("blocked");

async function audit(app, screen) {
  expect.soft(await violations(app), screen).toEqual([]);
  expect(await app.count('[role="status"]')).toBe(1);
}

test.for([
  ["light", DESKTOP],
  ["dark", phone()],
  ["high-contrast", phone(640, 360)],
])("axe finds nothing on any screen in the %s theme", async ([theme, device]) => {
  const app = await openApp({
    device,
    settings: { theme, animation: "off" },
    files: (folder) => writeFileSync(join(folder, "state.json"), "damaged"),
    prepare: (core) => core.change("resign"),
    turns: gameEndingIn("quiet-moves").slice(0, -5),
  });
  const visit = async (screen, ...buttons) => {
    await app.press(...buttons);
    await audit(app, screen);
  };
  await visit("notices", "A damaged file could not be restored");
  await app.press("Close", "Undo");
  await app.tap("a1");
  await audit(app, "board");
  await app.press("A damaged file could not be restored", "OK");
  await visit("menu", "Menu");
  for (const name of [
    "Moves",
    "Learn",
    "Past games",
    "Copy, save or open",
    "Statistics",
    "How to play",
    "Settings",
    "Keyboard shortcuts",
  ]) {
    await visit(name, name);
    await app.press("Close");
  }
  await app.press("Close", "New game");
  await app.page.getByRole("radio", { name: "Computer" }).check();
  await audit(app, "new game");
  await visit("question", "Close", "Resign");
  await visit("end", "Resign");
  await app.press("Review");
  await app.page.locator(".graph rect").first().waitFor();
  await audit(app, "review");
  await visit("play on", "Back", "Play on");
  await visit("analysis", "Close", "Close the board", "Menu", "Analysis board");
  await visit("set-up", "Set up");
  await app.press("Close", "Close the board", "Menu", "Learn");
  await app.page.getByRole("button", { name: /^Hold the crossings/ }).click();
  await visit("lesson", "Show me");
});

/** Runs in the page: the mean luminance of a screenshot around each spot. */
async function luminances([png, spots]) {
  const image = await createImageBitmap(
    new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
  );
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value + 14.025) / 269.025) ** 2.4);
  return spots.map(({ x, y, side }) => {
    const { data } = canvas.getImageData(
      Math.round(x - side / 2),
      Math.round(y - side / 2),
      side,
      side,
    );
    const weights = [0.2126, 0.7152, 0.0722, 0];
    return data.reduce((sum, value, at) => sum + weights[at % 4] * linear(value), 0) / side ** 2;
  });
}

const ratio = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

test.for(THEMES)("men and marks have 3:1 contrast with the painted board in %s", async (theme) => {
  const app = await openApp({ device: DESKTOP, settings: { theme }, turns: BLOCKED.slice(0, 21) });
  await app.tap("b2");
  await expect.poll(() => app.count(".mark-destination")).toBe(1);
  await app.settle();
  const cell = (await app.point("a7").boundingBox()).width;
  // Offsets and sides are in hundredths of a cell.
  const near = async (point, right, down, side) => {
    const { x, y } = await app.centre(point);
    return {
      x: x + (right * cell) / 100,
      y: y + (down * cell) / 100,
      side: Math.round((side * cell) / 100),
    };
  };
  const wood = [await near("a7", 50, 50, 30), await near("g1", -50, -50, 30)];
  const things = {
    "white man": await near("e3", 0, 0, 48),
    "black man": await near("f2", 0, 0, 48),
    destination: await near("b4", 0, 0, 14),
    "picked ring": await near("b2", -47, 0, 2),
    "mill outline": await near("c5", 0, -50, 2),
    "last move's arrow": await near("b4", 35, 4, 2),
    "taken man's cross": await near("d6", 0, 0, 4),
  };
  const png = (await app.page.screenshot()).toString("base64");
  const [lit, shaded, ...found] = await app.page.evaluate(luminances, [
    png,
    [...wood, ...Object.values(things)],
  ]);
  for (const [index, name] of Object.keys(things).entries()) {
    expect
      .soft(Math.min(ratio(found[index], lit), ratio(found[index], shaded)), name)
      .toBeGreaterThanOrEqual(3);
  }
});

test("the theme and the language follow the system", async () => {
  const app = await openApp({ device: { ...phone(), colorScheme: "dark", locale: "de-AT" } });
  expect(await app.status()).toContain("Du bist am Zug");
  expect(await app.count("html[lang=de][data-theme=dark]")).toBe(1);
  await app.page.emulateMedia({ contrast: "more" });
  await expect.poll(() => app.count("html[data-theme=high-contrast]")).toBe(1);
  await app.tap("d6");
  await expect.poll(() => app.count('[data-man="black"]')).toBe(1);
  await app.page.keyboard.type("d6");
  await expect.poll(app.status).toContain("Setze zuerst alle deine Steine.");
});

test("a man travels, the mill lights and then the taken man leaves, unless motion is reduced", async () => {
  const app = await openApp({ turns: BLOCKED.slice(0, 21) });
  const replay = async () => {
    await app.press("Undo");
    await expect.poll(() => app.manOn("c4")).toBe("none");
    await app.settle();
    return app.page.evaluate(async () => {
      const moved = new Promise((resolve) => {
        new MutationObserver(resolve).observe(document.querySelector('[data-point="c4"]'), {
          attributeFilter: ["data-man"],
        });
      });
      document.querySelector("[aria-label=Redo]").click();
      await moved;
      return document
        .getAnimations()
        .sort((a, b) => a.effect.getTiming().delay - b.effect.getTiming().delay)
        .map(({ animationName }) => animationName);
    });
  };
  expect(await replay()).toEqual(["travel", "appear", "leave"]);
  await app.page.emulateMedia({ reducedMotion: "reduce" });
  expect(await replay()).toEqual([]);
});
