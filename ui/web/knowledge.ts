/** Gets the tables and the network, from the cache or else the site, and never gives up. */

import networkUrl from "../../crates/engine/data/network.bin?url";
import tablesUrl from "../../crates/tables/data/shipped.bin?url";
import type { Download, Downloads } from "../src/state/browser";
import { openDataCache } from "./dataCache";
import type { DataFiles } from "./searchWorker";

/** Of both files. The build counts them, since a host that compresses gives another length. */
declare const DATA_BYTES: number;

/** A connection that has died may never say so. */
const LONGEST_SILENCE_MS = 20_000;
const FIRST_RETRY_MS = 2_000;
const LONGEST_RETRY_MS = 300_000;
/** A screen reader reads out each step. */
const PERCENT_STEP = 10;

export interface Knowledge {
  /** Sets to work, unless that has been done. */
  fetch(): void;
  isDownloading(): boolean;
  /** The player is shown how far the download has got for as long as anyone waits for this. */
  files(board: keyof Downloads, calledOff: AbortSignal): Promise<DataFiles>;
}

function both<T>(get: (url: string) => Promise<T>): Promise<[T, T]> {
  return Promise.all([get(tablesUrl), get(networkUrl)]);
}

/** A browser may refuse its cache. The files are then downloaded at each launch. */
function inCache<T>(work: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  return openDataCache()
    .then(work)
    .catch(() => undefined);
}

async function readCached(): Promise<DataFiles | undefined> {
  const [tables, network] = await both((url) =>
    inCache(async (cache) => (await cache.match(url))?.blob()),
  );
  return tables && network && [tables, network];
}

function keep([tables, network]: DataFiles): Promise<unknown> {
  return inCache((cache) =>
    both((url) => cache.put(url, new Response(url === tablesUrl ? tables : network))),
  );
}

async function download(cache: RequestCache, onShare: (share: number) => void): Promise<DataFiles> {
  const attempt = new AbortController();
  let received = 0;
  const abortIfSilent = (): number => window.setTimeout(() => attempt.abort(), LONGEST_SILENCE_MS);
  let silence = abortIfSilent();
  async function get(url: string): Promise<Blob> {
    const { ok, status, body } = await fetch(url, { cache, signal: attempt.signal });
    if (!ok || !body) throw new Error(`${status} ${url}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, onward) {
        clearTimeout(silence);
        silence = abortIfSilent();
        received += chunk.length;
        onShare(Math.min(1, received / DATA_BYTES));
        onward.enqueue(chunk);
      },
    });
    return new Response(body.pipeThrough(counter)).blob();
  }
  return both(get).finally(() => {
    clearTimeout(silence);
    // If one file fails, the other must not go on counting.
    attempt.abort();
  });
}

export function createKnowledge(
  areSound: (data: DataFiles) => Promise<boolean>,
  show: (downloads: Downloads) => void,
): Knowledge {
  let obtained: Promise<DataFiles> | undefined;
  let progress: Download | null = null;
  let shown: Downloads = {};
  const waiters = new Map<AbortSignal, keyof Downloads>();
  let retryNow = (): void => {};

  function update(now = progress): void {
    progress = now;
    const boards = progress ? [...waiters.values()] : [];
    const wanted: Downloads = Object.fromEntries(boards.map((board) => [board, progress]));
    if (JSON.stringify(wanted) !== JSON.stringify(shown)) show(wanted);
    shown = wanted;
  }

  function noteShare(share: number): void {
    update({ kind: "under-way", percent: Math.floor((share * 100) / PERCENT_STEP) * PERCENT_STEP });
  }

  async function tryOnce(cache: RequestCache): Promise<DataFiles | undefined> {
    const cached = await readCached();
    if (cached && (await areSound(cached).catch(() => false))) return cached;
    if (!progress) noteShare(0);
    const fresh = await download(cache, noteShare);
    if (!(await areSound(fresh))) return undefined;
    await keep(fresh);
    return fresh;
  }

  async function obtain(): Promise<DataFiles> {
    for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
      // What failed once may lie in the browser's own cache.
      const data = await tryOnce(progress ? "reload" : "default").catch(() => undefined);
      update(data ? null : { kind: "stalled" });
      if (data) return data;
      await new Promise<void>((resolve) => {
        retryNow = resolve;
        setTimeout(resolve, wait);
      });
    }
  }

  function fetchOnce(): Promise<DataFiles> {
    obtained ??= obtain();
    return obtained;
  }

  addEventListener("online", () => retryNow());
  return {
    fetch: fetchOnce,
    isDownloading() {
      retryNow();
      return progress !== null;
    },
    files(board, calledOff) {
      const leave = (): void => {
        waiters.delete(calledOff);
        update();
      };
      waiters.set(calledOff, board);
      calledOff.addEventListener("abort", leave);
      update();
      retryNow();
      return fetchOnce().finally(leave);
    },
  };
}
