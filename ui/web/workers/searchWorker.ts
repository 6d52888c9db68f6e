/** A worker that runs one search at a time. */

import { Searcher } from "../dist/merels_web";
import type { DataSet, Searched } from "../outcome";

export interface DataFiles {
  set: DataSet;
  tables: Blob;
  network: Blob;
}

let searcher: Searcher | undefined;
const loaded = new Set<DataSet>();

function ownSearcher(): Searcher {
  searcher ??= new Searcher(true);
  return searcher;
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

export const searchWorker = {
  /** Says whether the files are this version's, whole and unchanged. */
  async load({ set, tables, network }: DataFiles): Promise<boolean> {
    if (loaded.has(set)) return true;
    const areSound = ownSearcher().addData(set, await bytesOf(tables), await bytesOf(network));
    if (areSound) loaded.add(set);
    return areSound;
  },

  async run(task: string, data: DataFiles | null): Promise<Searched> {
    if (data) await searchWorker.load(data);
    return JSON.parse(ownSearcher().run(task));
  },
};

export type SearchWorker = typeof searchWorker;
