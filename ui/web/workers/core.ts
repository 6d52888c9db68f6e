/** The page's end of the core's worker. */

import type { StoreTrouble } from "../../src/state/browser/slice";
import type { CoreWorker, Reply } from "./coreWorker";
import { startWorker } from "./workers";

export type CoreCalls = Omit<CoreWorker, "start">;

interface StoreListeners {
  /** Hears of changes only. */
  onTrouble(trouble: StoreTrouble | null): void;
  onReopened(): void;
  onSaved(): void;
}

export async function openCore(
  module: Promise<WebAssembly.Module>,
  listeners: StoreListeners,
): Promise<CoreCalls> {
  const { api } = await startWorker<CoreWorker>("core", module);
  let knownTrouble: StoreTrouble | null = null;

  function takeReport(reply: Reply): Reply {
    const { trouble, reopened, saved } = reply.report;
    if (trouble?.kind !== knownTrouble?.kind) listeners.onTrouble(trouble);
    knownTrouble = trouble;
    if (reopened) listeners.onReopened();
    if (saved) listeners.onSaved();
    return reply;
  }

  return {
    ask: (command, args, chosen) => api.ask(command, args, chosen).then(takeReport),
    finish: (job, found) => api.finish(job, found).then(takeReport),
    drop: (job) => api.drop(job).then(takeReport),
  };
}
