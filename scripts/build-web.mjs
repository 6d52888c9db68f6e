// npm run build:web

import { say } from "./lib/run.mjs";
import { setUpForWeb } from "./lib/setup.mjs";
import { buildWebApp, webApp } from "./lib/web.mjs";

setUpForWeb();
await buildWebApp();
say(`The web app is in ${webApp}`);
