/**
 * The workers that search. One cannot be interrupted, and ending it would lose its caches without
 * stopping it any sooner in Chromium. So a search that is called off runs out unheard, and another
 * worker takes the next.
 */

import type { Remote } from "comlink";
import type { Searched } from "../outcome";
import type { DataFiles, SearchWorker } from "./searchWorker";
import { startWorker } from "./workers";

/** Each holds its own copy of the tables, and one core is left for drawing the page. */
const MOST_WORKERS = navigator.hardwareConcurrency > 2 ? 2 : 1;

type Searcher = { api: Remote<SearchWorker>; worker: Worker };

export interface Searchers {
  /** Gives what the search found. It is not begun once `calledOff` has fired. */
  run(task: string, data: DataFiles | null, calledOff: AbortSignal): Promise<string>;
  /** Whether the files are sound. */
  accepts(data: DataFiles): Promise<boolean>;
  /** Starts a worker now, so that losing the connection later does not stop the computer. */
  warmUp(): void;
}

export function createSearchers(module: WebAssembly.Module): Searchers {
  const idle: Searcher[] = [];
  const waiting: (() => void)[] = [];
  let freePlaces = MOST_WORKERS;

  async function takePlace(): Promise<void> {
    if (freePlaces > 0) freePlaces--;
    else await new Promise<void>((resolve) => waiting.push(resolve));
  }

  function leavePlace(): void {
    const next = waiting.shift();
    if (next) next();
    else freePlaces++;
  }

  function startSearcher(): Promise<Searcher> {
    return startWorker<SearchWorker>("search", module);
  }

  async function use<T>(work: (api: Searcher["api"]) => Promise<T>, off?: AbortSignal): Promise<T> {
    await takePlace();
    let searcher: Searcher | undefined;
    try {
      off?.throwIfAborted();
      searcher = idle.pop() ?? (await startSearcher());
      const result = await work(searcher.api);
      idle.push(searcher);
      return result;
    } catch (error) {
      searcher?.worker.terminate();
      throw error;
    } finally {
      leavePlace();
    }
  }

  return {
    async run(task, data, calledOff) {
      const searched = await use<Searched>((api) => api.run(task, data), calledOff);
      if ("Err" in searched) throw searched.Err;
      return searched.Ok;
    },
    accepts: (data) => use((api) => api.load(data)),
    // A failure shows when a search is wanted, which tries again.
    warmUp: () => void use(async () => {}).catch(() => {}),
  };
}
