import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { defineConfig, type Plugin } from "vite";

/** Each message's id, and all from its `=` on. Comments and indents are only for translators. */
function messagesIn(source: string): Map<string, string> {
  const entries = source.matchAll(/^([a-z-]+) (=.*(?:\r?\n .*)*)/gm);
  return new Map([...entries].map(([, id = "", text = ""]) => [id, text.replace(/\n +/g, "\n ")]));
}

/** In `en.ftl`, the messages from this line on are for sheets alone. */
const SHEETS_HEADING = "### For sheets";

/** The English ids in order: those that the board needs, and then the rest. */
function idsInParts(english: string): string[][] {
  const parts = readFileSync(english, "utf8").split(SHEETS_HEADING);
  return parts.map((part) => [...messagesIn(part).keys()]);
}

/** A translation loads in the English order and with no ids, which are a fifth of its size. */
const leanCatalogues: Plugin = {
  name: "lean-catalogues",
  enforce: "pre",
  load(id) {
    const [file = "", form] = id.split("?");
    if (!file.endsWith(".ftl")) return null;
    const own = messagesIn(readFileSync(file, "utf8"));
    const language = basename(file, ".ftl");
    const line = (name: string): string => (language === "en" ? name : "") + (own.get(name) ?? "=");
    const parts = idsInParts(join(dirname(file), "en.ftl")).map((ids) => ids.map(line).join("\n"));
    if (form === "raw") return `export default ${JSON.stringify(parts.join("\n"))};`;
    const addresses = parts.map((source, index) => {
      // A test has no server to fetch from.
      if (this.environment.mode !== "build") {
        return JSON.stringify(`data:,${encodeURIComponent(source)}`);
      }
      const name = `${language}-${index === 0 ? "board" : "sheets"}.txt`;
      return `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name, source })}`;
    });
    return `export default [${addresses.join()}];`;
  },
};

/** Where the web app is published. Links to games lead there. */
function webAddress(): string {
  const address = process.env.MERELS_WEB_ADDRESS?.trim();
  if (!address) return "";
  if (/^https?:\/\/[^#]+$/.test(address) && URL.canParse(address)) return new URL(address).href;
  throw new Error(`MERELS_WEB_ADDRESS must begin with https:// and have no #, but is ${address}`);
}

export default defineConfig({
  plugins: [leanCatalogues],
  define: { WEB_ADDRESS: JSON.stringify(webAddress()) },
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    target: ["safari15", "chrome100"],
    // The content security policy allows no data: URLs for scripts or styles.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
