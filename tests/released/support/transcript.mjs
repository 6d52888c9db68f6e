// The steps of a scenario with their answers, and the recording that they are held to.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../../scripts/lib/run.mjs";
import { differences } from "./compare.mjs";

export const FIXTURES = join(root, "tests/fixtures/release-1");

/** @typedef {(answer: any) => unknown} Mask Gives what a recording keeps of an answer. */
/** @typedef {(transcript: Transcript, folder: string) => void | Promise<void>} Scenario */

/** @param {string} name */
const fileOf = (name) => join(FIXTURES, "transcripts", `${name}.jsonl`);

export class Transcript {
  /** @type {{ step: string, answer: unknown, mask: Mask }[]} */
  #steps = [];

  /**
   * @param {string} step
   * @param {unknown} answer
   * @param {Mask} [mask]
   */
  note(step, answer, mask = (whole) => whole) {
    this.#steps.push({ step, answer, mask });
  }

  /** @param {string} name */
  record(name) {
    const lines = this.#steps.map(({ step, answer, mask }) => JSON.stringify([step, mask(answer)]));
    mkdirSync(join(FIXTURES, "transcripts"), { recursive: true });
    writeFileSync(fileOf(name), `${lines.join("\n")}\n`);
  }

  /** @param {string} name of a recording */
  differencesFrom(name) {
    const lines = readFileSync(fileOf(name), "utf8").trimEnd().split("\n");
    const found = lines.flatMap((line, index) => {
      const [step, answer] = JSON.parse(line);
      const taken = this.#steps[index];
      const faults =
        taken && taken.step === step ? differences(answer, taken.answer) : ["was not taken"];
      return faults.map((fault) => `${name}.jsonl:${index + 1} ${step}: ${fault}`);
    });
    return [...found, ...this.#steps.slice(lines.length).map(({ step }) => `${step}: unrecorded`)];
  }
}
