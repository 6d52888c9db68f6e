/**
 * Carries what IndexedDB would not take to the next launch, in local storage. When Safari's storage
 * process dies, that comes back by itself, while IndexedDB stays dead until the page is reloaded.
 */

/** With no text, the key is to be deleted. */
export type Change = [key: string, text: string | null];

export interface Unsaved {
  /** Of the store that the changes were made to. Null if that could not be read. */
  stamp: string | null;
  changes: Change[];
}

export interface Carrier {
  /** What earlier pages left. It stays in local storage until `carry` has it, or it is saved. */
  inherited: Unsaved[];
  /** Takes all that is unsaved now, and says whether that would outlast the page. */
  carry(unsaved: Unsaved[]): boolean;
}

/** Each page has a key of its own, since several tabs can be cut off at once. */
const PREFIX = "merels-unsaved ";

/** A browser may refuse its local storage, or have no room in it. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function isUnsaved(value: Partial<Unsaved> | null): value is Unsaved {
  const isChange = (change: unknown): boolean =>
    Array.isArray(change) &&
    typeof change[0] === "string" &&
    (change[1] === null || typeof change[1] === "string");
  return Array.isArray(value?.changes) && value.changes.every(isChange);
}

export function createCarrier(): Carrier {
  const ownKey = PREFIX + crypto.getRandomValues(new BigUint64Array(1)).join();
  const stored = attempt(() => Object.entries<string>(localStorage)) ?? [];
  const left = stored.filter(([key]) => key.startsWith(PREFIX));
  const read = (text: string): Unsaved[] => attempt(() => JSON.parse(text).filter(isUnsaved)) ?? [];
  let carried = "[]";

  function keep(text: string): true {
    if (text !== carried) {
      if (text === "[]") localStorage.removeItem(ownKey);
      else localStorage.setItem(ownKey, text);
      carried = text;
    }
    for (const [key, taken] of left.splice(0)) {
      // Its tab may still be open, and have added to it.
      if (localStorage.getItem(key) === taken) localStorage.removeItem(key);
    }
    return true;
  }

  return {
    inherited: left.flatMap(([, text]) => read(text)),
    carry: (unsaved) => attempt(() => keep(JSON.stringify(unsaved))) ?? unsaved.length === 0,
  };
}
