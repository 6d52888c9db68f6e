import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { withoutAlpha } from "../../scripts/icons/alpha.mjs";
import { toolScript } from "../../scripts/lib/run.mjs";

const COLOUR_TYPE_BYTE = 25;
const OPAQUE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
  <linearGradient id="g" y2="1"><stop stop-color="#d31"/><stop offset="1" stop-color="#16e"/></linearGradient>
  <rect width="9" height="9" fill="url(#g)"/><circle cx="3" cy="5" r="2" fill="#2c4"/>
</svg>`;

/**
 * Has Tauri read a picture, and write it in its own way.
 * @param {string} name
 * @param {string | Buffer} picture
 */
function redrawn(name, picture) {
  const folder = mkdtempSync(join(tmpdir(), "merels-png-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), picture);
  const args = ["icon", join(folder, name), "-o", folder, "-p", "87"];
  execFileSync(process.execPath, [toolScript("tauri"), ...args], { stdio: "pipe" });
  return readFileSync(join(folder, "87x87.png"));
}

test("an icon loses its alpha channel and keeps its pixels", () => {
  const rgba = redrawn("icon.svg", OPAQUE);
  const rgb = withoutAlpha(rgba);
  expect([rgba[COLOUR_TYPE_BYTE], rgb[COLOUR_TYPE_BYTE]]).toEqual([6, 2]);
  expect(redrawn("icon.png", rgb).equals(redrawn("icon.png", rgba))).toBe(true);
  expect(withoutAlpha(rgb).equals(rgb)).toBe(true);
});
