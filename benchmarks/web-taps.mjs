// Taps in the web app while Master thinks, and what arrives first. docs/speed.md has the method.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { say } from "../scripts/lib/run.mjs";
import { findChromium } from "../scripts/lib/system.mjs";
import { Site } from "../scripts/web/site.mjs";
import { NINE } from "../scripts/window/profile.mjs";
import { until } from "../scripts/window/wait.mjs";
import { percentile, printResults, printTimes } from "./figures.mjs";

const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
const SAMPLES = 200;
/** Past the opening tables, so Master spends its whole budget. White is to move. */
const OPENING = "d6 f4 d2 b4 g4 d7 a4 d1";
const VACANT = ["a7", "e3", "g7", "c3", "b6", "g1"];
/** A quick player. */
const BETWEEN_TAPS_MS = 60;

// The first frame callback comes before the frame that has the change, and the second after it.
const WATCH = `
  window.searches = 0;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.path?.[0] === "run") {
      searches++;
      this.addEventListener("message", () => searches--, { once: true });
    }
    postMessage.call(this, message, ...rest);
  };
  window.timeNextTap = (selector) => {
    window.tap = new Promise((resolve) => {
      let lifted;
      addEventListener("pointerup", ({ timeStamp }) => {
        lifted = { timeStamp, isThinking: searches > 0 };
      }, { once: true, capture: true });
      const watch = new MutationObserver(() => {
        if (!lifted || !document.querySelector(selector)) return;
        watch.disconnect();
        requestAnimationFrame(() => requestAnimationFrame(() =>
          resolve({ ...lifted, shown: performance.now() - lifted.timeStamp })));
      });
      watch.observe(document.body, { subtree: true, attributes: true });
    });
  };`;

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {Page} page
 * @param {string} command
 * @param {object} args
 */
function run(page, command, args) {
  return page.evaluate(`__MERELS_INTERNALS__.invoke("${command}", ${JSON.stringify(args)})`);
}

/**
 * Taps an element, and times it until the page has one that matches `result`.
 * @param {Page} page
 * @param {string} target
 * @param {string} result
 * @returns {Promise<{ shown: number, isThinking: boolean }>}
 */
async function timeTap(page, target, result) {
  const box = await page.locator(target).boundingBox();
  if (!box) throw new Error(`${target} is not on screen`);
  await page.evaluate(`timeNextTap(${JSON.stringify(result)})`);
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  const tap = await page.evaluate("window.tap");
  await sleep(BETWEEN_TAPS_MS);
  return tap;
}

/**
 * Places a man, which sets Master thinking, and then takes it back and places another.
 * @param {Page} page
 */
async function tapWhileMasterThinks(page) {
  const taps = [];
  for (let round = 0; taps.length < SAMPLES; round++) {
    if (round > 10 * SAMPLES) throw new Error("Master ends its search before a tap can be made");
    await until("Master", () => page.evaluate("searches === 0"));
    for (const name of [0, 1].map((step) => VACANT[(2 * round + step) % VACANT.length])) {
      const point = `[data-point="${name}"]`;
      const placed = await timeTap(page, point, `${point}[data-man="white"]`);
      const undone = await timeTap(page, "button:has-text('Undo')", `${point}[data-man="none"]`);
      taps.push(...[placed, undone].filter(({ isThinking }) => isThinking));
    }
  }
  return taps.map(({ shown }) => shown);
}

/** @param {Site} site */
function gzippedBytesAskedFor(site) {
  const folder = new URL(site.url).pathname;
  const files = new Set(site.requests.map((path) => path.slice(folder.length) || "index.html"));
  return [...files].reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(site.folder, file))).length,
    0,
  );
}

say("Tapping in Chromium");
const site = await Site.start();
const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });
const page = await (await browser.newContext(PHONE)).newPage();
await page.addInitScript(WATCH);
await page.goto(site.url);
await page.locator("[data-point]").first().waitFor();
site.requests = site.requests.filter((path) => !path.endsWith(".bin"));
const firstBytes = gzippedBytesAskedFor(site);

await run(page, "study_board", { action: { kind: "open-text", text: OPENING } });
await run(page, "study_board", { action: { kind: "go-to-game", turns: 8 } });
await run(page, "play_on", { setup: { rules: NINE, level: "master", colour: "white" } });
await page.reload();
const plain = await tapWhileMasterThinks(page);
const devtools = await page.context().newCDPSession(page);
await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
const slowed = await tapWhileMasterThinks(page);
await browser.close();
site.stop();

printTimes({ "Tap while Master thinks": plain, "The same, slowed four times": slowed });
printResults({
  "Before the first move, gzipped (kB)": firstBytes / 1000,
  "Tap, 95th percentile (ms)": percentile(plain, 0.95),
  "Tap slowed four times, 95th percentile (ms)": percentile(slowed, 0.95),
});
