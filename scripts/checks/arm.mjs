// npm run test:arm [-- --conda]: the engine's and the solver's tests on an emulated 64-bit Arm,
// where both use their NEON code.

import { join } from "node:path";
import { parseArgs } from "node:util";
import { fail, onLinux, run, say, targetFolder } from "../lib/run.mjs";
import { rustFor } from "../lib/rust-targets.mjs";
import { provide, TO_EMULATE_ARM } from "../lib/system.mjs";

const TARGET = "aarch64-unknown-linux-gnu";
const PACKAGES = ["--package", "merels-engine", "--package", "merels-solver"];

const { values } = parseArgs({ options: { conda: { type: "boolean" } } });

if (process.arch === "arm64") {
  say("This machine is an Arm, so the tests need no emulator");
  run("cargo", ["test", ...PACKAGES, "--tests", "--no-fail-fast"]);
} else {
  if (!onLinux) fail("qemu-user runs only on Linux.");
  provide(TO_EMULATE_ARM);
  const rust = rustFor("arm", [TARGET], values);
  say("Testing the engine and the solver under qemu-aarch64 (some minutes)");
  run("cargo", ["test", ...PACKAGES, "--tests", "--no-fail-fast", "--target", TARGET], {
    ...rust,
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER: "aarch64-linux-gnu-gcc",
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER: "qemu-aarch64 -L /usr/aarch64-linux-gnu",
    // A folder of its own, because another Rust would make the ordinary builds start again.
    CARGO_TARGET_DIR: join(targetFolder, "arm"),
  });
}
