import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/lib/run.mjs";

/** @param {string[]} path from the project's folder */
const read = (...path) => readFileSync(join(root, ...path), "utf8");
const config = JSON.parse(read("src-tauri/tauri.conf.json"));

/** The bundler's language files exist only inside its native module. */
function bundlerText() {
  const packages = realpathSync(join(root, "node_modules/@tauri-apps"));
  const files = readdirSync(packages, { recursive: true, encoding: "utf8" });
  const module = files.find((name) => name.endsWith(".node")) ?? "";
  return readFileSync(join(packages, module), "latin1");
}

/**
 * Each text's name, with the values that are filled into it.
 * @param {string} source
 * @param {string} language
 */
function blanksIn(source, language) {
  const line = new RegExp(`LangString (\\w+) \\$\\{LANG_${language.toUpperCase()}\\} "(.+)"`, "g");
  const blanks = (/** @type {string} */ text) => text.match(/\$\{?\w+|\{\{\w+/g)?.sort() ?? [];
  return Object.fromEntries(
    [...source.matchAll(line)].map(([, name, text = ""]) => [name, blanks(text)]),
  );
}

test("the Windows installer has every text in each of its languages", () => {
  const { languages, customLanguageFiles } = config.bundle.windows.nsis;
  const bundler = bundlerText();
  const english = blanksIn(bundler, "English");
  expect(english).toHaveProperty("deleteAppData");
  for (const language of languages) {
    const ours = customLanguageFiles[language];
    const texts = blanksIn(ours ? read("src-tauri", ours) : bundler, language);
    expect(Object.keys(texts).sort(), language).toEqual(Object.keys(english).sort());
    if (ours) expect(texts, language).toEqual(english);
  }
});

test("the installers and the phone apps have the crates' version", () => {
  const { version } = JSON.parse(read("src-tauri", config.version));
  expect(read("Cargo.toml")).toContain(`\nversion = "${version}"\n`);
});
