// npm run lint

import { buildPage, setUp } from "../lib/setup.mjs";
import { buildModule } from "../lib/web.mjs";
import { addRustLinters, clippy, linters } from "./linters.mjs";
import { runChecks } from "./runner.mjs";

setUp();
addRustLinters();
buildPage();
await buildModule();
await runChecks([
  { name: "Clippy", command: clippy("--workspace", "--all-targets") },
  ...linters(),
]);
