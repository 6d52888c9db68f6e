/** A worker that runs one search at a time. */

import { Searcher } from "./dist/merels_web";
import type { Searched } from "./outcome";

export type DataFiles = [tables: Blob, network: Blob];

let searcher: Searcher | undefined;
let hasData = false;

async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

export const searchWorker = {
  /** Says whether the files are this version's, whole and unchanged. */
  async load([tables, network]: DataFiles): Promise<boolean> {
    if (hasData) return true;
    const loaded = Searcher.withData(await bytesOf(tables), await bytesOf(network));
    if (!loaded) return false;
    searcher?.free();
    searcher = loaded;
    hasData = true;
    return true;
  },

  async run(task: string, data: DataFiles | null): Promise<Searched> {
    if (data) await searchWorker.load(data);
    searcher ??= Searcher.withoutData();
    return JSON.parse(searcher.run(task));
  },
};

export type SearchWorker = typeof searchWorker;
