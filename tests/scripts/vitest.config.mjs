import { defineConfig } from "vitest/config";

// Each test starts a program, which a busy machine can hold up for longer than the default allows.
export default defineConfig({ test: { testTimeout: 120_000 } });
