/**
 * Keeps the session and IndexedDB in step. Each command runs inside one transaction, which is also
 * the lock between tabs: it first takes in whatever another tab has saved, and then saves all or
 * nothing.
 */

import type { StoreTrouble } from "../../src/state/browser/slice";
import type { Outcome } from "../outcome";
import { createDatabase, Stall, type Transaction } from "./database";
import { EMPTY_STORE, loadWanted, type Opened, open, runLoading, type Work } from "./loading";
import type { Change, Unsaved } from "./unsaved";

export interface StoreReport {
  trouble: StoreTrouble | null;
  /** Another tab had saved since this one last looked. */
  reopened: boolean;
  saved: boolean;
  /** All that the store still lacks. */
  unsaved: Unsaved[];
}

export interface Store {
  /** Takes what earlier pages could not save. It comes before any work. */
  inherit(unsaved: Unsaved[]): void;
  /** What cannot be saved stays in memory, and goes with the next save. */
  run(work: Work): Promise<[Outcome, StoreReport]>;
  /** What cannot be saved is undone, and refused. */
  runOrUndo(work: Work): Promise<[Outcome, StoreReport]>;
}

const NOT_SAVED: Outcome = {
  answer: { kind: "refused", value: { kind: "not-saved" } },
  calledOff: [],
};
const NO_WORK: Work = () => JSON.stringify(NOT_SAVED);

function changesIn({ mirror }: Opened): Change[] {
  return mirror.unsavedKeys().map((key) => [key, mirror.text(key) ?? null]);
}

/** Merges as a restore does, and says whether that worked. */
async function takeIn({ session }: Opened, { changes }: Unsaved): Promise<boolean> {
  const other = await open(EMPTY_STORE, changes);
  const isTaken = session.takeIn(other.session);
  other.session.free();
  other.mirror.free();
  return isTaken;
}

export function createStore(): Store {
  const database = createDatabase();
  let opened: Opened | undefined;
  /** Of the store as the session has it. Null if no store is like that. */
  let knownStamp: string | null = null;
  /** Changes that the session does not have. */
  let unmerged: Unsaved[] = [];
  let hasReachedStore = false;
  let queue: Promise<unknown> = Promise.resolve();

  function allUnsaved(): Unsaved[] {
    const changes = opened ? changesIn(opened) : [];
    return changes.length > 0 ? [...unmerged, { stamp: knownStamp, changes }] : unmerged;
  }

  /** Nothing here has changed if it fails. */
  async function reopen(transaction: Transaction): Promise<void> {
    const unsaved = allUnsaved();
    const fitting = unsaved.find(({ stamp }) => stamp === transaction.stamp);
    const fresh = await open(transaction, fitting?.changes);
    const others = unsaved.filter((each) => each !== fitting);
    while (others.length > 0 && !fresh.mirror.isAllLoaded()) {
      await loadWanted(fresh.mirror, transaction);
    }
    unmerged = [];
    for (const other of others) if (!(await takeIn(fresh, other))) unmerged.push(other);
    if (opened) fresh.session.succeed(opened.session);
    opened?.mirror.free();
    opened = fresh;
    knownStamp = transaction.stamp;
  }

  async function begin(report: StoreReport): Promise<Transaction> {
    const transaction = await database.begin();
    if (transaction.stamp !== knownStamp) {
      const hadOpened = opened !== undefined;
      await reopen(transaction);
      report.reopened ||= hadOpened;
    }
    hasReachedStore = true;
    return transaction;
  }

  /** What fails is tried again with the next command. */
  async function commit(transaction: Transaction, own: Opened, report: StoreReport): Promise<void> {
    const changes = changesIn(own);
    if (changes.length === 0) return;
    knownStamp = await transaction.commit(changes);
    own.mirror.forgetUnsaved();
    report.saved = true;
  }

  function asTrouble(error: unknown): StoreTrouble {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    if (isFull) return { kind: "browser-full" };
    if (hasReachedStore || error instanceof Stall) return { kind: "browser-lost" };
    return { kind: "browser-refuses", detail: String(error) };
  }

  async function run(work: Work, report: StoreReport): Promise<Outcome> {
    let transaction: Transaction | undefined;
    function noteFailure(error: unknown): undefined {
      report.trouble = asTrouble(error);
      transaction = undefined;
    }
    report.trouble = null;
    transaction = await begin(report).catch(noteFailure);
    opened ??= await open(EMPTY_STORE, unmerged.pop()?.changes);
    const { session, mirror } = opened;
    const loadMore = async (): Promise<boolean> =>
      (transaction && (await loadWanted(mirror, transaction).catch(noteFailure))) ?? false;
    const outcome = await runLoading(session, work, loadMore);
    do session.filePastGames();
    while (await loadMore());
    if (transaction) await commit(transaction, opened, report).catch(noteFailure);
    return outcome;
  }

  async function runOrUndo(work: Work, report: StoreReport): Promise<Outcome> {
    // Undoing goes back to what is stored, so that must first be everything.
    await run(NO_WORK, report);
    if (report.trouble) return NOT_SAVED;
    const outcome = await run(work, report);
    if (!report.trouble) return outcome;
    opened?.mirror.forgetUnsaved();
    knownStamp = null;
    await run(NO_WORK, report);
    return NOT_SAVED;
  }

  function inTurn(step: typeof run, work: Work): Promise<[Outcome, StoreReport]> {
    const next = queue.then(async (): Promise<[Outcome, StoreReport]> => {
      const report: StoreReport = { trouble: null, reopened: false, saved: false, unsaved: [] };
      const outcome = await step(work, report);
      return [outcome, { ...report, unsaved: allUnsaved() }];
    });
    queue = next.catch(() => {});
    return next;
  }

  return {
    inherit(unsaved) {
      unmerged = unsaved;
    },
    run: (work) => inTurn(run, work),
    runOrUndo: (work) => inTurn(runOrUndo, work),
  };
}
