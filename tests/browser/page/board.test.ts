/** How the board looks and moves. */

import { expect, test } from "vitest";
import { firstOrAll } from "../../sweep.mjs";
import { DESKTOP, openApp, phone } from "../support/app";
import { gameEndingIn, pointsOf } from "../support/core";

/** White has just slid b4 to c4, closed a mill and taken the man on d6. */
const AFTER_A_MILL = gameEndingIn("blocked").slice(0, 21);
const BOARDS = ["light-wood", "dark-wood", "plain"];

/** Runs in the page: the least and the most luminance of a screenshot in each square. */
async function luminances([png, squares]) {
  const image = await createImageBitmap(
    new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
  );
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value + 14.025) / 269.025) ** 2.4);
  return squares.map(({ x, y, side }) => {
    const { data } = canvas.getImageData(x - side / 2, y - side / 2, side, side);
    const pixels = Array.from({ length: data.length / 4 }, (_, at) =>
      [0.2126, 0.7152, 0.0722].reduce(
        (sum, weight, of) => sum + weight * linear(data[4 * at + of]),
        0,
      ),
    );
    return [Math.min(...pixels), Math.max(...pixels)];
  });
}

const ratio = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

test.for(
  firstOrAll([
    ...BOARDS.flatMap((board) => [
      [board, "light"],
      [board, "dark"],
    ]),
    ["light-wood", "high-contrast"],
  ]),
)("on %s in the %s theme, men, lines and marks have an edge of 3:1", async ([board, theme]) => {
  const device = { ...DESKTOP, deviceScaleFactor: 2 };
  const settings = { board, theme, animation: "off" };
  const app = await openApp({ device, settings, turns: AFTER_A_MILL });
  const cell = (await app.point("a7").boundingBox()).width;

  /** Each thing is a point, and the offsets and side of a square, in hundredths of a cell. */
  async function expectContrast(things) {
    await app.settle();
    const wood = [
      ["a7", 50, 50, 4],
      ["g1", -50, -50, 4],
    ];
    const squares = await Promise.all(
      [...wood, ...Object.values(things)].map(async ([point, right, down, side]) => {
        const { x, y } = await app.centre(point);
        const pixels = (hundredths) => Math.round((hundredths * cell) / 50);
        return { x: 2 * x + pixels(right), y: 2 * y + pixels(down), side: pixels(side) };
      }),
    );
    const png = (await app.page.screenshot()).toString("base64");
    const [lit, shaded, ...found] = await app.page.evaluate(luminances, [png, squares]);
    for (const [index, name] of Object.keys(things).entries()) {
      const worst = (shade) => Math.min(...[...lit, ...shaded].map((each) => ratio(shade, each)));
      expect.soft(Math.max(...found[index].map(worst)), name).toBeGreaterThanOrEqual(3);
    }
  }

  await expectContrast({
    "a line": ["a7", 150, 0, 8],
    "a white man's edge": ["e3", 26, 28, 8],
    "a black man's edge": ["f2", 26, 28, 8],
    "a man that can move": ["f4", 31, 31, 7],
    "where it came from": ["b4", -13, 7, 5],
    "the mill": ["c4", 11, -50, 5],
    "the ghost": ["d6", -23, -23, 14],
  });
  await app.press("Hint", "Allow hints");
  await expect.poll(() => app.count(".mark-advice")).toBe(1);
  await app.tap("f4");
  await expect.poll(() => app.count(".mark-go")).toBe(2);
  await expectContrast({
    "the picked man's ring": ["f4", 33, 33, 7],
    "where it can go": ["g4", 10, 10, 8],
    advice: ["b4", -31, -31, 8],
  });
  await app.tap("g4");
  await expect.poll(() => app.manOn("g4")).toBe("black");
  await expectContrast({ "the man just played": ["g4", 33, 33, 7] });
});

