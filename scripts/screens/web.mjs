// Pictures of every scene of the web app, and for each a sheet with all of them side by side.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { chromium, devices } from "playwright-core";
import { findChromium } from "../lib/system.mjs";
import { Site } from "../web/site.mjs";
import { SCENES } from "./scenes.mjs";
import { Tour } from "./tour.mjs";

const SIZES = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 740, height: 360 },
  { width: 1280, height: 800 },
];
/** @type {("light" | "dark")[]} */
const THEMES = ["light", "dark"];
/** A browser that keeps its store has no need of the warning that it may erase it. */
const KEEP_THE_STORE = "if (isSecureContext) navigator.storage.persist = async () => true";

/** @param {Buffer[][]} rows */
function sideBySide(rows) {
  const image = (/** @type {Buffer} */ png) =>
    `<img style="zoom:.5" src="data:image/png;base64,${png.toString("base64")}">`;
  const row = (/** @type {Buffer[]} */ pictures) =>
    `<div style="display:flex;align-items:start;gap:12px">${pictures.map(image).join("")}</div>`;
  return `<body style="display:grid;gap:12px;width:max-content;background:#777">${rows.map(row).join("")}`;
}

/**
 * @param {string} folder
 * @param {{ language: string, text: string, only?: string[] | undefined }} options
 */
export async function photographWebApp(folder, { language, text, only }) {
  mkdirSync(join(folder, "single"), { recursive: true });
  const site = await Site.start();
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu"],
  });
  try {
    const { userAgent } = devices["Pixel 7"];
    const page = await browser.newPage({ userAgent, locale: language, deviceScaleFactor: 2 });
    const sheet = await browser.newPage();
    await page.addInitScript(KEEP_THE_STORE);
    await page.goto(site.url);
    const tour = new Tour(page, language);
    const scenes = Object.entries(SCENES);
    const last = scenes.findLastIndex(([scene]) => !only || only.includes(scene));
    for (const [scene, reach] of scenes.slice(0, last + 1)) {
      await reach(tour);
      if (only && !only.includes(scene)) continue;
      await page.evaluate(`document.documentElement.style.fontSize = "${Number(text)}%"`);
      const rows = [];
      for (const theme of THEMES) {
        await page.emulateMedia({ colorScheme: theme });
        const pictures = [];
        for (const size of SIZES) {
          await page.setViewportSize(size);
          await tour.rest();
          const name = `${scene}-${size.width}x${size.height}-${theme}.png`;
          pictures.push(await page.screenshot({ path: join(folder, "single", name) }));
        }
        rows.push(pictures);
      }
      const path = join(folder, `${scene}.png`);
      await sheet.setContent(sideBySide(rows));
      await sheet.screenshot({ path, fullPage: true });
      console.log(path);
    }
  } finally {
    await browser.close();
    site.stop();
  }
}
