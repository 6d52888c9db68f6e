/** Visits the web app as a player does, with nothing between the page and its host. */

import { expect, onTestFinished } from "vitest";
import {
  backToGame,
  goTo,
  reloadOnGame,
  sheetsDrawn,
} from "../../../scripts/screens/navigation.mjs";
import { Site } from "../../../scripts/web/site.mjs";
import { newContext } from "./app";
import { answerPersist } from "./web";

export async function startSite() {
  const site = await Site.start();
  onTestFinished(() => site.stop());
  return site;
}

/** A browser profile in which no page may throw. */
export async function newProfile({ device, keepsStore = true } = {}) {
  const context = await newContext(device);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await context.addInitScript(answerPersist, keepsStore);
  return context;
}

/** Runs in the page: the service worker's state, and the number of data files that are cached. */
export async function offlineState() {
  const [name] = (await caches.keys()).filter((key) => key.startsWith("merels-data"));
  const data = name ? await (await caches.open(name)).keys() : [];
  return [navigator.serviceWorker.controller?.state, data.length];
}

/** What a player can see and do. Presses are by keyboard, so that no two make a double tap. */
function asPlayer(page) {
  const point = (name) => page.locator(`[data-point="${name}"]`);
  const player = {
    page,
    ready: () => sheetsDrawn(page),
    reload: () => page.reload().then(player.ready),
    status: () => page.getByRole("status").textContent(),
    banner: () => page.locator(".notice-banner:not(.offer)").allTextContents(),
    /** The points that hold a man of `side`, in reading order. */
    men: (side) =>
      page
        .locator(`[data-man="${side}"]`)
        .evaluateAll((points) => points.map(({ dataset }) => dataset.point)),
    tap: (name) => point(name).press("Enter"),
    board: async () => [await player.men("white"), await player.men("black")],
    /** Plays turns such as `a4-a7xd2`, and waits for each part to show. */
    async play(...turns) {
      for (const turn of turns) {
        const [move, removed] = turn.split("x");
        for (const name of move.split("-")) await player.tap(name);
        await page.locator(`[data-point="${move.slice(-2)}"]:not([data-man="none"])`).waitFor();
        if (!removed) continue;
        await player.tap(removed);
        await page.locator(`[data-point="${removed}"][data-man="none"]`).waitFor();
      }
    },
    async press(...names) {
      const front = page.locator(":is(main:not([inert]), [role=dialog])");
      for (const name of names) {
        await front.getByRole("button", { name, exact: true }).press("Enter");
        await sheetsDrawn(page);
      }
    },
    async go(place, ...names) {
      await goTo(page, place);
      await player.press(...names);
    },
    backToGame: () => backToGame(page),
    /** `level` is null for a game between two people. */
    async newGame(level, variant = "nine") {
      const rules = { variant, house: [] };
      await player.run("new_game", { setup: { rules, level, colour: "white" }, keep: false });
      await reloadOnGame(page);
    },
    run: (...request) => page.evaluate((sent) => __MERELS_INTERNALS__.invoke(...sent), request),
    /** Waits until the app has all that it needs to run with no network, in so many sets of data. */
    isOfflineReady: (sets = 1) =>
      expect.poll(() => page.evaluate(offlineState)).toEqual(["activated", 2 * sets]),
  };
  return player;
}

export async function visit(context, url) {
  const player = asPlayer(await context.newPage());
  await player.page.goto(url);
  await player.ready();
  return player;
}

/** Holds back each request whose path matches, until the returned function is called. */
export function holdBack(site, pattern) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  site.meddle = (path, _, serve) => (pattern.test(path) ? released.then(serve) : serve());
  return release;
}
