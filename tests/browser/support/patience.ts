/** Long enough for a busy machine. Only a failure waits this long. */
export const PATIENCE_MS = 60_000;
