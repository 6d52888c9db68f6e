// Finds or installs a Rust that can compile for other platforms than this one.

import { existsSync } from "node:fs";
import { delimiter } from "node:path";
import { fromCondaForge } from "./conda.mjs";
import { attempt, outputOf, say, which } from "./run.mjs";

const CONDA_RUST = "1.93.1";

/** @param {string} target */
function isInstalled(target) {
  return existsSync(outputOf("rustc", ["--print", "target-libdir", "--target", target]) ?? "");
}

/** @param {string[]} targets */
function addWithRustup(targets) {
  if (!which("rustup")) return false;
  say(`Adding Rust's libraries for ${targets.join(", ")}`);
  return attempt("rustup", ["target", "add", ...targets]);
}

/**
 * @param {string} name of the folder for conda-forge's Rust, which differs for each set of targets
 * @param {string[]} targets
 * @param {{ conda?: boolean }} [options] `conda` passes over the machine's own Rust
 * @returns {Record<string, string>} the environment of a Rust that has every target
 */
export function rustFor(name, targets, { conda = false } = {}) {
  if (!conda && (targets.every(isInstalled) || addWithRustup(targets))) return {};
  const packages = ["rust", ...targets.map((target) => `rust-std-${target}`)];
  const programs = fromCondaForge(
    `rust-${CONDA_RUST}-${name}`,
    packages.map((name) => `${name}=${CONDA_RUST}`),
    `This needs Rust's libraries for other platforms: rustup target add ${targets.join(" ")}`,
  );
  return { PATH: `${programs}${delimiter}${process.env.PATH}` };
}
