// The steps of a scenario with their answers, and the recording that they are held to.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../../../scripts/lib/run.mjs";
import { differences } from "./compare.mjs";

/** @typedef {(answer: any) => unknown} Mask Gives what a recording keeps of an answer. */
/** @typedef {(transcript: Transcript, folder: string) => void | Promise<void>} Scenario */

/** @param {string[]} path */
export const fixture = (...path) => join(root, "tests/fixtures", ...path);

export class Transcript {
  /** @type {{ step: string, answer: unknown, mask: Mask, mended: string[] }[]} */
  #steps = [];
  #file;

  /**
   * @param {string} release the folder of its fixtures
   * @param {string} name of the recording
   */
  constructor(release, name) {
    this.release = release;
    this.#file = fixture(release, "transcripts", `${name}.jsonl`);
  }

  /**
   * @param {string} step
   * @param {unknown} answer
   * @param {Mask} [mask]
   * @param {string[]} [mended] keys whose recorded values were wrong, and which other tests hold
   */
  note(step, answer, mask = (whole) => whole, mended = []) {
    this.#steps.push({ step, answer, mask, mended });
  }

  record() {
    const lines = this.#steps.map(({ step, answer, mask }) => JSON.stringify([step, mask(answer)]));
    mkdirSync(dirname(this.#file), { recursive: true });
    writeFileSync(this.#file, `${lines.join("\n")}\n`);
  }

  /** A line for each difference from the recording. */
  differences() {
    const lines = readFileSync(this.#file, "utf8").trimEnd().split("\n");
    const found = lines.flatMap((line, index) => {
      const [step, answer] = JSON.parse(line);
      const taken = this.#steps[index];
      for (const key of taken?.mended ?? []) for (const one of [answer].flat()) delete one[key];
      const faults =
        taken && taken.step === step ? differences(answer, taken.answer) : ["was not taken"];
      return faults.map((fault) => `line ${index + 1}, ${step}: ${fault}`);
    });
    const unrecorded = this.#steps.slice(lines.length).map(({ step }) => `${step}: unrecorded`);
    return [...found, ...unrecorded].join("\n");
  }
}
