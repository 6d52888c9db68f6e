// npm test

import { buildDebug } from "./lib/builds.mjs";
import { runChecks, tool } from "./lib/checks.mjs";
import { onLinux } from "./lib/run.mjs";
import { setUp } from "./lib/setup.mjs";
import {
  CHROMIUM,
  FIREFOX,
  findChromium,
  TO_CHECK_THE_PACKAGE,
  TO_DRIVE_THE_WINDOW,
} from "./lib/system.mjs";
import { buildWebApp } from "./lib/web.mjs";

setUp([...TO_DRIVE_THE_WINDOW, ...TO_CHECK_THE_PACKAGE, CHROMIUM, FIREFOX]);
buildDebug();
buildWebApp();

/** @param {string} folder */
const vitest = (folder) => tool("vitest", "run", "--root", folder);

runChecks([
  { name: "Rust tests", command: ["cargo", "test", "--workspace", "--no-fail-fast"] },
  { name: "The page's modules", command: vitest("ui") },
  { name: "The first release's answers", command: vitest("tests/released") },
  { name: "The scripts", command: vitest("tests/scripts") },
  {
    name: "The page in Chromium",
    command: vitest("tests/browser"),
    skipBecause: !findChromium() && "put Chromium on the PATH, or set CHROMIUM to its path",
  },
  {
    name: "The real window",
    command: vitest("tests/window"),
    skipBecause: !onLinux && "these need Linux, for WebKitWebDriver",
  },
]);
