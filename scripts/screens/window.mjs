// Pictures of the real window in the middle of a game, since WebKit draws it and not Chromium.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { App } from "../window/app.mjs";
import { Desktop } from "../window/desktop.mjs";
import { Profile } from "../window/profile.mjs";
import { MIDDLE_GAME } from "./scenes/parts.mjs";

const PICKED = "d6";
const SIZES = [
  { name: "desktop", width: 1120, height: 760 },
  { name: "phone", width: 360, height: 640 },
];
/** WebDriver's screenshots hang unless WebKit composites, which the app stops with no GPU. */
const SHARP_AND_COMPOSITED = { GDK_SCALE: "2", WEBKIT_FORCE_COMPOSITING_MODE: "1" };
/** WebKit shows a new size to the page before it has painted it, and gives no sign when it has. */
const REPAINT_MS = 300;

/** @param {string} folder */
export async function photographWindow(folder) {
  const desktop = await Desktop.start("2400x1800");
  try {
    for (const theme of ["light", "dark"]) {
      const game = { turns: MIDDLE_GAME.split(/\s+/), level: "hard", settings: { theme } };
      const { env } = new Profile(desktop).withGame(game);
      const app = await App.open(desktop, { ...env, ...SHARP_AND_COMPOSITED });
      await app.tap(PICKED);
      await app.driver.actions().move({ x: 0, y: 0 }).perform();
      for (const { name, width, height } of SIZES) {
        await app.resize(width, height);
        await app.atRest();
        await sleep(REPAINT_MS);
        const file = join(folder, `window-${name}-${theme}.png`);
        writeFileSync(file, await app.driver.takeScreenshot(), "base64");
        console.log(file);
      }
      await app.kill();
    }
  } finally {
    await desktop.stop();
  }
}
