// npm run web [-- --port 8080 --host]: builds the web app and serves it.

import { runTool } from "./lib/run.mjs";
import { setUpForWeb } from "./lib/setup.mjs";
import { buildWebApp, webApp } from "./lib/web.mjs";

setUpForWeb();
await buildWebApp();
// A browser keeps saved games by address, so the port must not wander.
runTool("vite", [
  "preview",
  "ui/web",
  "--outDir",
  webApp,
  "--strictPort",
  ...process.argv.slice(2),
]);
