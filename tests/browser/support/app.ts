/** Opens the built page on a fresh session, and closes both when the test ends. */

import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, inject, onTestFinished } from "vitest";
import { backToGame, goTo, sheetsDrawn } from "../../../scripts/screens/navigation.mjs";
import { sampleOrAll } from "../../sweep.mjs";
import { startCore } from "./core";
import { PATIENCE_MS } from "./patience";
import { asWebApp, storedFiles } from "./web";

export const phone = (width = 360, height = 640) => ({
  viewport: { width, height },
  isMobile: true,
  hasTouch: true,
});
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export const isWebApp = inject("host") === "web";

let browser: ReturnType<typeof chromium.connect> | undefined;

/** Runs in the page, and sends each of its commands by way of the test. */
function standBeforeCore() {
  window.answered = [];
  window.boardsOpening = 0;
  window.bookmarksUnsaved = 0;
  async function invoke(command, args) {
    const mayOpenBoard = Number(command === "study_board");
    const savesBookmarks = Number(["study_board", "note_study_screens"].includes(command));
    window.boardsOpening += mayOpenBoard;
    window.bookmarksUnsaved += savesBookmarks;
    // As text, because Playwright takes seconds to pass a picture as a list of numbers.
    const answer = await window.askCore(command, JSON.stringify(args));
    window.boardsOpening -= mayOpenBoard;
    window.bookmarksUnsaved -= savesBookmarks;
    window.answered.push(command);
    if ("error" in answer) throw answer.error;
    return answer.ok;
  }
  window.__TAURI_INTERNALS__ = { invoke };
  window.webHost = new Promise((resolve) => {
    Object.defineProperty(window, "__MERELS_INTERNALS__", {
      set(host) {
        resolve({ ...host });
        host.invoke = invoke;
      },
    });
  });
}

/**
 * Runs in the page. However fast or busy the machine is, each click comes a second after the last,
 * unless a test sets `clicks.nextGap`.
 */
function stampClicks() {
  window.clicks = { count: 0, time: 0 };
  const stamp = (event) =>
    Object.defineProperty(event, "timeStamp", { value: clicks.time + (clicks.nextGap ?? 1000) });
  const count = (click) => {
    clicks.time = stamp(click).timeStamp;
    clicks.nextGap = undefined;
    clicks.count++;
  };
  addEventListener("pointerdown", stamp, { capture: true });
  addEventListener("mousedown", stamp, { capture: true });
  addEventListener("click", count, { capture: true });
}

/** Stops commands on their way between the page and the core, so that a test sets their order. */
function createGate() {
  const held = new Map();
  return {
    pass: (command) => held.get(command),
    /** Holds `command` back until the returned function is called. */
    hold(command) {
      let release = () => {};
      held.set(
        command,
        new Promise((resolve) => {
          release = resolve;
        }),
      );
      return release;
    },
  };
}

