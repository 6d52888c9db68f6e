// Builds the web app: the core as WebAssembly, the script that loads it, and the page.

import { statSync } from "node:fs";
import { join } from "node:path";
import { root, run, runTool, say, targetFolder } from "./run.mjs";
import { rustFor } from "./rust-targets.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
export const webApp = join(targetFolder, "web");

/** Not the ordinary folder, because another Rust would make the ordinary builds start again. */
const wasmFolder = join(targetFolder, "wasm");
const glueFolder = join(root, "ui/web/dist");

/** @returns {Record<string, string>} the environment in which Cargo compiles for the browser */
export function wasmEnvironment() {
  return {
    ...rustFor("wasm", [WASM_TARGET]),
    CARGO_TARGET_DIR: wasmFolder,
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: "-Ctarget-feature=+simd128",
  };
}

/** @param {string} path */
function changedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

export function buildModule() {
  const env = wasmEnvironment();
  say("Compiling the core as WebAssembly (a few minutes, the first time)");
  run("cargo", ["build", "-p", "merels-web", "--profile", "web", "--target", WASM_TARGET], env);
  const module = join(wasmFolder, WASM_TARGET, "web/merels_web.wasm");
  if (changedAt(join(glueFolder, "merels_web_bg.wasm")) >= changedAt(module)) return;
  run("cargo", ["run", "--quiet", "-p", "merels-web-glue", "--", module, glueFolder], env);
}

export function buildWebApp() {
  buildModule();
  say("Building the web app");
  runTool("vite", ["build", "ui/web", "--outDir", webApp, "--emptyOutDir"]);
}
