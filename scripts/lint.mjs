// npm run lint

import { join } from "node:path";
import { runChecks, tool } from "./lib/checks.mjs";
import { fromCondaForge } from "./lib/conda.mjs";
import { executable, fail, outputOf, run, say, which } from "./lib/run.mjs";
import { buildPage, setUp } from "./lib/setup.mjs";
import { buildModule } from "./lib/web.mjs";

function addRustLinters() {
  if (["fmt", "clippy"].every((name) => outputOf("cargo", [name, "--version"]))) return;
  if (!which("rustup")) fail("Install rustfmt and clippy from where your Rust came.");
  say("Installing rustfmt and clippy");
  run("rustup", ["component", "add", "rustfmt", "clippy"]);
}

/** @returns {import("./lib/checks.mjs").Check} */
function actionlint() {
  const advice = "get actionlint from https://github.com/rhysd/actionlint, or install micromamba";
  const fetched = () =>
    join(fromCondaForge("actionlint", ["actionlint"], advice), executable("actionlint"));
  const program = which("actionlint") ?? (which("micromamba") && fetched());
  return { name: "actionlint", command: [program ?? ""], skipBecause: !program && advice };
}

setUp();
addRustLinters();
buildPage();
// The type checker reads what the module exports.
buildModule();
runChecks([
  { name: "rustfmt", command: ["cargo", "fmt", "--all", "--check"] },
  { name: "Biome", command: tool("biome", "check", "--error-on-warnings", ".") },
  { name: "tsc", command: tool("tsc") },
  { name: "Rust's imports", command: [process.execPath, "scripts/check-cycles.mjs"] },
  actionlint(),
  {
    name: "clippy",
    command: ["cargo", "clippy", "--workspace", "--all-targets", "--", "-D", "warnings"],
  },
  { name: "clippy, for WebAssembly", command: [process.execPath, "scripts/check-wasm.mjs"] },
]);
