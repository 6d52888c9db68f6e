// node tests/released/record-transcripts.mjs: records every scenario. CARGO_TARGET_DIR must name
// the build of the first release, since its answers are what later ones are held to.

import { fail, say } from "../../scripts/lib/run.mjs";
import { SCENARIOS } from "./scenarios/index.mjs";
import { inEmptyFolder } from "./support/programs.mjs";
import { Transcript } from "./support/transcript.mjs";

if (!process.env.CARGO_TARGET_DIR) fail("Set CARGO_TARGET_DIR to the first release's build.");

const recorded = new Set();
for (const { recording, play } of SCENARIOS) {
  if (recorded.has(recording)) continue;
  recorded.add(recording);
  say(`Recording ${recording}`);
  const transcript = new Transcript();
  await inEmptyFolder((folder) => play(transcript, folder));
  transcript.record(recording);
}
