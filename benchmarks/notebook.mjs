// The measurements of `npm run bench:notebook`. docs/speed.md has the method.

import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { releaseApp } from "../scripts/lib/builds.mjs";
import { say } from "../scripts/lib/run.mjs";
import { findChromium } from "../scripts/lib/system.mjs";
import { Site } from "../scripts/web/site.mjs";
import { App } from "../scripts/window/app.mjs";
import { Desktop } from "../scripts/window/desktop.mjs";
import { Profile } from "../scripts/window/profile.mjs";
import { percentile, printResults, printTimes } from "./figures.mjs";
import { launchTimer } from "./launch.mjs";
import { FILL, NEW_GAME, OPEN_AND_SEARCH, OPEN_IN_HASTE, TAP } from "./notebook-page.mjs";

/** Launches are timed by watching the screen, which must be bare by then. */
const WINDOW_GONE_MS = 1000;
const ROUNDS = 7;
const LAUNCHES_PER_ROUND = 3;

/**
 * One player's app.
 * @typedef {object} Subject
 * @property {(script: string) => Promise<any>} inFreshPage
 * @property {() => Promise<number>} timeLaunch
 */

/** @param {Subject["inFreshPage"]} inFreshPage @param {boolean} isFull */
async function prepare(inFreshPage, isFull) {
  if (isFull) console.log(`The notebook has ${await inFreshPage(FILL)} characters.`);
  await inFreshPage(NEW_GAME);
}

/**
 * @param {Desktop} desktop
 * @param {boolean} isFull
 * @returns {Promise<Subject>}
 */
async function nativeApp(desktop, isFull) {
  const { env } = new Profile(desktop);
  const inFreshPage = async (/** @type {string} */ script) => {
    const app = await App.open(desktop, env, releaseApp);
    const result = await app.inPage(script).finally(() => app.kill());
    await sleep(WINDOW_GONE_MS);
    return result;
  };
  await prepare(inFreshPage, isFull);
  const timeLaunch = await launchTimer(desktop, { binary: releaseApp, env, ready: "[data-point]" });
  return { inFreshPage, timeLaunch };
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {Site} site
 * @param {boolean} isFull
 * @returns {Promise<Subject>}
 */
async function webApp(browser, site, isFull) {
  const context = await browser.newContext({ locale: "en-GB" });
  await context.addInitScript(`new MutationObserver(() => {
    if (document.querySelector("[data-point]")) window.boardAt ??= performance.now();
  }).observe(document, { subtree: true, childList: true })`);
  const inFreshPage = async (/** @type {string} */ script) => {
    const page = await context.newPage();
    await page.goto(site.url);
    await page.locator("[data-trail]").waitFor({ state: "attached" });
    return page.evaluate(`(async () => {${script}})()`).finally(() => page.close());
  };
  await prepare(inFreshPage, isFull);
  return { inFreshPage, timeLaunch: async () => Number(await inFreshPage("return boardAt")) };
}

/** @param {string} name @param {Subject} empty @param {Subject} full */
async function measure(name, empty, full) {
  say(name);
  /** @type {Record<string, number[]>} */
  const times = {};
  const note = (/** @type {string} */ what, /** @type {number[]} */ ...samples) => {
    times[what] = [...(times[what] ?? []), ...samples];
  };
  for (let round = 0; round < ROUNDS; round++) {
    const [open, first, later] = await full.inFreshPage(OPEN_AND_SEARCH);
    note("Open the notebook", open);
    note("The same, with no pause in Games", await full.inFreshPage(OPEN_IN_HASTE));
    note("The first search", first);
    note("A later search", later);
    for (const subject of round % 2 ? [empty, full] : [full, empty]) {
      const games = subject === full ? "10,000 games" : "none";
      for (let launch = 0; launch < LAUNCHES_PER_ROUND; launch++) {
        note(`Launch, ${games}`, await subject.timeLaunch());
      }
      const [inGame, inAnalysis] = await subject.inFreshPage(TAP);
      note(`Tap in a game, ${games}`, ...inGame);
      note(`Tap in an analysis, ${games}`, ...inAnalysis);
      await subject.inFreshPage(NEW_GAME);
    }
  }
  const median = (/** @type {string} */ what) => percentile(times[what] ?? [], 0.5);
  const ratios = ["Launch", "Tap in a game", "Tap in an analysis"].map((what) => [
    `${what}, 10,000 games ÷ none`,
    median(`${what}, 10,000 games`) / median(`${what}, none`),
  ]);
  printTimes(times);
  printResults(Object.fromEntries(ratios));
}

const desktop = await Desktop.start();
try {
  await measure("The app", await nativeApp(desktop, false), await nativeApp(desktop, true));
} finally {
  await desktop.stop();
}
const site = await Site.start();
const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });
await measure("The web app", await webApp(browser, site, false), await webApp(browser, site, true));
await browser.close();
site.stop();
