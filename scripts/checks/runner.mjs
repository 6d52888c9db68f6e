import { spawn } from "node:child_process";
import { root, say, toolScript } from "../lib/run.mjs";

/**
 * @typedef {object} Check
 * @property {string} name
 * @property {string[]} command
 * @property {Record<string, string>} [env] added to the environment
 * @property {string | false} [skipBecause]
 */

/** A test of the page spends much of its time waiting, so one check alone leaves a core idle. */
const AT_ONCE = 3;

/**
 * @param {Parameters<typeof toolScript>[0]} name
 * @param {string[]} args
 */
export function tool(name, ...args) {
  return [process.execPath, toolScript(name), ...args];
}

/**
 * Its output is printed when it ends, so that it does not mix with another's.
 * @param {Check} check
 * @returns {Promise<{ line: string, failed: boolean }>}
 */
async function runCheck({ name, command: [program = "", ...args], env, skipBecause }) {
  if (skipBecause) return { line: `SKIPPED  ${name}: ${skipBecause}`, failed: false };
  console.log(`Started: ${name}`);
  const started = Date.now();
  const child = spawn(program, args, { cwd: root, env: { ...process.env, ...env } });
  let output = "";
  const keep = (/** @type {unknown} */ text) => {
    output += text;
  };
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", keep);
  const status = await new Promise((resolve) => child.on("error", keep).on("close", resolve));
  say(`${name}\n${output}`);
  const seconds = Math.round((Date.now() - started) / 1000);
  const failed = status !== 0;
  return { line: `${failed ? "FAILED" : "passed"}   ${name} (${seconds} s)`, failed };
}

/**
 * Runs every check, even after one has failed, and fails the script if any did.
 * @param {Check[]} checks the longest first
 */
export async function runChecks(checks) {
  /** @type {Awaited<ReturnType<typeof runCheck>>[]} */
  const results = [];
  const waiting = checks.entries();
  async function work() {
    for (const [index, check] of waiting) results[index] = await runCheck(check);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  say(`Summary\n${results.map(({ line }) => line).join("\n")}`);
  if (results.some(({ failed }) => failed)) {
    console.error("\nSome checks failed.");
    // Exiting at once could cut off output that is still on its way through a pipe.
    process.exitCode = 1;
  }
}
