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

// The tests in `page` ask nothing special of a host, so they run over one. Those in `hosts` run
// over both, and those in `web` are the web app's alone.
export default defineConfig({
  test: {
    projects: [
      { test: { ...common, name: "native", include: ["{page,hosts}/*.test.ts"] } },
      { test: { ...common, name: "web", include: ["{hosts,web}/*.test.ts"] } },
    ],
  },
});
