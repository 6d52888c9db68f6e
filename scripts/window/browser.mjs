// WebKitGTK's own small browser with no driver, since WebKitWebDriver ends its session when the
// browser's network process dies, and keeps no data on the disk. The page takes orders from its site.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hasEnded } from "./desktop.mjs";
import { childrenOf, processStatus } from "./processes.mjs";
import { until } from "./wait.mjs";

/** @typedef {import("./desktop.mjs").Desktop} Desktop */
/** @typedef {import("../web/site.mjs").Site} Site */

// Each order is a module, because the page's content security policy allows no `eval`.
const TAKE_ORDERS = `
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const order = await import("./order?" + Math.random()).catch(() => null);
    if (!order?.run) continue;
    const answer = await order.run().then((value) => ({ value }), (error) => ({ error: String(error) }));
    await fetch("./answer?" + encodeURIComponent(JSON.stringify(answer)));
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
        send("text/javascript", TAKE_ORDERS);
      } else if (path === "/order") send("text/javascript", this.#orders.shift());
      else if (path === "/answer") {
        this.#answers.push(JSON.parse(decodeURIComponent(query)));
        send("text/plain");
      } else serve();
    };
  }

  open() {
    this.#process = this.desktop.spawn(findMiniBrowser(), [this.site.url]);
  }

  /** Closes the window as a person would. */
  async close() {
    const window = await until("the window", () => this.desktop.windows()[0]);
    this.desktop.xdotool("windowactivate", "--sync", window, "key", "alt+F4");
    await until("the browser to end", () => !this.#process || hasEnded(this.#process));
  }

  async reload() {
    const loads = this.#loads;
    this.#orders.push("location.reload(); await new Promise(() => {});");
    await until("the page to load again", () => this.#loads > loads);
  }

  /**
   * Runs the body of an async function in the page.
   * @param {string} body
   */
  async inPage(body) {
    this.#orders.push(`export async function run() {${body}}`);
    const { value, error } = await until("the page's answer", () => this.#answers.shift());
    if (error) throw new Error(error);
    return value;
  }

  /** Ends the process that holds this browser's storage and its connections. */
  async endNetworkProcess() {
    const own = childrenOf(this.#process?.pid);
    const pid = own.find((child) => processStatus(child)?.name.startsWith("WebKitNetwork"));
    if (!pid) throw new Error("The browser has no network process.");
    process.kill(pid, "SIGKILL");
    await until("the network process to end", () => (processStatus(pid)?.state ?? "Z") === "Z");
  }
}
