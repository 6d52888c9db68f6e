import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");

export const BRIDGE = join(
  TARGET,
  "debug/examples",
  process.platform === "win32" ? "bridge.exe" : "bridge",
);

const CATALOGUES = join(ROOT, "ui/src/i18n");

export const LANGUAGES = readdirSync(CATALOGUES)
  .filter((file) => file.endsWith(".ftl"))
  .map((file) => file.slice(0, -".ftl".length));
