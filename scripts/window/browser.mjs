// WebKitGTK's own small browser with no driver, since WebKitWebDriver ends its session when the
// browser's network process dies, and keeps no data on the disk. The page takes orders from its site.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hasEnded } from "./desktop.mjs";
import { childrenOf, hasWhollyEnded, processStatus } from "./processes.mjs";
import { until } from "./wait.mjs";

/** @typedef {import("./desktop.mjs").Desktop} Desktop */
/** @typedef {import("../web/site.mjs").Site} Site */

/**
 * Each order is a module, because the page's content security policy allows no `eval`. A request
 * can die with the network process, so orders are numbered, and both ways are tried again.
 * @param {number} first
 */
const takeOrders = (first) => `
  async function retry(ask) {
    for (;;) {
      const got = await ask().catch(() => null);
      if (got) return got;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
  for (let number = ${first}; ; number++) {
    const run = await retry(async () => (await import("./order?" + number + "&" + Math.random())).run);
    const answer = await run().then((value) => ({ value }), (error) => ({ error: String(error) }));
    await retry(() => fetch("./answer?" + encodeURIComponent(JSON.stringify({ number, ...answer }))));
  }`;

function findMiniBrowser() {
  const driver = readFileSync("/usr/bin/WebKitWebDriver", "latin1");
  return /\/[\w/.-]+\/MiniBrowser/.exec(driver)?.[0] ?? "MiniBrowser";
}

export class MiniBrowser {
  /** @type {string[]} */
  #orders = [];
  /** @type {{ value?: any, error?: string }[]} */
  #answers = [];
  /** Where a page that loads begins. */
  #firstOrder = 0;
  #loads = 0;
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;

  /**
   * @param {Desktop} desktop
   * @param {Site} site
   */
  constructor(desktop, site) {
    this.desktop = desktop;
    this.site = site;
    const page = readFileSync(join(site.folder, "index.html"), "utf8");
    site.meddle = (address, response, serve) => {
      const [path, query = ""] = address.split("?");
      const send = (/** @type {string} */ type, text = "") =>
        response.writeHead(200, { "content-type": type, "cache-control": "no-store" }).end(text);
      if (path === "/") send("text/html", `${page}<script type="module" src="orders"></script>`);
      else if (path === "/orders") {
        this.#loads++;
        send("text/javascript", takeOrders(this.#firstOrder));
      } else if (path === "/order") send("text/javascript", this.#orders[parseInt(query, 10)]);
      else if (path === "/answer") {
        const answer = JSON.parse(decodeURIComponent(query));
        this.#answers[answer.number] = answer;
        send("text/plain");
      }
      // A service worker would come to serve the page without the script that takes orders.
      else if (path === "/sw.js") response.writeHead(404).end();
      else serve();
    };
  }

  open() {
    this.#firstOrder = this.#orders.length;
    this.#process = this.desktop.spawn(findMiniBrowser(), [this.site.url]);
  }

  async close() {
    await this.desktop.close(await until("the window", () => this.desktop.windows()[0]));
    await until("the browser to end", () => !this.#process || hasEnded(this.#process));
  }

  /**
   * Gives the order's number.
   * @param {string} body
   */
  #order(body) {
    return this.#orders.push(`export async function run() {${body}}`) - 1;
  }

  async reload() {
    const loads = this.#loads;
    this.#firstOrder = this.#order("location.reload(); await new Promise(() => {});") + 1;
    await until("the page to load again", () => this.#loads > loads);
  }

  /**
   * Runs the body of an async function in the page.
   * @param {string} body
   */
  async inPage(body) {
    const number = this.#order(body);
    const { value, error } = await until("the page's answer", () => this.#answers[number]);
    if (error) throw new Error(error);
    return value;
  }

  /** Ends the process that holds this browser's storage and its connections. */
  async endNetworkProcess() {
    const own = childrenOf(this.#process?.pid);
    const pid = own.find((child) => processStatus(child)?.name.startsWith("WebKitNetwork"));
    if (!pid) throw new Error("The browser has no network process.");
    process.kill(pid, "SIGKILL");
    await until("the network process to end", () => hasWhollyEnded(pid));
  }
}
