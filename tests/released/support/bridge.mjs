// A client of the session's `bridge` example.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Client } from "./client.mjs";
import { BRIDGE, ENV } from "./programs.mjs";

/**
 * Serves `folder` for as long as `work` takes.
 * @param {string} folder
 * @param {(client: Client) => Promise<void>} work
 */
export async function withBridge(folder, work) {
  const child = spawn(BRIDGE, [folder], { env: ENV, stdio: ["pipe", "pipe", "inherit"] });
  const ended = once(child, "exit");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let asked = 0;

  // One command at a time, so the next line must be its answer.
  const client = new Client(async (command, args) => {
    child.stdin.write(`${JSON.stringify({ id: ++asked, command, args })}\n`);
    const line = await lines.next();
    if (line.done) throw new Error(`The bridge ended without answering ${command}.`);
    const { id, ...answer } = JSON.parse(line.value);
    if (id !== asked) throw new Error(`This is no answer to ${command}: ${line.value}`);
    return answer;
  });
  try {
    await work(client);
  } finally {
    child.kill();
    await ended;
  }
}
