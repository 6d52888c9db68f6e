import { existsSync } from "node:fs";
import { join } from "node:path";
import { fromCondaForge } from "../lib/conda.mjs";
import { executable, run, say, targetFolder, which } from "../lib/run.mjs";

const NEXTEST = "cargo-nextest";

function compileNextest() {
  const prefix = join(targetFolder, "tools", NEXTEST);
  const programs = join(prefix, "bin");
  if (!existsSync(programs)) {
    say(`Compiling ${NEXTEST} into ${prefix}. https://nexte.st has it ready-made.`);
    run("cargo", ["install", "--locked", "--root", prefix, NEXTEST]);
  }
  return programs;
}

/** The command that runs Rust's tests. A missing runner is installed inside the build folder. */
export function nextest() {
  const install = () =>
    which("micromamba") ? fromCondaForge(NEXTEST, [NEXTEST], "") : compileNextest();
  return [which(NEXTEST) ?? join(install(), executable(NEXTEST)), "nextest", "run"];
}
