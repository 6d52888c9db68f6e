// npm run check:platforms [-- --conda]: type-checks the app for the phones, Windows and macOS.

import { join } from "node:path";
import { parseArgs } from "node:util";
import { attempt, fail, say, targetFolder } from "../lib/run.mjs";
import { rustFor } from "../lib/rust-targets.mjs";
import { setUp } from "../lib/setup.mjs";

const PLATFORMS = {
  Android: "aarch64-linux-android",
  iOS: "aarch64-apple-ios",
  Windows: "x86_64-pc-windows-msvc",
  macOS: "aarch64-apple-darwin",
};
/** conda-forge's Rust has no library for this one. */
const ARMV7 = "armv7-linux-androideabi";

const { values } = parseArgs({ options: { conda: { type: "boolean" } } });

setUp();
const rust = rustFor("platforms", Object.values(PLATFORMS), values);
const hasArmv7 = !rust.PATH && attempt("rustup", ["target", "add", ARMV7]);
const platforms = { ...PLATFORMS, ...(hasArmv7 && { "32-bit Android": ARMV7 }) };
const env = {
  ...rust,
  // Build scripts take this to mean that nothing will be linked, and leave Apple's compilers out.
  DOCS_RS: "1",
  // A folder of its own, because that setting would make the ordinary builds start again.
  CARGO_TARGET_DIR: join(targetFolder, "platforms"),
};
const failed = Object.entries(platforms).filter(([name, target]) => {
  say(`Type-checking for ${name}`);
  const check = ["check", "--package", "merels", "--lib", "--ignore-rust-version"];
  return !attempt("cargo", [...check, "--target", target], env);
});
if (failed.length > 0) fail(`The app does not compile for ${failed.map(([name]) => name)}.`);
say(`The app type-checks for ${Object.keys(platforms).join(", ")}`);
if (!hasArmv7) say(`SKIPPED 32-bit Android, which needs: rustup target add ${ARMV7}`);
