import { defineConfig } from "vitest/config";
import { PATIENCE_MS } from "./support/patience.ts";

const common = {
  globalSetup: "./support/setup.ts",
  // One browser serves every file, which spares a slow start for each.
  isolate: false,
  fileParallelism: false,
  testTimeout: 10 * PATIENCE_MS,
  hookTimeout: PATIENCE_MS,
  expect: { poll: { timeout: PATIENCE_MS, interval: 20 } },
};

/** These ask nothing of a host that the others do not, so they run once. */
const PAGE_ONLY = ["board.test.ts", "keyboard.test.ts", "layout.test.ts"];

// The same tests run over both hosts, and `web` has those that are the web app's alone.
export default defineConfig({
  test: {
    projects: [
      { test: { ...common, name: "native", include: ["*.test.ts"], exclude: PAGE_ONLY } },
      { test: { ...common, name: "web", include: ["*.test.ts", "web/*.test.ts"] } },
    ],
  },
});
