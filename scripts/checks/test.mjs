// npm test [-- --lint], and npm run test:all.

import { parseArgs } from "node:util";
import { buildDebug, debugGlue, TEST_TARGETS } from "../lib/builds.mjs";
import { onLinux } from "../lib/run.mjs";
import { setUp, setUpRust } from "../lib/setup.mjs";
import {
  CHROMIUM,
  FIREFOX,
  LIGHT_CHROMIUM,
  TO_CHECK_THE_PACKAGE,
  TO_DRIVE_THE_WINDOW,
} from "../lib/system.mjs";
import { bundleWebApp, compileModuleMeanwhile, writeGlue } from "../lib/web.mjs";
import { addRustLinters, LINT_WHILE_COMPILING, linters } from "./linters.mjs";
import { nextest } from "./nextest.mjs";
import { runChecks, tool } from "./runner.mjs";

/** These checks halve the search's speed, so the ordinary debug build leaves them out. */
const SEARCH_CHECKS_ITSELF = ["debug-assertions", "overflow-checks"].map(
  (check) => `--config=profile.dev.package.merels-engine.${check}=true`,
);

const { values } = parseArgs({ options: { all: { type: "boolean" }, lint: { type: "boolean" } } });
process.env.MERELS_TESTS = values.all ? "all" : "";
const browsers = values.all ? [CHROMIUM, FIREFOX] : [LIGHT_CHROMIUM];
const checked = values.all ? SEARCH_CHECKS_ITSELF : [];
const compiler = values.lint ? LINT_WHILE_COMPILING : {};

setUpRust();
addRustLinters();
// The module needs none of the system's packages, so it compiles while they are installed.
const module = compileModuleMeanwhile();
setUp([...TO_DRIVE_THE_WINDOW, ...TO_CHECK_THE_PACKAGE, ...browsers]);
buildDebug([...TEST_TARGETS, ...checked], compiler);
await module;
writeGlue([debugGlue]);
bundleWebApp();

/**
 * @param {string} folder
 * @param {string[]} options
 */
const vitest = (folder, ...options) => tool("vitest", "run", "--root", folder, ...options);

await runChecks([
  { name: "The web app in Chromium", command: vitest("tests/browser", "--project", "web") },
  { name: "The native page in Chromium", command: vitest("tests/browser", "--project", "native") },
  {
    name: "The real window",
    command: vitest("tests/window"),
    skipBecause: !onLinux && "WebKitWebDriver, which drives it, exists only on Linux",
  },
  { name: "Rust", command: [...nextest(), "--workspace", ...checked], env: compiler },
  { name: "What was released", command: vitest("tests/released") },
  { name: "The page's modules", command: vitest("ui") },
  { name: "The scripts", command: vitest("tests/scripts") },
  ...(values.lint ? linters() : []),
]);
