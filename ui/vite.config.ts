/// <reference types="vitest/config" />
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Message, parse, Resource, serialize, Term } from "@fluent/syntax";
import { defineConfig, type Plugin } from "vite";

/** Comments are only for translators. */
function withoutComments(file: string): string {
  const { body } = parse(readFileSync(file, "utf8"), { withSpans: false });
  const entries = body.filter((entry) => entry instanceof Message || entry instanceof Term);
  for (const entry of entries) entry.comment = null;
  return serialize(new Resource(entries), {});
}

/** Importing an `.ftl` file with `?url` gives the address of its messages. */
const catalogues: Plugin = {
  name: "catalogues",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(".ftl?url")) return null;
    const file = id.slice(0, -"?url".length);
    const source = withoutComments(file);

    // A test has no server to fetch from.
    if (this.environment.mode !== "build") {
      return `export default "data:,${encodeURIComponent(source)}";`;
    }
    // Static hosts compress only the types that they know, and `.ftl` is not one.
    const asset = this.emitFile({ type: "asset", name: `${basename(file, ".ftl")}.txt`, source });
    return `export default import.meta.ROLLUP_FILE_URL_${asset};`;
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
  plugins: [catalogues],
  define: { WEB_ADDRESS: JSON.stringify(webAddress()) },
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    target: ["safari15", "chrome100"],
    // The content security policy allows no data: URLs for scripts or styles.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  // No module keeps a variable of its own, so the test files can share them.
  test: { pool: "threads", isolate: false },
});
