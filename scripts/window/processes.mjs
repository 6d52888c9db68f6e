// What Linux says of the processes that a test has started.

import { readdirSync, readFileSync } from "node:fs";

/**
 * The name, the state and the parent of a process, unless it has gone.
 * @param {number} pid
 */
export function processStatus(pid) {
  try {
    const status = readFileSync(`/proc/${pid}/stat`, "utf8");
    const [, name = "", state, parent] = /\((.*)\) (\S+) (\d+)/s.exec(status) ?? [];
    return { name, state, parent: Number(parent) };
  } catch {
    return undefined;
  }
}

/**
 * Its first thread can end while the others still hold its locks and its name on D-Bus.
 * @param {number} pid
 */
export function hasWhollyEnded(pid) {
  try {
    const isFirstOver = (processStatus(pid)?.state ?? "Z") === "Z";
    return isFirstOver && readdirSync(`/proc/${pid}/task`).length <= 1;
  } catch {
    return true;
  }
}

/** @param {number | undefined} parent */
export function childrenOf(parent) {
  const pids = readdirSync("/proc").map(Number).filter(Number.isInteger);
  return parent ? pids.filter((pid) => processStatus(pid)?.parent === parent) : [];
}
