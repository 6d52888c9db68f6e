/** What `crates/web` answers with. */

import type { Refusal } from "../src/core/bindings";

export interface Thinking {
  job: number;
  task: string;
  needsData: boolean;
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
