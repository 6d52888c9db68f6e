// node scripts/check-wasm.mjs: builds the core for WebAssembly, as a browser host needs it.

import { join } from "node:path";
import { run, targetFolder } from "./lib/run.mjs";
import { rustFor } from "./lib/rust-targets.mjs";

const TARGET = "wasm32-unknown-unknown";

run("cargo", ["build", "--package", "merels-core", "--no-default-features", "--target", TARGET], {
  ...rustFor("wasm", [TARGET]),
  // A folder of its own, because another Rust would make the ordinary builds start again.
  CARGO_TARGET_DIR: join(targetFolder, "wasm"),
});
