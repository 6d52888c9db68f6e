/** A worker that answers one command from what is stored, and saves nothing. */

import type { Files } from "../dist/merels_web";
import type { Answer } from "../outcome";
import { createDatabase } from "../store/database";
import { loadWanted, open, runLoading, type Work } from "../store/loading";

const NO_FILES: Files = { read: () => undefined, save() {} };

export const readerWorker = {
  /** It reads in many short transactions, so that a move can be saved between any two. */
  async read(command: string, args: string): Promise<Answer> {
    const database = createDatabase();
    const { session, mirror } = await open(database);
    const ask: Work = (opened) => opened.ask(command, args, NO_FILES);
    return (await runLoading(session, ask, () => loadWanted(mirror, database))).answer;
  },
};

export type ReaderWorker = typeof readerWorker;
