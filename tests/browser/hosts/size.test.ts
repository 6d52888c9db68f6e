import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, inject, test } from "vitest";
import { openApp, phone } from "../support/app";
import { LANGUAGES } from "../support/paths";

const folder = inject("built");
const FILES = readdirSync(folder, { recursive: true });
const SCRIPTS = FILES.filter((file) => file.endsWith(".js"));
/** A language counts as a script does. */
const TRANSLATIONS = FILES.filter((file) => file.endsWith(".txt"));

const gzipped = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, file))).length, 0);

/** Runs in the page: the scripts and the translation that it has asked for. */
const scriptsLoaded = () =>
  performance
    .getEntriesByType("resource")
    .map(({ name }) => name)
    .filter((name) => /\.(js|txt)$/.test(name));

test.for(LANGUAGES)(
  "in %s, at most 80 kB of script has loaded when a man is placed",
  async (locale) => {
    const app = await openApp({ device: { ...phone(), locale }, turns: [] });
    await app.tap("d6");
    await expect.poll(() => app.manOn("d6")).toBe("white");
    const loaded = (await app.page.evaluate(scriptsLoaded)).map((url) => basename(url));
    const files = [...SCRIPTS, ...TRANSLATIONS].filter(
      (file) => loaded.includes(basename(file)) || /\.worker/.test(file),
    );
    expect(TRANSLATIONS).toHaveLength(2 * LANGUAGES.length);
    expect(files.filter((file) => TRANSLATIONS.includes(file))).toHaveLength(1);
    expect(files.length).toBeGreaterThan(1);
    expect(gzipped(files)).toBeLessThanOrEqual(80_000);
  },
);

test("the game's own scripts name no message that is fetched later", async () => {
  const app = await openApp();
  const read = (file) => readFileSync(join(folder, file), "utf8");
  const loaded = (await app.page.evaluate(scriptsLoaded)).map((url) => basename(url));
  const scripts = SCRIPTS.filter((file) => loaded.includes(basename(file)))
    .map(read)
    .join();
  const later = read(TRANSLATIONS.find((file) => basename(file).startsWith("en-later")));
  const ids = later.match(/^[a-z]+-[\w-]+(?= =)/gm);
  const beginnings = [...scripts.matchAll(/\(`([a-z][a-z-]*-)\$\{/g)].map(([, start]) => start);
  const isNamed = (id) =>
    new RegExp(`(?<!open)\\(\`${id}\``).test(scripts) ||
    beginnings.some((start) => start !== "variant-" && id.startsWith(start));
  expect([ids.length > 100, beginnings.length > 10]).toEqual([true, true]);
  expect(ids.filter(isNamed)).toEqual([]);
});

test("a screen's script loads only when it is opened", async () => {
  const app = await openApp();
  const isLoaded = async () => (await app.page.evaluate(scriptsLoaded)).join().includes("Settings");
  expect(await isLoaded()).toBe(false);
  await app.press("This game", "Settings");
  expect(await isLoaded()).toBe(true);
});
