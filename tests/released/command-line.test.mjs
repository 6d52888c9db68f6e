import { expect, test } from "vitest";
import { commandLine } from "./scenarios/command-line.mjs";
import { protocol } from "./scenarios/protocol.mjs";
import { inEmptyFolder } from "./support/programs.mjs";
import { Transcript } from "./support/transcript.mjs";

test.for([
  ["takes its flags", "command-line", commandLine],
  ["speaks the line protocol", "protocol", protocol],
])("as in the first release, merels-cli %s", async ([, recording, play]) => {
  const transcript = new Transcript("release-1", recording);
  await inEmptyFolder((folder) => play(transcript, folder));
  expect(transcript.differences()).toBe("");
});