/** Runs in the page. What stands beside the board is drawn by a timer that follows a frame. */
async function finishDrawing() {
  for (let round = 0; round < 2; round++) {
    await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Runs in the page. A launch would open on Play if the game is over. */
function openOnGame() {
  if (history.state) return;
  history.replaceState([], "");
  history.pushState(["game"], "");
}

/** A browser profile of its own, which the caller closes. */
export async function newContext(device = phone()) {
  browser ??= chromium.connect(inject("browser"));
  const context = await (await browser).newContext({ locale: "en-GB", ...device });
  context.setDefaultTimeout(PATIENCE_MS);
  return context;
}

/**
 * `turns` starts a game between two people from those turns. `files` prepares the data folder,
 * `prepare` the session, and `script` runs in the page before its own scripts. The web app's
 * store starts as a copy of the folder, and it is served from `url`. It opens on the game, unless
 * `isLaunch` leaves that to the app.
 */
export async function openApp({
  device = phone(),
  variant,
  turns,
  settings,
  files,
  prepare,
  script,
  isLaunch = false,
  url = inject("page"),
} = {}) {
  const folder = mkdtempSync(join(tmpdir(), "merels-data-"));
  await files?.(folder);
  const context = await newContext(device);
  const page = await context.newPage();
  const core = isWebApp ? await asWebApp(page, url, folder) : startCore(folder);
  const faults = [];
  onTestFinished(async () => {
    await context.close();
    await core.stop?.();
    rmSync(folder, { recursive: true, force: true });
    expect(faults).toEqual([]);
  });

  async function prepareCore() {
    if (settings) await core.run("set_settings", { settings });
    await prepare?.(core);
    if (turns) {
      await core.newGame({ variant });
      await core.play(turns);
    }
  }
  /** The web app's core is there only once its page is, so this waits for the first command. */
  let prepared = null;

  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) => message.text().includes("Content Security") && faults.push(message.text()),
  );

  const point = (name) => page.locator(`[data-point="${name}"]`);
  const centre = async (name) => {
    const { x, y, width, height } = await point(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const button = (name) => page.getByRole("button", { name, exact: true });
  const caughtUp = () => page.evaluate(finishDrawing);
  const requests = createGate();
  const answers = createGate();
  const app = {
    page,
    core,
    folder,
    point,
    centre,
    button,
    /** Every command that the page has sent since it was loaded. */
    sent: [],
    sentAs: (wanted) => app.sent.filter(({ command }) => command === wanted),
    /** The names of those whose answers the page has taken in. */
    answered: () => page.evaluate(() => window.answered),
    holdRequests: requests.hold,
    holdAnswers: answers.hold,
    devtools: await context.newCDPSession(page),
    status: () => caughtUp().then(() => page.getByRole("status").textContent()),
    manOn: (name) => point(name).getAttribute("data-man"),
    count: (selector) => caughtUp().then(() => page.locator(selector).count()),
    /** The text of the file that the player was last given. */
    async savedFile() {
      await expect.poll(() => existsSync(join(folder, "file"))).toBe(true);
      return readFileSync(join(folder, "file"), "utf8");
    },
    /** The text of a damaged file, at the place that a notice names. */
    setAside: async (path) =>
      isWebApp ? (await storedFiles(page))[path] : readFileSync(path, "utf8"),
    turns: async () => (await core.game()).turns,
    async tap(...names) {
      for (const name of names) {
        const { x, y } = await centre(name);
        await (device.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
      }
    },
    /** Presses buttons one after another. One in an open sheet wins over the board's. */
    async press(...names) {
      for (const name of names) {
        await page
          .locator(":is(main:not([inert]), [role=dialog])")
          .getByRole("button", { name, exact: true })
          .click();
        await sheetsDrawn(page);
      }
    },
    /** Goes to a place from anywhere, and then presses buttons there. */
    async go(place, ...names) {
      await goTo(page, place);
      await app.press(...names);
    },
    backToGame: () => backToGame(page),
    /** Waits until every animation has ended and the result is painted. */
    async settle() {
      await caughtUp();
      await page.evaluate(async () => {
        await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
        await new Promise(requestAnimationFrame);
      });
    },
    async reload() {
      await page.waitForFunction(() => !window.bookmarksUnsaved);
      app.sent.length = 0;
      await page.reload();
      await sheetsDrawn(page);
    },
    /** Opens the page with no history, as the app's icon does. */
    async relaunch() {
      await page.waitForFunction(() => !window.bookmarksUnsaved);
      app.sent.length = 0;
      await page.goto("about:blank");
      await page.goto(url);
      await sheetsDrawn(page);
    },
  };

  await page.exposeFunction("askCore", async (command, json) => {
    const args = JSON.parse(json);
    app.sent.push({ command, args });
    prepared ??= prepareCore();
    await prepared;
    await requests.pass(command);
    const answer = await core.ask(command, args);
    await answers.pass(command);
    return answer;
  });
  // A press waits for its button to stop moving, and drawing each frame in software is slow.
  await app.devtools.send("Animation.setPlaybackRate", { playbackRate: sampleOrAll(10, 1) });
  await page.addInitScript(standBeforeCore);
  await page.addInitScript(stampClicks);
  if (script) await page.addInitScript(script);
  if (!isLaunch) await page.addInitScript(openOnGame);
  await page.goto(url);
  await sheetsDrawn(page);
  return app;
}
