import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");

/** One of Cargo's example programs. */
export const example = (name) =>
  join(TARGET, "debug/examples", process.platform === "win32" ? `${name}.exe` : name);

export const BRIDGE = example("bridge");

const CATALOGUES = join(ROOT, "ui/src/i18n");

export const LANGUAGES = readdirSync(CATALOGUES)
  .filter((file) => file.endsWith(".ftl"))
  .map((file) => file.slice(0, -".ftl".length));
