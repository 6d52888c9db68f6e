import { join } from "node:path";
import { fromCondaForge } from "../lib/conda.mjs";
import { executable, fail, outputOf, run, say, which } from "../lib/run.mjs";
import { MODULE, wasmEnvironment } from "../lib/web.mjs";
import { tool } from "./runner.mjs";

/** @typedef {import("./runner.mjs").Check} Check */

/**
 * With this, `cargo build` has Clippy compile our crates, and fails at any warning. That spares
 * the second pass over every dependency that `cargo clippy` makes.
 */
export const LINT_WHILE_COMPILING = {
  RUSTC_WORKSPACE_WRAPPER: "clippy-driver",
  CLIPPY_ARGS: "-Dwarnings",
};

export function addRustLinters() {
  if (["fmt", "clippy"].every((name) => outputOf("cargo", [name, "--version"]))) return;
  if (!which("rustup")) fail("Install rustfmt and clippy from where your Rust came.");
  say("Installing rustfmt and clippy");
  run("rustup", ["component", "add", "rustfmt", "clippy"]);
}

/** @param {string[]} selection */
export function clippy(...selection) {
  return ["cargo", "clippy", ...selection, "--", "-D", "warnings"];
}

/** @returns {Check} */
function actionlint() {
  const advice = "get actionlint from https://github.com/rhysd/actionlint, or install micromamba";
  const fetched = () =>
    join(fromCondaForge("actionlint", ["actionlint"], advice), executable("actionlint"));
  const program = which("actionlint") ?? (which("micromamba") && fetched());
  return { name: "actionlint", command: [program ?? ""], skipBecause: !program && advice };
}

/**
 * All but Clippy for this machine. The type checker needs the web app's module to be built.
 * @returns {Check[]}
 */
export function linters() {
  return [
    { name: "Clippy, for WebAssembly", command: clippy(...MODULE), env: wasmEnvironment() },
    { name: "rustfmt", command: ["cargo", "fmt", "--all", "--check"] },
    { name: "Biome", command: tool("biome", "check", "--error-on-warnings", ".") },
    { name: "tsc", command: tool("tsc") },
    { name: "Rust's imports", command: [process.execPath, "scripts/checks/cycles/check.mjs"] },
    actionlint(),
  ];
}
