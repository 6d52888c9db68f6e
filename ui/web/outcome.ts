/** What `crates/web` answers with. */

import type { Refusal } from "../src/core/bindings";

/** A file of tables and a network. Nine's has Six's tables too. */
export type DataSet = "nine" | "twelve";

export interface Thinking {
  job: number;
  task: string;
  dataNeeded: DataSet | null;
  pauseMs: number;
}

export type Answer =
  | { kind: "done"; value: unknown }
  | { kind: "refused"; value: Refusal }
  | { kind: "think"; value: Thinking };

export interface Outcome {
  answer: Answer;
  calledOff: [job: number, refusal: Refusal][];
}

export type Searched = { Ok: string } | { Err: Refusal };

/** The command read something that the core's worker had yet to load. */
export function isNotLoaded(answer: Answer): boolean {
  return answer.kind === "refused" && answer.value.kind === "not-loaded";
}
