/** Carries a command to the core, and each job that it asks for to a searcher and back. */

import type { Haptic, Refusal, Transport } from "../src/core/bindings";
import { chooseFile, handOver } from "./browser/dialogs";
import type { Knowledge } from "./knowledge";
import { needs } from "./needs";
import { type Answer, isNotLoaded, type Thinking } from "./outcome";
import type { CoreCalls } from "./workers/core";
import type { Reply } from "./workers/coreWorker";
import type { Searchers } from "./workers/searchers";

const VIBRATION_MS: Record<Haptic, number> = { move: 10, mill: 30 };

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function whenAborted(signal: AbortSignal): Promise<never> {
  return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
}

export function createTransport(
  core: CoreCalls,
  searchers: Searchers,
  knowledge: Knowledge,
): Transport {
  const jobs = new Map<number, AbortController>();

  async function search(command: string, job: Thinking, calledOff: AbortSignal): Promise<string> {
    const set = job.dataNeeded;
    // Taps queue behind a prompt command, so it must not wait for a download.
    if (set && needs(command, "prompt") && (await knowledge.isDownloading(set))) {
      throw { kind: "downloading" } satisfies Refusal;
    }
    const board = needs(command, "game") ? "game" : "studyBoard";
    const paused = pause(job.pauseMs);
    const data = set && (await knowledge.files(set, board, calledOff));
    const found = await searchers.run(job.task, data, calledOff);
    await paused;
    return found;
  }

  /** It lists the job before it first waits, so that no later reply can miss it. */
  async function think(command: string, thinking: Thinking): Promise<Answer> {
    const { job } = thinking;
    const control = new AbortController();
    jobs.set(job, control);
    const { signal } = control;
    const found = await Promise.race([search(command, thinking, signal), whenAborted(signal)])
      .finally(() => jobs.delete(job))
      .catch(async (error: unknown) => {
        if (!signal.aborted) take(await core.drop(job));
        throw error;
      });
    return take(await core.finish(job, found));
  }

  function take({ answer, calledOff, download }: Reply): Answer {
    for (const [job, refusal] of calledOff) jobs.get(job)?.abort(refusal);
    if (download) handOver(download);
    return answer;
  }

  async function obey(command: string, args: string, chosen: File | null): Promise<Answer> {
    let answer = take(await core.ask(command, args, chosen));
    while (answer.kind === "think") {
      answer = await think(command, answer.value);
      // A job's step cannot be run twice, so the whole command begins again.
      if (isNotLoaded(answer)) answer = take(await core.ask(command, args, chosen));
    }
    return answer;
  }

  return async (command, args) => {
    if (command === "haptic") {
      navigator.vibrate?.(VIBRATION_MS[args.kind as Haptic]);
      return null;
    }
    // A browser opens its dialog only in the moment of a press, so it cannot wait for the core to ask.
    const needsFile = needs(command, "file");
    const chosen = needsFile ? await chooseFile() : null;
    if (needsFile && !chosen) return null;
    const text = JSON.stringify(args);
    const read = needs(command, "reader") ? await core.read(command, text) : undefined;
    const answer = read ?? (await obey(command, text, chosen));
    if (answer.kind === "refused") throw answer.value;
    return answer.value;
  };
}
