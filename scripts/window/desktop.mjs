// A private Linux desktop: its own X server, window manager, D-Bus session and folders.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { until } from "./wait.mjs";

/** @typedef {import("node:child_process").ChildProcess} ChildProcess */
/** @typedef {Record<string, string>} Env */

/**
 * A session bus that starts no services, so nothing outlives it.
 * @param {string} address
 */
const busConfig = (address) => `<busconfig>
  <type>session</type>
  <listen>${address}</listen>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>`;

/** @param {ChildProcess} child */
export function hasEnded(child) {
  return child.exitCode !== null || child.signalCode !== null;
}

/**
 * Signals a child of `Desktop.spawn`, and all that it has started.
 * @param {ChildProcess} child
 * @param {NodeJS.Signals} signal
 */
function signalGroup(child, signal) {
  try {
    if (child.pid) process.kill(-child.pid, signal);
  } catch {
    // They have all ended already.
  }
}

export class Desktop {
  folder = mkdtempSync(join(tmpdir(), "merels-desktop-"));
  #logFile = join(this.folder, "log");
  #log = openSync(this.#logFile, "a");
  /** @type {Set<ChildProcess>} */
  #children = new Set();
  /** @type {Env} Nothing else is inherited, so the user's own desktop is out of reach. */
  #env = {
    PATH: process.env.PATH ?? "",
    HOME: this.folder,
    XDG_RUNTIME_DIR: this.folder,
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${this.folder}/bus`,
    LANG: "C.UTF-8",
    LANGUAGE: "en",
    NO_AT_BRIDGE: "1",
  };
  #abandon = () => {
    for (const child of this.#children) signalGroup(child, "SIGTERM");
  };

  static async start(size = "1400x1000") {
    const desktop = new Desktop();
    await desktop.#boot(size);
    return desktop;
  }

  /** @param {string} size */
  async #boot(size) {
    process.on("exit", this.#abandon);
    const screen = ["-screen", "0", `${size}x24`, "-fbdir", this.folder, "-nocursor"];
    this.spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset", ...screen]);
    this.#env.DISPLAY = `:${await until("Xvfb", () => /^(\d+)\n/m.exec(this.log())?.[1])}`;

    const config = join(this.folder, "bus.conf");
    writeFileSync(config, busConfig(`unix:path=${this.folder}/bus`));
    this.spawn("dbus-daemon", ["--nofork", "--config-file", config]);
    this.spawn("openbox", ["--sm-disable", "--startup", `touch ${this.folder}/managed`]);
    for (const sign of ["bus", "managed"]) {
      await until(`the desktop's ${sign} file`, () => existsSync(join(this.folder, sign)));
    }
  }

  /** What the desktop's programs have printed. */
  log() {
    return readFileSync(this.#logFile, "utf8");
  }

  /**
   * @param {string} program
   * @param {string[]} [args]
   * @param {Env} [env]
   */
  spawn(program, args = [], env = {}) {
    const child = spawn(program, args, {
      cwd: this.folder,
      env: { ...this.#env, ...env },
      stdio: ["ignore", this.#log, this.#log],
      detached: true,
    });
    this.#children.add(child);
    return child;
  }

  /**
   * @param {ChildProcess} child
   * @param {NodeJS.Signals} [signal]
   */
  async end(child, signal = "SIGKILL") {
    const ended = hasEnded(child) || once(child, "exit");
    signalGroup(child, signal);
    await ended;
    this.#children.delete(child);
  }

  /** @param {(string | number)[]} args */
  xdotool(...args) {
    return execFileSync("xdotool", args.map(String), { env: this.#env, encoding: "utf8" }).trim();
  }

  /** The ids of the windows on show that have this title. */
  windows(title = "Merels") {
    try {
      return this.xdotool("search", "--onlyvisible", "--name", `^${title}$`).split("\n");
    } catch {
      return [];
    }
  }

  /**
   * Closes a window as a person would. On a busy machine a press can go unheeded.
   * @param {string} window
   */
  async close(window) {
    this.xdotool("windowactivate", "--sync", window);
    const pressUnlessClosed = () => {
      const isOpen = this.windows().includes(window);
      if (isOpen) this.xdotool("key", "alt+F4");
      return !isOpen;
    };
    await until("the window to close", pressUnlessClosed, 500);
  }

  async stop() {
    for (const child of [...this.#children].reverse()) {
      // The X server has a lock file to clear away.
      await this.end(child, child.spawnfile === "Xvfb" ? "SIGTERM" : "SIGKILL");
    }
    process.off("exit", this.#abandon);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

// The children have process groups of their own, which Ctrl+C reaches only by way of "exit".
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
