// node tests/released/record/samples.mjs release-N: keeps what a release stores for one player, in
// the real app and in the web app, and what that release then finds in each sample.

import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { fail } from "../../../scripts/lib/run.mjs";
import { findChromium } from "../../../scripts/lib/system.mjs";
import { Site } from "../../../scripts/web/site.mjs";
import { App } from "../../../scripts/window/app.mjs";
import { Desktop } from "../../../scripts/window/desktop.mjs";
import { Profile } from "../../../scripts/window/profile.mjs";
import {
  noteEverything,
  openedFolder,
  restoredExport,
  SAMPLES,
} from "../scenarios/stored-data.mjs";
import { withWebApp } from "../support/page.mjs";
import { inEmptyFolder } from "../support/programs.mjs";
import { fixture, Transcript } from "../support/transcript.mjs";
import { clientOf } from "../support/window.mjs";
import { live } from "./player.mjs";

const release = process.argv[2] ?? "";
const { restored } = SAMPLES[release] ?? fail("Name a release that SAMPLES lists.");
if (!process.env.CARGO_TARGET_DIR) fail("Set CARGO_TARGET_DIR to that release's build.");
// This fails if there is such a folder, so that no sample is ever replaced.
mkdirSync(fixture(release));

async function keepFolderAndExport() {
  const desktop = await Desktop.start();
  try {
    const profile = new Profile(desktop);
    const client = clientOf(await App.open(desktop, profile.env));
    await live(client);
    // The web view keeps its caches there too.
    const filter = (/** @type {string} */ path) =>
      path === profile.folder || /\.json(\.bak)?$/.test(path);
    cpSync(profile.folder, fixture(release, "folder"), { recursive: true, filter });
    const exported = await client.run("export", { what: "everything" });
    writeFileSync(fixture(release, "export.json"), exported);
  } finally {
    await desktop.stop();
  }
  for (const [name, play] of Object.entries({
    "saved-data": openedFolder,
    [restored]: restoredExport,
  })) {
    const transcript = new Transcript(release, name);
    await inEmptyFolder((folder) => play(transcript, folder));
    transcript.record();
  }
}

async function keepWebStore() {
  const site = await Site.start();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const profile = await browser.newContext({ timezoneId: "UTC" });
    await withWebApp(profile, site.url, live);
    /** @type {any} Playwright's types leave the databases out. */
    const { origins } = await profile.storageState({ indexedDB: true });
    /** @type {{ key: string, value: string }[]} */
    const records = origins[0].indexedDB[0].stores[0].records;
    const files = Object.fromEntries(records.map(({ key, value }) => [key, value]));
    writeFileSync(fixture(release, "web-store.json"), `${JSON.stringify(files, null, 2)}\n`);
    const transcript = new Transcript(release, "web-store");
    await noteEverything(transcript, (work) => withWebApp(profile, site.url, work));
    transcript.record();
  } finally {
    await browser.close();
    site.stop();
  }
}

await keepFolderAndExport();
await keepWebStore();
