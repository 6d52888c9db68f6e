import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/** A catalogue's comments are for translators, so players need not load them. */
const cataloguesWithoutComments: Plugin = {
  name: "catalogues-without-comments",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(".ftl?raw")) return null;
    const source = readFileSync(id.slice(0, -"?raw".length), "utf8");
    return `export default ${JSON.stringify(source.replace(/^#.*\s*\n/gm, ""))};`;
  },
};

export default defineConfig({
  plugins: [cataloguesWithoutComments],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    target: ["safari15", "chrome100"],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
