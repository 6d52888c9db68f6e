/** IndexedDB, as far as Merels uses it. Nothing here waits for ever. */

import { type IDBPDatabase, openDB } from "idb";
import type { Change } from "./unsaved";

const DATABASE = "merels";
const FILES = "files";
/** Its value is new with every save, so a tab can tell whether it has seen the latest. */
export const STAMP = "stamp";
/** A request may never be answered, as when a frozen tab holds the store. */
const PATIENCE_MS = 8_000;
/** That much patience is for so many files, and a tap waits for no more of a reader's. */
export const FILES_AT_ONCE = 40;

export interface Source {
  keys(range?: IDBKeyRange): Promise<string[]>;
  texts(keys: string[]): Promise<(string | undefined)[]>;
}

/** It locks other tabs out, and ends by itself when nothing more is asked of it. */
export interface Transaction extends Source {
  /** Empty if nothing has been saved yet. */
  stamp: string;
  /** Saves all or nothing, and gives the new stamp. */
  commit(changes: Change[]): Promise<string>;
}

export interface Database extends Source {
  begin(): Promise<Transaction>;
}

export class Stall extends Error {}

function patiently<T>(request: Promise<T>, files = 0): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Stall()), PATIENCE_MS * (1 + files / FILES_AT_ONCE));
    request.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function createDatabase(): Database {
  let connection: Promise<IDBPDatabase> | undefined;
  let isStalled = false;

  function disconnect(): void {
    connection?.then((open) => open.close()).catch(() => {});
    connection = undefined;
  }

  function connect(): Promise<IDBPDatabase> {
    connection ??= openDB(DATABASE, 1, {
      upgrade: (fresh) => fresh.createObjectStore(FILES),
      blocking: disconnect,
      terminated: disconnect,
    });
    return patiently(connection);
  }

  async function keys(range?: IDBKeyRange): Promise<string[]> {
    return (await patiently((await connect()).getAllKeys(FILES, range))).map(String);
  }

  async function texts(keys: string[]): Promise<(string | undefined)[]> {
    const { store, done } = (await connect()).transaction(FILES);
    done.catch(() => {});
    return patiently(Promise.all(keys.map((key) => store.get(key))));
  }

  /** No transaction begins until the store answers, so that only one command waits in vain. */
  async function sitOutStall(): Promise<void> {
    isStalled = true;
    while (isStalled) {
      disconnect();
      isStalled = (await texts([STAMP]).catch((error: unknown) => error)) instanceof Stall;
    }
  }

  function giveUp(error: unknown): never {
    if (error instanceof Stall) sitOutStall();
    else disconnect();
    throw error;
  }

  async function begin(): Promise<Transaction> {
    const open = await connect().catch(giveUp);
    const transaction = open.transaction(FILES, "readwrite", { durability: "strict" });
    const { store, done } = transaction;
    // Whoever writes also waits for this. To anyone else its failure means nothing.
    done.catch(() => {});

    function within<T>(request: Promise<T>, files?: number): Promise<T> {
      return patiently(request, files).catch((error: unknown) => {
        const cause = error instanceof Stall ? error : (transaction.error ?? error);
        try {
          // A write that is refused outright leaves the transaction open, with the others in it.
          transaction.abort();
        } catch {
          // It has ended already.
        }
        return giveUp(cause);
      });
    }

    async function write([key, text]: Change): Promise<unknown> {
      return text === null ? store.delete(key) : store.put(text, key);
    }

    return {
      stamp: (await within(store.get(STAMP))) ?? "",
      keys: async (range) => (await within(store.getAllKeys(range))).map(String),
      texts: (keys) => within(Promise.all(keys.map((key) => store.get(key)))),
      async commit(changes) {
        const stamp = crypto.getRandomValues(new BigUint64Array(1)).join();
        const writes = [...changes.map(write), write([STAMP, stamp])];
        await within(Promise.all([...writes, done]), changes.length);
        return stamp;
      },
    };
  }

  return {
    keys,
    texts,
    async begin() {
      if (isStalled) throw new Stall();
      return begin().catch((error: unknown) => {
        if (error instanceof Stall) throw error;
        // One connection may be lost while the store is still there.
        disconnect();
        return begin();
      });
    },
  };
}
