// Takes a machine with only Rust and Node to where the project builds.

import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, onWindows, outputOf, root, run, runTool, say } from "./run.mjs";
import { C_COMPILER, provide, TO_BUILD } from "./system.mjs";

/** @param {string} path from the project's folder */
function read(path) {
  return readFileSync(join(root, path), "utf8");
}

/**
 * @param {string} found
 * @param {string} needed
 */
function isOlder(found, needed) {
  return found.localeCompare(needed, "en", { numeric: true }) < 0;
}

export function oldestRust() {
  return /^rust-version = "(.+)"/m.exec(read("Cargo.toml"))?.[1] ?? fail("No rust-version is set.");
}

function checkLanguages() {
  const oldestNode = JSON.parse(read("package.json")).engines.node.replace(">=", "");
  if (isOlder(process.versions.node, oldestNode)) {
    fail(`Node ${oldestNode} or later is needed, not ${process.versions.node}: https://nodejs.org`);
  }
  const rust = outputOf("rustc", ["--version"])?.split(" ")[1];
  if (!rust) fail("Rust is missing. Install it from https://rustup.rs");
  if (isOlder(rust, oldestRust())) {
    fail(`Rust ${oldestRust()} or later is needed, not ${rust}. Run: rustup update`);
  }
}

function checkLinker() {
  if (process.platform === "darwin" && !outputOf("xcode-select", ["--print-path"])) {
    fail("Apple's command line tools are missing. Run: xcode-select --install");
  }
  if (onWindows && outputOf("rustc", ["-vV"])?.includes("-msvc")) {
    const programs = process.env["ProgramFiles(x86)"] ?? "";
    const vswhere = join(programs, "Microsoft Visual Studio/Installer/vswhere.exe");
    if (!outputOf(vswhere, ["-products", "*", "-find", "VC/Tools/MSVC/**/link.exe"])) {
      fail(
        'Microsoft\'s C++ Build Tools are missing. Install "Desktop development with C++" from\n' +
          "https://visualstudio.microsoft.com/visual-cpp-build-tools/",
      );
    }
  }
}

/**
 * npm records what it has installed in the same form as the lock file.
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return existsSync(join(root, lockFile)) ? JSON.parse(read(lockFile)).packages : {};
}

export function installNodePackages() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const upToDate = Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) =>
      path === "" || (installed[path] ? installed[path].version === version : optional),
  );
  if (upToDate) return;
  say("Installing the npm packages");
  const args = ["ci", "--include=dev", "--no-audit", "--no-fund"];
  if (onWindows) run("cmd", ["/c", "npm", ...args]);
  else run("npm", args);
}

/** Enough for Cargo to compile all but the window. */
export function setUpRust() {
  checkLanguages();
  checkLinker();
  provide([C_COMPILER]);
}

/** @param {import("./system.mjs").Need[]} [alsoNeeded] */
export function setUp(alsoNeeded = []) {
  setUpRust();
  provide([...TO_BUILD, ...alsoNeeded]);
  installNodePackages();
}

/** The web app needs no web view of the system's. */
export function setUpForWeb() {
  setUpRust();
  installNodePackages();
}

/**
 * @param {string} path
 * @returns {number} when it, or any source within it, last changed
 */
function lastChange(path) {
  const stats = statSync(path);
  const within = stats.isDirectory() ? readdirSync(path) : [];
  const sources = within.filter((name) => name !== "dist" && name !== "node_modules");
  return Math.max(stats.mtimeMs, ...sources.map((name) => lastChange(join(path, name))));
}

/** An unchanged page is left alone, because a new one means compiling the app again. */
export function buildPage() {
  const built = statSync(join(root, "ui/dist/index.html"), { throwIfNoEntry: false });
  const inputs = ["ui", "icons/icon.svg", "package-lock.json", "tsconfig.json"];
  const address = process.env.MERELS_WEB_ADDRESS ?? "";
  const stamp = join(root, "ui/dist/.address");
  const hasAddress = existsSync(stamp) && readFileSync(stamp, "utf8") === address;
  const isBuilt = (/** @type {string} */ input) =>
    lastChange(join(root, input)) <= (built?.mtimeMs ?? 0);
  if (hasAddress && inputs.every(isBuilt)) return;
  say("Building the page");
  runTool("vite", ["build", "ui"]);
  writeFileSync(stamp, address);
}
