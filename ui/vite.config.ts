import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { defineConfig, type Plugin } from "vite";

/** Each message's id, and all from its `=` on. Comments and indents are only for translators. */
function messagesIn(file: string): Map<string, string> {
  const entries = readFileSync(file, "utf8").matchAll(/^([a-z-]+) (=.*(?:\r?\n .*)*)/gm);
  return new Map([...entries].map(([, id = "", text = ""]) => [id, text.replace(/\n +/g, "\n ")]));
}

/** A translation loads in the English order and with no ids, which are a fifth of its size. */
const leanCatalogues: Plugin = {
  name: "lean-catalogues",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(".ftl?raw")) return null;
    const file = id.slice(0, -"?raw".length);
    const own = messagesIn(file);
    const lines = [...messagesIn(join(dirname(file), "en.ftl")).keys()].map(
      (name) => (basename(file) === "en.ftl" ? name : "") + (own.get(name) ?? "="),
    );
    return `export default ${JSON.stringify(lines.join("\n"))};`;
  },
};

export default defineConfig({
  plugins: [leanCatalogues],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    target: ["safari15", "chrome100"],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
