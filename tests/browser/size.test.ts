import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, inject, test } from "vitest";
import { isWebApp, openApp, phone } from "./support/app";
import { LANGUAGES } from "./support/paths";

const folder = inject("built");
const FILES = readdirSync(folder, { recursive: true });
const SCRIPTS = FILES.filter((file) => file.endsWith(".js"));
/** A player loads the two of one language at most, and they count as scripts do. */
const TRANSLATIONS = FILES.filter((file) => file.endsWith(".txt"));

const gzipped = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, file))).length, 0);

/** Runs in the page: the scripts and the translation that it has asked for. */
const scriptsLoaded = () =>
  performance
    .getEntriesByType("resource")
    .map(({ name }) => name)
    .filter((name) => /\.(js|txt)$/.test(name));

// The web app has a limit of its own, on all that arrives before the first move.
test.skipIf(isWebApp)(
  "all scripts together, with the longest translation, are at most 100 kB gzipped",
  () => {
    expect(SCRIPTS.length).toBeGreaterThan(0);
    expect(TRANSLATIONS).toHaveLength(2 * (LANGUAGES.length - 1));
    const partsOf = (language) =>
      TRANSLATIONS.filter((file) => basename(file).startsWith(language));
    const longest = Math.max(...LANGUAGES.map((language) => gzipped(partsOf(language))));
    expect(gzipped(SCRIPTS) + longest).toBeLessThanOrEqual(100_000);
  },
);

test.for(LANGUAGES)(
  "in %s, at most 70 kB of script has loaded when a man is placed",
  async (locale) => {
    const app = await openApp({ device: { ...phone(), locale }, turns: [] });
    await app.tap("d6");
    await expect.poll(() => app.manOn("d6")).toBe("white");
    const loaded = (await app.page.evaluate(scriptsLoaded)).map((url) => basename(url));
    const files = [...SCRIPTS, ...TRANSLATIONS].filter(
      (file) => loaded.includes(basename(file)) || /\.worker/.test(file),
    );
    expect(files.length).toBeGreaterThan(0);
    expect(gzipped(files)).toBeLessThanOrEqual(70_000);
  },
);

test("a screen's script loads only when it is opened", async () => {
  const app = await openApp();
  const isLoaded = async () =>
    (await app.page.evaluate(scriptsLoaded)).join().includes("Statistics");
  await app.press("Menu");
  expect(await isLoaded()).toBe(false);
  await app.press("Statistics");
  expect(await isLoaded()).toBe(true);
});
