import { expect, test } from "vitest";
import { DESKTOP, openApp, phone } from "./support/app";
import { gameEndingIn, LOST_GAME } from "./support/core";
import { LANGUAGES } from "./support/paths";

const SIZES = [
  [360, 640],
  [360, 568],
  [320, 568],
  [640, 360],
  [568, 320],
  [768, 1024],
  [1024, 768],
];
const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

/** Runs in the page: whatever scrolls, leaves the safe area, overlaps or is cut off. */
function findMisfits(insets) {
  const misfits = [];
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight)
    misfits.push("the page scrolls");
  const parts = [
    ...document.querySelectorAll(
      ".board, .player, .status, .toolbar, .moves, .study-board-head, .hands, .graph",
    ),
  ]
    .map((part) => [part.className, part.getBoundingClientRect()])
    .filter(([, box]) => box.height > 0);
  for (const [index, [name, box]] of parts.entries()) {
    const gaps = [
      box.top - insets.top,
      box.left - insets.left,
      innerWidth - insets.right - box.right,
      innerHeight - insets.bottom - box.bottom,
    ];
    if (gaps.some((gap) => gap < 0)) misfits.push(`${name} is out of view`);
    for (const [other, second] of parts.slice(index + 1)) {
      const across = Math.min(box.right, second.right) - Math.max(box.left, second.left);
      const down = Math.min(box.bottom, second.bottom) - Math.max(box.top, second.top);
      if (across > 1 && down > 1) misfits.push(`${name} overlaps ${other}`);
    }
  }
  const status = document.querySelector(".status");
  if (status.scrollHeight > status.clientHeight + 1) misfits.push("the status is cut off");
  for (const text of document.querySelectorAll(
    ".status, .toolbar, .tool span, .player h2, .phase",
  )) {
    if (text.scrollWidth > text.clientWidth + 1) misfits.push(`"${text.textContent}" is cut off`);
  }
  return misfits;
}

async function resize(app, width, height, textSize = "100%") {
  await app.page.setViewportSize({ width, height });
  await app.page.evaluate(
    (size) => document.documentElement.style.setProperty("font-size", size),
    textSize,
  );
  await app.settle();
}

async function expectToFit(app) {
  for (const [width, height] of SIZES) {
    for (const textSize of ["100%", "200%"]) {
      await resize(app, width, height, textSize);
      const misfits = await app.page.evaluate(findMisfits, NO_INSETS);
      expect.soft(misfits, `${width}x${height} at ${textSize}`).toEqual([]);
    }
  }
}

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
    await resize(app, ...size);
    expect(await smallestSide(app, "[data-point], .tool"), `${size}`).toBeGreaterThanOrEqual(44);
  }
  await app.press("New game");
  await app.settle();
  expect(await smallestSide(app, ".sheet :is(button, input)")).toBeGreaterThanOrEqual(44);
});

test.for(LANGUAGES)(
  "play fits every screen in %s, also with text at 200 percent",
  async (language) => {
    const app = await openApp({
      turns: gameEndingIn("quiet-moves").slice(0, -5),
      settings: { language },
    });
    await expectToFit(app);
  },
);

test.for(LANGUAGES)("a review and a lesson fit every screen in %s", async (language) => {
  const app = await openApp({ turns: LOST_GAME, settings: { language } });
  await app.page.locator(".tool").nth(3).click();
  await app.page.locator(".status.bad").waitFor();
  await expectToFit(app);
  await app.page.keyboard.press("Escape");
  await app.page.locator(".game:not(.study-board) .tool").first().click();
  await app.page.locator(".menu button").nth(1).click();
  await app.page.locator(".overlay-page .menu").last().getByRole("button").nth(1).click();
  await app.page.locator(".exercise").waitFor();
  await expectToFit(app);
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

test.for([
  [390, 844, { top: 47, right: 0, bottom: 34, left: 0 }],
  [844, 390, { top: 0, right: 47, bottom: 21, left: 47 }],
  [360, 640, { top: 24, right: 0, bottom: 48, left: 0 }],
])("play keeps clear of notches and system bars at %i by %i", async ([width, height, insets]) => {
  const app = await openApp({ device: phone(width, height) });
  await app.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await app.settle();
  expect(await app.page.evaluate(findMisfits, insets)).toEqual([]);
  expect(await smallestSide(app, "[data-point]")).toBeGreaterThanOrEqual(44);
  await app.press("New game");
  await app.settle();
  const start = await app.button("Start game").boundingBox();
  expect(start.y + start.height).toBeLessThanOrEqual(height - insets.bottom);
});

test("no sheet scrolls sideways at 320 px with German text at 200%", async () => {
  const app = await openApp({
    settings: { language: "de" },
    prepare: (core) => core.change("resign"),
  });
  await resize(app, 320, 568, "200%");
  const overflow = async () => {
    await app.settle();
    return app.page
      .getByRole("dialog")
      .evaluate((sheet) =>
        Math.max(...[...sheet.children].map((part) => part.scrollWidth - part.clientWidth)),
      );
  };
  await app.press("Neu");
  expect(await overflow()).toBe(0);
  await app.press("Schließen", "Menü");
  for (const name of ["Statistik", "Spielanleitung", "Einstellungen", "Tastenkürzel"]) {
    await app.press(name);
    expect.soft(await overflow(), name).toBe(0);
    await app.press("Schließen");
  }
});
