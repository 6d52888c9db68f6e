import { expect, test } from "vitest";
import { DESKTOP, openApp } from "../support/app";

const title = ({ page }) => page.locator("main:not([inert]) h1").textContent();
const isAt = (app, words) => expect.poll(() => title(app)).toBe(words);
const GAME = "Nine Men's Morris";

test("on a phone, Back and a reload go where a person expects, and Play is the way out", async () => {
  const app = await openApp({ isLaunch: true });
  const tab = (place) => app.page.locator(`[data-place=${place}]`);
  await isAt(app, GAME);
  expect(await tab("play").isVisible()).toBe(false);
  await app.press("This game", "Settings");
  await app.reload();
  await isAt(app, "Settings");
  await app.page.goBack();
  await isAt(app, GAME);
  await app.press("Back");
  await isAt(app, "Play");
  expect(await app.count("[data-point], .waiting")).toBe(0);

  await tab("learn").tap();
  await isAt(app, "Learn");
  await tab("you").tap();
  await isAt(app, "You");
  await app.reload();
  await isAt(app, "You");
  expect(await tab("you").getAttribute("aria-current")).toBe("page");
  await app.page.goBack();
  await isAt(app, "Learn");
  await app.page.goForward();
  await isAt(app, "You");
  await tab("play").tap();
  await expect.poll(() => app.page.evaluate("history.state")).toEqual([]);
  await app.page.goBack();
  expect(app.page.url()).toBe("about:blank");
});

test("a launch opens on the game under way, or else on Play, and the rail is always there", async () => {
  const app = await openApp({ device: DESKTOP, isLaunch: true, turns: ["d6", "f4"] });
  await isAt(app, GAME);
  await app.page.locator("[data-place=play]").click();
  const card = app.page.locator(".waiting button").first();
  expect(await card.textContent()).toMatch(/Two players.*White's turn.*1 move · today.*Continue/);
  await card.click();
  await isAt(app, GAME);
  await app.press("This game", "Resign", "Resign");
  await app.page.locator(".result").waitFor();
  await app.reload();
  await app.page.locator(".result").waitFor();
  await app.relaunch();
  await isAt(app, "Play");
  expect(await app.count(".waiting")).toBe(0);
});
