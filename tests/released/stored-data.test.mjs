import { describe, expect, test } from "vitest";
import { openedFolder, restoredExport, SAMPLES } from "./scenarios/stored-data.mjs";
import { inEmptyFolder } from "./support/programs.mjs";
import { Transcript } from "./support/transcript.mjs";

describe.for(Object.keys(SAMPLES))("of %s", (release) => {
  test.for([
    ["a data folder opens whole", "saved-data", openedFolder],
    ["an export is restored whole", SAMPLES[release].restored, restoredExport],
  ])("%s", async ([, recording, play]) => {
    const transcript = new Transcript(release, recording);
    await inEmptyFolder((folder) => play(transcript, folder));
    expect(transcript.differences()).toBe("");
  });
});
