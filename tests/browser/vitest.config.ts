import { defineConfig } from "vitest/config";
import { PATIENCE_MS } from "./support/patience.ts";

export default defineConfig({
  test: {
    globalSetup: "./support/setup.ts",
    // One browser serves every file, which spares a slow start for each.
    isolate: false,
    fileParallelism: false,
    testTimeout: 10 * PATIENCE_MS,
    hookTimeout: PATIENCE_MS,
    expect: { poll: { timeout: PATIENCE_MS, interval: 20 } },
  },
});
