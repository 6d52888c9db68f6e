import { useEffect, useState } from "preact/hooks";

/** `value`, one painted frame late. */
export function useDeferred<T>(value: T): T {
  const [deferred, setDeferred] = useState(value);
  useEffect(() => setDeferred(value), [value]);
  return deferred;
}
