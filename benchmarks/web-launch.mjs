// The web app with 100,000 past games, against none. docs/speed.md has the method.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { say } from "../scripts/lib/run.mjs";
import { findChromium } from "../scripts/lib/system.mjs";
import { Site } from "../scripts/web/site.mjs";
import { NINE, recordedGame } from "../scripts/window/profile.mjs";
import { percentile, printResults, printTimes } from "./figures.mjs";

const GAMES = 100_000;
const ROUNDS = 21;
const SAVES = 200;
const { turns, winner } = recordedGame("blocked");
const RECORD = {
  rules: NINE,
  level: "hard",
  player: "white",
  turns: turns.join(" "),
  outcome: { winner, reason: "blocked" },
  usedUndo: false,
};

// No tab hears of another's save, so that the command which takes it in is the one that is timed.
const IN_EVERY_PAGE = `
  BroadcastChannel.prototype.postMessage = () => {};
  window.run = (command, args = {}) => __MERELS_INTERNALS__.invoke(command, args);
  window.time = async (...request) => {
    const start = performance.now();
    await run(...request);
    return performance.now() - start;
  };
  window.newGame = ["new_game", { setup: { rules: ${JSON.stringify(NINE)}, level: "hard", colour: "white" }, keep: false }];
  new MutationObserver(() => {
    if (document.querySelector("[data-trail]")) window.shownAt ??= performance.now();
  }).observe(document, { subtree: true, childList: true })`;

/** Runs in the page, and stores each volume with its backup, as the app does. */
const fill = (/** @type {number} */ count) => `
  const opening = indexedDB.open("merels");
  await new Promise((resolve) => { opening.onsuccess = resolve; });
  const transaction = opening.result.transaction("files", "readwrite");
  for (let number = 1; number <= ${count / 100}; number++) {
    const game = (_, index) => ({ ...${JSON.stringify(RECORD)}, id: number + "-" + index, endedAt: number * 100 + index });
    const text = JSON.stringify({ version: 1, games: Array.from({ length: 100 }, game) });
    const key = "games-" + String(number).padStart(4, "0") + ".json";
    for (const edition of [key, key + ".bak"]) transaction.objectStore("files").put(text, edition);
  }
  transaction.objectStore("files").put("filled", "stamp");
  await new Promise((resolve) => { transaction.oncomplete = resolve; });
  opening.result.close();`;

const profile = mkdtempSync(join(tmpdir(), "merels-bench-"));
const browser = await chromium.launchPersistentContext(profile, {
  executablePath: findChromium(),
  args: ["--disable-gpu"],
  locale: "en-GB",
});
await browser.addInitScript(IN_EVERY_PAGE);

/** @param {Site} site */
async function launch(site) {
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.locator("[data-trail]").waitFor({ state: "attached" });
  return {
    /** @type {(body: string) => Promise<any>} */
    inPage: (body) => page.evaluate(`(async () => {${body}})()`),
    /** Until the tables are in, checking them takes a core. */
    settle: () =>
      page.evaluate(`run("study_board", { action: { kind: "open-text", text: "d6" } })
        .then(() => run("turn_values")).then(() => {})`),
    close: () => page.close(),
  };
}

/** @typedef {{ site: Site, name: string }} Player Each has a site, and so a store, of its own. */

/** @param {number} count */
async function playerWith(count) {
  const site = await Site.start();
  const tab = await launch(site);
  await tab.inPage(`${fill(count)} await run(...newGame); await navigator.serviceWorker.ready`);
  const counted = await tab.inPage(`
    return JSON.parse(await run("export", { what: "everything" })).games.length`);
  if (counted !== count) throw new Error(`The app found ${counted} of ${count} stored games`);
  await tab.settle();
  await tab.close();
  return { site, name: count ? "100,000 games" : "none" };
}

/** @type {Record<string, number[]>} */
const times = {};

/** @type {(what: string, player: Player, time: number) => void} */
function note(what, { name }, time) {
  times[`${what}, ${name}`] = [...(times[`${what}, ${name}`] ?? []), time];
}

/** @param {Player[]} players */
async function timeCatchingUp(players) {
  const pairs = [];
  for (const player of players) {
    pairs.push({ player, tab: await launch(player.site), other: await launch(player.site) });
  }
  const tabs = pairs.flatMap(({ tab, other }) => [tab, other]);
  for (const tab of tabs) await tab.settle();
  for (let save = 0; save < SAVES; save++) {
    for (const { player, tab, other } of pairs.reverse()) {
      await other.inPage("await run(...newGame)");
      note(
        "The first command after another tab saves",
        player,
        await tab.inPage('return time("view")'),
      );
    }
  }
  for (const tab of tabs) await tab.close();
}

/** @param {Player} player */
async function timeLaunches(player) {
  const { site } = player;
  const tab = await launch(site);
  note("Launch", player, await tab.inPage("return shownAt"));
  await tab.settle();
  const resign = `
    const moved = await run("apply_move", { revision: (await run("view")).revision, to: "d6" });
    const { revision } = await run("ai_reply", { revision: moved.revision, pauseMs: 0 });
    return time("resign", { revision })`;
  note("Ending a game", player, await tab.inPage(resign));
  await tab.close();

  const ended = await launch(site);
  note("Launch on Play", player, await ended.inPage("return shownAt"));
  note("A new game straight after that", player, await ended.inPage("return time(...newGame)"));
  await ended.close();
}

say("Launching in Chromium");
const players = [await playerWith(0), await playerWith(GAMES)];
for (let round = 0; round < ROUNDS; round++) {
  for (const player of players.reverse()) await timeLaunches(player);
}
await timeCatchingUp(players);
await browser.close();
rmSync(profile, { recursive: true });
for (const { site } of players) site.stop();

const median = (/** @type {string} */ what) => percentile(times[what] ?? [], 0.5);
const measures = Object.keys(times).flatMap((what) => /^(.*), none$/.exec(what)?.[1] ?? []);
printTimes(Object.fromEntries(Object.entries(times).sort()));
printResults(
  Object.fromEntries(
    measures.map((what) => [
      `${what}, 100,000 games ÷ none`,
      median(`${what}, 100,000 games`) / median(`${what}, none`),
    ]),
  ),
);
