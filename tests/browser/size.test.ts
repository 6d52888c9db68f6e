import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, inject, test } from "vitest";
import { isWebApp } from "./support/app";

// The web app has a limit of its own, on all that arrives before the first move.
test.skipIf(isWebApp)(
  "all scripts together, every language included, are at most 100 kB gzipped",
  () => {
    const folder = inject("built");
    const scripts = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".js"));
    const sizes = scripts.map((file) => gzipSync(readFileSync(join(folder, file))).length);
    expect(sizes.length).toBeGreaterThan(0);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(100_000);
  },
);