test("the coordinates can be read on the smallest phone, and no mark reaches them", async () => {
  const turns = ["d6", "a1", "b6", "f4", "d2", "g1", "f2", "a7", "f6"];
  const app = await openApp({ device: phone(320, 568), turns });
  const pixels = (text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getCTM().a;
  expect(await app.page.locator(".coordinates text").first().evaluate(pixels)).toBeGreaterThan(11);
  const touching = () =>
    app.page.evaluate(() => {
      const boxes = (selector) =>
        [...document.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
      // A mark's box leaves out its edge.
      const edge = 1.2;
      return boxes(".coordinates text").filter((text) =>
        boxes(".mark circle:not(.halo)").some(
          (mark) =>
            mark.left - edge < text.right &&
            mark.right + edge > text.left &&
            mark.top - edge < text.bottom &&
            mark.bottom + edge > text.top,
        ),
      ).length;
    });
  expect([await app.count(".mark-take"), await touching()]).toEqual([4, 0]);
  await app.tap("a1", "a1");
  await expect.poll(() => app.manOn("a1")).toBe("black");
  expect([await app.count(".mark-played"), await touching()]).toEqual([1, 0]);
});

/** The points that have a quiet mark, which is one path for them all. */
function quietlyMarked(app, kind) {
  return app.page.evaluate((selector) => {
    const path = document.querySelector(selector);
    const points = [...document.querySelectorAll("[data-point]")].filter((point) => {
      const { x, y, width, height } = point.getBoundingClientRect();
      const centre = new DOMPoint(x + width / 2, y + height / 2);
      return path?.isPointInFill(centre.matrixTransform(path.getScreenCTM().inverse()));
    });
    return points.map(({ dataset }) => dataset.point).sort();
  }, `.mark-${kind}`);
}

test("empty points are marked while placing, and then the men that can move, unless that is off", async () => {
  const app = await openApp({ turns: gameEndingIn("blocked").slice(0, 17) });
  const { legal } = await app.core.game();
  expect(await quietlyMarked(app, "vacant")).toEqual(legal.placements.toSorted());
  await app.tap(...pointsOf(gameEndingIn("blocked")[17]));
  await expect.poll(() => quietlyMarked(app, "movable")).toContain("c4");
  const movable = Object.keys((await app.core.game()).legal.moves).sort();
  expect([await app.manOn("e4"), movable.includes("e4")]).toEqual(["white", false]);
  expect([await quietlyMarked(app, "movable"), await quietlyMarked(app, "vacant")]).toEqual([
    movable,
    [],
  ]);
  await app.core.run("set_settings", { settings: { markLegalPoints: false } });
  await app.reload();
  expect(await quietlyMarked(app, "movable")).toEqual([]);
});

/** Runs in the page: presses `button`, and says what moves, where from or to, and in what order. */
async function watchMotion(button) {
  const changed = new Promise((resolve) => {
    const options = { subtree: true, attributeFilter: ["data-man"] };
    new MutationObserver(resolve).observe(document.querySelector(".board"), options);
  });
  document.querySelector(button).click();
  await changed;
  const places = [...document.querySelectorAll("[data-pile], [data-point]")];
  function placeOf(man) {
    const { x, y, width, height } = man.getBoundingClientRect();
    const distance = (place) => {
      const box = (place.lastElementChild ?? place).getBoundingClientRect();
      return Math.hypot(
        box.x + box.width / 2 - x - width / 2,
        box.y + box.height / 2 - y - height / 2,
      );
    };
    const [nearest] = places.toSorted((a, b) => distance(a) - distance(b));
    return nearest.dataset.pile ?? nearest.dataset.point;
  }
  const timing = (animation) => animation.effect.getTiming();
  const moving = document.querySelector(".board").getAnimations({ subtree: true });
  const steps = moving
    .sort((a, b) => timing(a).delay - timing(b).delay)
    .map((animation) => {
      const { target } = animation.effect;
      if (target.closest(".mark")) return "the mill lights";
      const { delay, duration } = timing(animation);
      const ends = [delay, delay + duration - 1].map((time) => {
        animation.currentTime = time;
        return placeOf(target);
      });
      return ends.join(" to ");
    });
  return [...new Set(steps)];
}

test("a man slides, the mill lights, and the taken man goes to its captor", async () => {
  const app = await openApp({ turns: AFTER_A_MILL });
  const watch = (button) => app.settle().then(() => app.page.evaluate(watchMotion, button));
  expect(await watch("[aria-label=Undo]")).toEqual(["c4 to b4", "black-lost to d6"]);
  expect(await watch("[aria-label=Redo]")).toEqual([
    "b4 to c4",
    "the mill lights",
    "d6 to black-lost",
  ]);
  await app.settle();
  const opacity = (mark) =>
    app.page.locator(mark).evaluate((each) => getComputedStyle(each).opacity);
  expect(await Promise.all([".mill-line", ".mark-ghost"].map(opacity))).toEqual(["1", "1"]);

  await app.page.emulateMedia({ reducedMotion: "reduce" });
  expect([await watch("[aria-label=Undo]"), await watch("[aria-label=Redo]")]).toEqual([[], []]);
  expect(await opacity(".mill-line")).toBe("1");
});

test("a man comes from its player's hand, also on a turned card, and an undo sends it back", async () => {
  const app = await openApp({ turns: [], settings: { turnFarCard: true } });
  const watch = (button) => app.settle().then(() => app.page.evaluate(watchMotion, button));
  expect(await watch("[data-point=d6]")).toEqual(["white-inHand to d6"]);
  expect(await watch("[data-point=a1]")).toEqual(["black-inHand to a1"]);
  expect(await watch("[aria-label=Undo]")).toEqual(["a1 to black-inHand"]);
});

test("a board prints with its moves and no controls, and How to play prints whole", async () => {
  const app = await openApp({ device: DESKTOP, turns: ["d6", "f4"], settings: { theme: "dark" } });
  await app.button("f4").waitFor();
  await app.page.emulateMedia({ media: "print" });
  const controls = app.page.locator("button:not([data-point]):visible");
  expect(await controls.allTextContents()).toEqual(["d6", "f4"]);
  expect(await app.page.evaluate("getComputedStyle(document.body).color")).toBe("rgb(0, 0, 0)");

  await app.page.keyboard.press("F1");
  await app.page.getByRole("button", { name: /^g7xe5/ }).click();
  await app.page.locator(".topic .mark-ghost").waitFor();
  const pages = (await app.page.pdf()).toString("latin1").match(/\/Type \/Page\b/g);
  expect(pages.length).toBeGreaterThan(2);
});
