/**
 * Keeps the session and IndexedDB in step. Each command runs inside one transaction, which is also
 * the lock between tabs: it first takes in whatever another tab has saved, and then saves all or
 * nothing.
 */

import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { StoreTrouble } from "../../src/state/browser/slice";
import { Session } from "../dist/merels_web";

const DATABASE = "merels";
const FILES = "files";
/** Its value is new with every save, so a tab can tell whether it has seen the latest. */
const STAMP = "stamp";
/** No store has this one, not even an empty store. */
const NO_STAMP = Symbol();

type Transaction = IDBPTransaction<unknown, [typeof FILES], "readwrite">;

export interface StoreReport {
  trouble: StoreTrouble | null;
  /** Another tab had saved since this one last looked. */
  reopened: boolean;
  saved: boolean;
}

export interface Work<T> {
  run(session: Session): T;
  /** The notebook is loaded only for work that reads it, so that its size slows no launch. */
  keysToLoad?(session: Session): string[];
}

const NO_WORK: Work<void> = { run() {} };

export interface Store {
  /** What cannot be saved stays in memory, and goes with the next save. */
  run<T>(work: Work<T>): Promise<[T, StoreReport]>;
  /** What cannot be saved is undone, and gives no result. */
  runOrUndo<T>(work: Work<T>): Promise<[T | undefined, StoreReport]>;
}

function randomNumber(): bigint {
  return crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n;
}

async function textsOf({ store }: Transaction, keys: string[]): Promise<string[]> {
  return (await Promise.all(keys.map((key) => store.get(key)))).map(String);
}

function asTrouble(error: unknown): StoreTrouble {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull ? { kind: "browser-full" } : { kind: "browser-refuses", detail: String(error) };
}

export function createStore(): Store {
  let database: IDBPDatabase | undefined;
  let session: Session | undefined;
  let knownStamp: unknown;
  let queue: Promise<unknown> = Promise.resolve();

  function disconnect(): void {
    database?.close();
    database = undefined;
  }

  async function begin(work: Work<unknown>, report: StoreReport): Promise<Transaction> {
    database ??= await openDB(DATABASE, 1, {
      upgrade: (fresh) => fresh.createObjectStore(FILES),
      blocking: disconnect,
      terminated: disconnect,
    });
    const transaction = database.transaction(FILES, "readwrite", { durability: "strict" });
    // Whoever writes also waits for this. To anyone else its failure means nothing.
    transaction.done.catch(() => {});
    const stamp: unknown = await transaction.store.get(STAMP);
    if (!session || stamp !== knownStamp) {
      const all = (await transaction.store.getAllKeys()).map(String);
      // What could not be saved is merged in as a restore is, which reads the notebook.
      const isBehind = session !== undefined && session.unsavedKeys().length > 0;
      const mayWait = (key: string): boolean => !isBehind && Session.mayWait(key);
      const keys = all.filter((key) => !mayWait(key));
      const texts = await textsOf(transaction, keys);
      const fresh = new Session(keys, texts, all.filter(mayWait), randomNumber());
      if (session) fresh.succeed(session);
      report.reopened = session !== undefined;
      session = fresh;
      knownStamp = stamp;
    }
    for (let keys = work.keysToLoad?.(session); keys?.length; keys = work.keysToLoad?.(session)) {
      session.load(keys, await textsOf(transaction, keys));
    }
    return transaction;
  }

  /** Says whether there was anything to save. What fails is tried again with the next command. */
  async function commit(transaction: Transaction, changed: Session): Promise<boolean> {
    const keys = changed.unsavedKeys();
    if (keys.length === 0) return false;
    const stamp = String(randomNumber());
    const write = async (key: string, text: string | undefined): Promise<unknown> =>
      text === undefined ? transaction.store.delete(key) : transaction.store.put(text, key);
    try {
      await Promise.all([...keys.map((key) => write(key, changed.text(key))), write(STAMP, stamp)]);
    } catch (error) {
      // A write that is refused outright leaves the transaction open, with the others in it.
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    }
    await transaction.done;
    changed.forgetUnsaved();
    knownStamp = stamp;
    return true;
  }

  /** Safari loses connections, and a new one mends that. */
  function beginOrReconnect(work: Work<unknown>, report: StoreReport): Promise<Transaction> {
    return begin(work, report).catch(() => {
      disconnect();
      return begin(work, report);
    });
  }

  async function run<T>(work: Work<T>, report: StoreReport): Promise<T> {
    function noteFailure(error: unknown): undefined {
      report.trouble = asTrouble(error);
      disconnect();
    }
    report.trouble = null;
    const transaction = await beginOrReconnect(work, report).catch(noteFailure);
    session ??= new Session([], [], [], randomNumber());
    const result = work.run(session);
    if (transaction && (await commit(transaction, session).catch(noteFailure))) report.saved = true;
    return result;
  }

  async function runOrUndo<T>(work: Work<T>, report: StoreReport): Promise<T | undefined> {
    // Undoing goes back to what is stored, so that must first be everything.
    await run(NO_WORK, report);
    if (report.trouble) return undefined;
    const result = await run(work, report);
    if (!report.trouble) return result;
    session?.forgetUnsaved();
    knownStamp = NO_STAMP;
    await run(NO_WORK, report);
    return undefined;
  }

  function inTurn<T>(step: (report: StoreReport) => Promise<T>): Promise<[T, StoreReport]> {
    const report: StoreReport = { trouble: null, reopened: false, saved: false };
    const next = queue.then(() => step(report));
    queue = next.catch(() => {});
    return next.then((result) => [result, report]);
  }

  return {
    run: (work) => inTurn((report) => run(work, report)),
    runOrUndo: (work) => inTurn((report) => runOrUndo(work, report)),
  };
}
