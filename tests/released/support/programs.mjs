// The programs under test. CARGO_TARGET_DIR says which build they come from.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { executable, root, targetFolder } from "../../../scripts/lib/run.mjs";

export const CLI = join(targetFolder, "debug", executable("merels-cli"));
export const BRIDGE = join(targetFolder, "debug/examples", executable("bridge"));
/** A game's record is dated in the local time zone. */
export const ENV = { ...process.env, TZ: "UTC" };

/** @param {string} text */
const linesOf = (text) => (text === "" ? [] : text.replace(/\n$/, "").split("\n"));

/**
 * Runs a program in the project's folder until it ends.
 * @param {string} program
 * @param {string[]} args
 */
export function runToEnd(program, args, input = "") {
  const options = { cwd: root, env: ENV, input, timeout: 300_000 };
  const { error, status, stdout, stderr } = spawnSync(program, args, options);
  if (error) throw error;
  return { status, out: linesOf(String(stdout)), err: linesOf(String(stderr)) };
}

/** @param {(folder: string) => void | Promise<void>} work */
export async function inEmptyFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), "merels-released-"));
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
