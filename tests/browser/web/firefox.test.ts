/** Playwright drives only its own build of Firefox, so Puppeteer drives the system's. */

import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { findFirefox } from "../../../scripts/lib/system.mjs";
import { isLongRun } from "../../sweep.mjs";
import { gameEndingIn } from "../support/core";
import { PATIENCE_MS } from "../support/patience";
import { offlineState, startSite } from "../support/visit";

// The short run has WebKitGTK, in the tests of the window, as its sample of other browsers.
test.runIf(isLongRun)(
  "in Firefox a game is played, reloaded and resumed, and Master replies with no network",
  async () => {
    const executablePath = findFirefox();
    if (!executablePath) throw new Error("Install Firefox, or set FIREFOX to its path.");
    const site = await startSite();
    const browser = await launch({ browser: "firefox", executablePath, timeout: PATIENCE_MS });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);

    const men = () => page.$$eval("[data-man]", (all) => all.map(({ dataset }) => dataset.man));
    const ready = () => page.waitForSelector("[data-point]");
    async function press(selector) {
      await page.focus(selector);
      await page.keyboard.press("Enter");
    }
    async function play(turn) {
      const [move, removed] = turn.split("x");
      for (const name of move.split("-")) await press(`[data-point=${name}]`);
      await page.waitForSelector(`[data-point=${move.slice(-2)}]:not([data-man=none])`);
      if (!removed) return;
      await press(`[data-point=${removed}]`);
      await page.waitForSelector(`[data-point=${removed}][data-man=none]`);
    }
    async function newGame(level) {
      const rules = { variant: "nine", house: [] };
      const setup = { rules, level, colour: "white" };
      await page.evaluate((args) => __MERELS_INTERNALS__.invoke("new_game", args), {
        setup,
        keep: false,
      });
      await page.reload().then(ready);
    }

    await page.goto(site.url).then(ready);
    await newGame(null);
    const turns = gameEndingIn("blocked");
    for (const turn of turns.slice(0, 9)) await play(turn);
    const before = await men();
    await page.reload().then(ready);
    expect(await men()).toEqual(before);
    for (const turn of turns.slice(9)) await play(turn);
    const status = () => page.$eval("[role=status]", ({ textContent }) => textContent);
    await expect.poll(status).toContain(" wins ");

    await expect.poll(() => page.evaluate(offlineState)).toEqual(["activated", 2]);
    site.stop();
    await newGame("master");
    await page.click("[data-point=d6]");
    await expect.poll(men).toContain("black");
  },
);
