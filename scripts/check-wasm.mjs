// node scripts/check-wasm.mjs: lints what only the browser's build compiles.

import { run } from "./lib/run.mjs";
import { WASM_TARGET, wasmEnvironment } from "./lib/web.mjs";

const clippy = ["clippy", "--package", "merels-web", "--target", WASM_TARGET];
run("cargo", [...clippy, "--", "-D", "warnings"], wasmEnvironment());
