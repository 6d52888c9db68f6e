// The real app in its real window, driven through WebKitWebDriver.

import { once } from "node:events";
import { createServer } from "node:net";
import { Builder, By } from "selenium-webdriver";
import { debugApp } from "../lib/builds.mjs";
import { childrenOf, hasWhollyEnded } from "./processes.mjs";
import { until } from "./wait.mjs";

/** @typedef {import("./desktop.mjs").Desktop} Desktop */
/** @typedef {Record<string, "white" | "black">} Men */

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** Taps fall this far above and below a point's centre in turn, so no two make a double tap. */
const TAP_OFFSET_PIXELS = 14;

export class App {
  #tapOffset = TAP_OFFSET_PIXELS;

  /**
   * @param {Desktop} desktop
   * @param {import("node:child_process").ChildProcess} server
   * @param {import("selenium-webdriver").WebDriver} driver
   */
  constructor(desktop, server, driver) {
    this.desktop = desktop;
    this.server = server;
    this.driver = driver;
    const [pid] = childrenOf(server.pid);
    if (!pid) throw new Error(`The app is not running.\n${desktop.log()}`);
    this.pid = pid;
  }

  /**
   * Opens the app, and waits until its page has an element that matches `ready`.
   * @param {Desktop} desktop
   * @param {Record<string, string>} env
   * @param {string[]} [args] for its command line
   */
  static async open(desktop, env, binary = debugApp, ready = "[data-trail]", args = []) {
    const automated = { ...env, TAURI_WEBVIEW_AUTOMATION: "true" };
    const capabilities = { browserName: "wry", "webkitgtk:browserOptions": { binary, args } };
    const app = await App.#drive(desktop, automated, capabilities);
    await app.waitFor(ready);
    return app;
  }

  /**
   * Opens the web app in WebKitGTK's own small browser, which is the nearest thing to Safari.
   * @param {Desktop} desktop
   * @param {string} address
   */
  static async visit(desktop, address) {
    const app = await App.#drive(desktop, {}, { browserName: "MiniBrowser" });
    await app.driver.get(address);
    await app.waitFor("[data-point]");
    return app;
  }

  /**
   * @param {Desktop} desktop
   * @param {Record<string, string>} env
   * @param {object} capabilities
   */
  static async #drive(desktop, env, capabilities) {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const server = desktop.spawn("WebKitWebDriver", [`--port=${port}`], env);
    await until("WebKitWebDriver", () => fetch(`${url}/status`).catch(() => false));
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities(capabilities)
      .build();
    return new App(desktop, server, driver);
  }

  /** @param {string} selector */
  async waitFor(selector) {
    await until(
      selector,
      async () => (await this.driver.findElements(By.css(selector))).length > 0,
    );
  }

  /** Ends the app with SIGKILL, which gives it no chance to save. */
  async kill() {
    await this.desktop.end(this.server);
    await this.#ended();
  }

  /** Closes the window as a person would. */
  async quit() {
    await this.desktop.close(await this.window());
    await this.#ended();
    await this.desktop.end(this.server);
  }

  #ended() {
    return until("the app to end", () => hasWhollyEnded(this.pid));
  }

  window() {
    return until("the window", () => this.desktop.windows()[0]);
  }

  /**
   * Runs the body of an async function in the page.
   * @template T
   * @param {string} body
   * @param {unknown[]} args which it reads as `args`
   * @returns {Promise<T>}
   */
  inPage(body, ...args) {
    return this.driver.executeScript(
      `return (async (...args) => {${body}})(...arguments)`,
      ...args,
    );
  }

  /** @returns {Promise<import("../../ui/src/core/bindings").View>} what Rust holds */
  view() {
    return this.inPage('return __TAURI_INTERNALS__.invoke("view")');
  }

  /** @returns {Promise<import("../../ui/src/core/bindings").Tally>} games without an undo */
  results() {
    return this.inPage(`
      const filter = { variant: null, against: null, side: null, assisted: false };
      return (await __TAURI_INTERNALS__.invoke("statistics", { filter })).total;`);
  }

  /** @returns {Promise<Men>} what the page shows */
  men() {
    return this.inPage(`
      const points = document.querySelectorAll("[data-man=white], [data-man=black]");
      return Object.fromEntries([...points].map(({ dataset }) => [dataset.point, dataset.man]));`);
  }

  /** @returns {Promise<string>} once it has caught up with the board */
  status() {
    return this.inPage(`
      for (let round = 0; round < 2; round++) {
        await new Promise(requestAnimationFrame);
        await new Promise((resolve) => setTimeout(resolve));
      }
      return document.querySelector("[role=status]").textContent;`);
  }

  /** @param {string} name */
  point(name) {
    return this.driver.findElement(By.css(`[data-point="${name}"]`));
  }

  /** @param {string} name */
  async tap(name) {
    this.#tapOffset = -this.#tapOffset;
    const target = { origin: await this.point(name), y: this.#tapOffset, duration: 0 };
    await this.driver.actions().move(target).press().release().perform();
  }

  /**
   * Clicks each button or option in turn, by its words. Only those in view count.
   * @param {string[]} labels
   */
  async press(...labels) {
    for (const label of labels) {
      const named = By.xpath(
        `(//button|//label)[normalize-space()="${label}" or @aria-label="${label}"][not(ancestor::*[@hidden or @inert])]`,
      );
      await until(label, async () => (await this.driver.findElements(named)).length > 0);
      await this.atRest();
      await (await this.driver.findElements(named)).at(-1)?.click();
      await this.#sheetsDrawn();
    }
    await this.atRest();
  }

  /**
   * Goes to a place by the rail, and then presses buttons there.
   * @param {string} place
   * @param {string[]} labels
   */
  async go(place, ...labels) {
    await this.driver.findElement(By.css(`[data-place=${place}]`)).click();
    await this.#sheetsDrawn();
    await this.press(...labels);
  }

  /** A sheet gets its history entry at once, but may wait for its script or for the core. */
  #sheetsDrawn() {
    return until("the sheets", () =>
      this.inPage('return document.querySelector(".shell").dataset.trail === history.state.join()'),
    );
  }

  /** Waits until a game's ending has run, and nothing moves but for what never stops. */
  async atRest() {
    await until("the page to come to rest", () =>
      this.inPage(`
        await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
        if (document.querySelector(".hushed")) return false;
        return document.getAnimations().every(({ playState, effect }) =>
          playState !== "running" || effect.getTiming().iterations === Infinity);`),
    );
  }

  /**
   * Plays a turn such as `a4-a7xd2` by taps, waiting for the page to show each part of it.
   * @param {string} turn
   */
  async play(turn) {
    const [move = "", removed] = turn.split("x");
    const points = move.split("-");
    for (const point of points) await this.tap(point);
    await until(`the man of ${turn}`, async () => (await this.men())[points.at(-1) ?? ""]);
    if (removed) await this.remove(removed);
  }

  /** @param {string} point */
  async remove(point) {
    await this.tap(point);
    await until(`the man on ${point} to go`, async () => !(await this.men())[point]);
  }

  /**
   * Sizes the window so that the page has this many CSS pixels.
   * @param {number} width
   * @param {number} height
   */
  async resize(width, height) {
    const scale = await this.inPage("return devicePixelRatio");
    this.desktop.xdotool("windowsize", await this.window(), width * scale, height * scale);
    await until("the new size", () =>
      this.inPage("return innerWidth === args[0] && innerHeight === args[1]", width, height),
    );
  }
}
