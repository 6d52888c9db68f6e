/** Sitting on a phone's screen. */

import { expect, inject, test } from "vitest";
import { sampleOrAll } from "../../sweep.mjs";
import { newProfile, visit } from "../support/visit";

const url = inject("page");

/** Runs in the page. A headless browser has no screen to keep awake. */
function countWakeLocks() {
  window.locks = 0;
  if (!isSecureContext) return;
  navigator.wakeLock.request = async () => {
    window.requests = (window.requests ?? 0) + 1;
    if (window.refusesLock) throw new Error("Not allowed");
    window.locks++;
    return { release: async () => window.locks-- };
  };
}

test("the screen stays awake while a game is under way and in view", async () => {
  const profile = await newProfile();
  await profile.addInitScript(countWakeLocks);
  const player = await visit(profile, url);
  const locks = () => player.page.evaluate("locks");
  const setHidden = (value) =>
    player.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  expect(await locks()).toBe(0);
  await player.play("d6");
  await expect.poll(locks).toBe(1);
  await setHidden(true);
  await expect.poll(locks).toBe(0);
  await setHidden(false);
  await expect.poll(locks).toBe(1);
  await player.press("This game", "Resign", "Resign");
  await expect.poll(locks).toBe(0);
});

test("a resumed game asks again at the next press, if the browser refused without one", async () => {
  const profile = await newProfile();
  await profile.addInitScript(countWakeLocks);
  const { page, newGame, play, reload } = await visit(profile, url);
  await newGame(null);
  await play("d6");
  await page.addInitScript("window.refusesLock = true");
  await reload();
  expect(await page.evaluate("refusesLock = false; [requests, locks]")).toEqual([1, 0]);
  await play("f4", "b4");
  expect(await page.evaluate("[requests, locks]")).toEqual([2, 1]);
});

test("the browser's bars take the theme's colour", async () => {
  const { page, press } = await visit(await newProfile(), url);
  const colour = () => page.locator("meta[name=theme-color]").getAttribute("content");
  expect(await colour()).toBe("#f1eadd");
  await press("This game", "Settings");
  await page.getByRole("radio", { name: "Dark", exact: true }).check();
  await expect.poll(colour).toBe("#181512");
});

const LAUNCHES = [
  ["dark", "light", "#181512", "rgb(24, 21, 18)"],
  ["light", "dark", "#f1eadd", "rgb(241, 234, 221)"],
  ["system", "dark", "#181512", "rgb(24, 21, 18)"],
];

test.for(sampleOrAll(LAUNCHES.slice(0, 1), LAUNCHES))(
  "with %s chosen on a %s system, the splash has the theme",
  async ([theme, system, ...want]) => {
    const { page, run, reload } = await visit(await newProfile(), url);
    await page.emulateMedia({ colorScheme: system });
    await run("set_settings", { settings: { theme } });
    await reload();
    // With no core, the page stays at its splash.
    await page.addInitScript("WebAssembly.compile = () => new Promise(() => {})");
    await page.reload();
    const found = await page.evaluate(() => [
      document.querySelector("meta[name=theme-color]").content,
      getComputedStyle(document.querySelector(".splash").parentElement).backgroundColor,
    ]);
    expect(found).toEqual(want);
  },
);

test("turning the phone keeps the game, the open sheet and the whole board in view", async () => {
  const player = await visit(await newProfile(), url);
  await player.newGame(null);
  await player.play("d6");
  await player.press("This game");
  await player.page.setViewportSize({ width: 640, height: 360 });
  await player.press("Close");
  await player.play("g1");
  const { y, height } = await player.page.locator(".board").boundingBox();
  expect([y >= 0, height > 300, y + height <= 360]).toEqual([true, true, true]);
});

test("a reload stays on its screen without its question, and Back passes the game and Play", async () => {
  const player = await visit(await newProfile(), url);
  const trail = () => player.page.locator(".shell").getAttribute("data-trail");
  await player.press("This game", "Resign");
  await player.reload();
  expect(await trail()).toBe("game");
  await player.page.goBack();
  await expect.poll(trail).toBe("");
  await player.page.goBack();
  expect(player.page.url()).toBe("about:blank");
});
