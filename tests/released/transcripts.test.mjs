import { expect, test } from "vitest";
import { SCENARIOS } from "./scenarios/index.mjs";
import { inEmptyFolder } from "./support/programs.mjs";
import { Transcript } from "./support/transcript.mjs";

for (const { about, recording, play } of SCENARIOS) {
  test(`as in the first release, ${about}`, async () => {
    const transcript = new Transcript();
    await inEmptyFolder((folder) => play(transcript, folder));
    expect(transcript.differencesFrom(recording).join("\n")).toBe("");
  });
}
