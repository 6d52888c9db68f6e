/** The worker that holds the core. It never searches, so it always answers promptly. */

import type { Files, Session } from "../dist/merels_web";
import { needs } from "../needs";
import type { Outcome } from "../outcome";
import { createStore, type StoreReport, type Work } from "./store";

/** Workers alone have this, so the page's type library leaves it out. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export interface Reply extends Outcome {
  report: StoreReport;
  /** A file to hand to the player. */
  download?: File;
}

const NOT_SAVED: Outcome = {
  answer: { kind: "refused", value: { kind: "not-saved" } },
  calledOff: [],
};

const store = createStore();

/** Some work must not seem to succeed unsaved. A restore that does not fit would block every save. */
async function reply(work: Work<string>, isAllOrNothing = false): Promise<Reply> {
  const [outcome, report] = await (isAllOrNothing ? store.runOrUndo(work) : store.run(work));
  return { ...(outcome ? (JSON.parse(outcome) as Outcome) : NOT_SAVED), report };
}

export const coreWorker = {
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
    const ask = (session: Session): string => session.ask(command, args, files);
    const keysToLoad = (session: Session): string[] => session.keysToLoad(command, args);
    const answered = await reply({ run: ask, keysToLoad }, needs(command, "save"));
    return { ...answered, download };
  },

  finish: (job: number, found: string): Promise<Reply> =>
    reply({ run: (session) => session.finish(job, found) }),

  drop: (job: number): Promise<Reply> => reply({ run: (session) => session.dropJob(job) }),
};

export type CoreWorker = typeof coreWorker;
