/** The worker that holds the core. It never searches, so it always answers promptly. */

import type { Files } from "../dist/merels_web";
import { needs } from "../needs";
import type { Outcome } from "../outcome";
import type { Work } from "../store/loading";
import { createStore, type StoreReport } from "../store/store";

/** Workers alone have this, so the page's type library leaves it out. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export interface Reply extends Outcome {
  report: StoreReport;
  /** A file to hand to the player. */
  download?: File;
}

const store = createStore();

/** Some work must not seem to succeed unsaved. A restore that does not fit would block every save. */
async function reply(work: Work, isAllOrNothing = false): Promise<Reply> {
  const [outcome, report] = await (isAllOrNothing ? store.runOrUndo(work) : store.run(work));
  return { ...outcome, report };
}

export const coreWorker = {
  inherit: store.inherit,

  /** `chosen` is the file that the player picked for this command. */
  async ask(command: string, args: string, chosen: File | null): Promise<Reply> {
    let download: File | undefined;
    const files: Files = {
      read(mostBytes) {
        const start = chosen?.slice(0, mostBytes);
        return start && new Uint8Array(new FileReaderSync().readAsArrayBuffer(start));
      },
      save(name, bytes) {
        // With a type of text, some browsers would add ".txt" to the name.
        download = new File([bytes], name, { type: "application/octet-stream" });
      },
    };
    const ask: Work = (session) => session.ask(command, args, files);
    const answered = await reply(ask, needs(command, "save"));
    return { ...answered, download };
  },

  /** A job's result can be handed back only once, so whatever it lacks is not tried again here. */
  finish(job: number, found: string): Promise<Reply> {
    let outcome: string | undefined;
    return reply((session) => (outcome ??= session.finish(job, found)));
  },

  drop: (job: number): Promise<Reply> => reply((session) => session.dropJob(job)),
};

export type CoreWorker = typeof coreWorker;
