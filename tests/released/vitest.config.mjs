import { defineConfig } from "vitest/config";

// Each test waits for a program's answers, so only one that hangs comes near this limit.
export default defineConfig({ test: { testTimeout: 600_000 } });
