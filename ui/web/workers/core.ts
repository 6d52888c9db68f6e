/** The page's end of the core's worker, and of the readers that spare it long reading. */

import type { StoreTrouble } from "../../src/state/browser/slice";
import type { Answer } from "../outcome";
import { createCarrier } from "../store/unsaved";
import type { CoreWorker, Reply } from "./coreWorker";
import type { ReaderWorker } from "./readerWorker";
import { startWorker } from "./workers";

export interface CoreCalls extends Omit<CoreWorker, "inherit"> {
  /** Answers a command that only reads. It gives nothing if the core's worker must do that. */
  read(command: string, args: string): Promise<Answer | undefined>;
  /** Tries to save, and says whether all that the player has done would now outlast the page. */
  save(): Promise<boolean>;
}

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
  const { inherited, carry } = createCarrier();
  api.inherit(inherited);
  let knownTrouble: StoreTrouble | null = null;
  let isCarried = true;
  let reading: Promise<Answer | undefined> = Promise.resolve(undefined);

  function takeReport(reply: Reply): Reply {
    const { report } = reply;
    isCarried = carry(report.unsaved);
    const isStranded = report.trouble?.kind === "browser-lost" && !isCarried;
    const trouble: StoreTrouble | null = isStranded ? { kind: "browser-stranded" } : report.trouble;
    if (trouble?.kind !== knownTrouble?.kind) listeners.onTrouble(trouble);
    knownTrouble = trouble;
    if (report.reopened) listeners.onReopened();
    if (report.saved) listeners.onSaved();
    return reply;
  }

  /** A worker's memory never shrinks, so each reader ends with its command. */
  async function readInNewWorker(command: string, args: string): Promise<Answer> {
    const reader = await startWorker<ReaderWorker>("reader", module);
    return reader.api.read(command, args).finally(() => reader.worker.terminate());
  }

  return {
    ask: (command, args, chosen) => api.ask(command, args, chosen).then(takeReport),
    finish: (job, found) => api.finish(job, found).then(takeReport),
    drop: (job) => api.drop(job).then(takeReport),
    read(command, args) {
      // A store that is behind would give the wrong answer.
      if (knownTrouble) return Promise.resolve(undefined);
      reading = reading.then(() => readInNewWorker(command, args)).catch(() => undefined);
      return reading;
    },
    async save() {
      takeReport(await api.ask("view", "{}", null));
      return isCarried;
    },
  };
}
