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
    const [file = "", form] = id.split("?");
    if (!file.endsWith(".ftl")) return null;
    const own = messagesIn(file);
    const lines = [...messagesIn(join(dirname(file), "en.ftl")).keys()].map(
      (name) => (basename(file) === "en.ftl" ? name : "") + (own.get(name) ?? "="),
    );
    const source = lines.join("\n");
    if (form === "raw") return `export default ${JSON.stringify(source)};`;
    // A test has no server to fetch from.
    if (this.environment.mode !== "build") {
      return `export default ${JSON.stringify(`data:,${encodeURIComponent(source)}`)};`;
    }
    const asset = this.emitFile({ type: "asset", name: `${basename(file, ".ftl")}.txt`, source });
    return `export default import.meta.ROLLUP_FILE_URL_${asset};`;
  },
};

export default defineConfig({
  plugins: [leanCatalogues],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    target: ["safari15", "chrome100"],
    // The content security policy allows no data: URLs for scripts or styles.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
