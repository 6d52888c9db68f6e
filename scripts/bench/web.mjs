// npm run bench:web: builds the web app and the same searches in native code, and measures them.
// `npm run bench:web -- --launch` measures only how past games slow it.

import { fail, onLinux, run, say } from "../lib/run.mjs";
import { setUpForWeb } from "../lib/setup.mjs";
import { CHROMIUM, provide } from "../lib/system.mjs";
import { buildWebApp } from "../lib/web.mjs";

if (!onLinux) fail("The benchmark needs Linux, to read another program's processor time.");
setUpForWeb();
provide([CHROMIUM]);
await buildWebApp();
run(process.execPath, ["benchmarks/web-launch.mjs"]);
if (!process.argv.includes("--launch")) {
  say("Compiling the native searches");
  run("cargo", ["build", "--release", "--package", "merels-web", "--example", "searches"]);
  run(process.execPath, ["benchmarks/web-search.mjs"]);
  run(process.execPath, ["benchmarks/web-taps.mjs"]);
}
