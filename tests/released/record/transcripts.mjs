// node tests/released/record/transcripts.mjs: records what `merels-cli` answers. CARGO_TARGET_DIR
// must name the build of the first release, since its answers are what later ones are held to.

import { fail } from "../../../scripts/lib/run.mjs";
import { commandLine } from "../scenarios/command-line.mjs";
import { protocol } from "../scenarios/protocol.mjs";
import { inEmptyFolder } from "../support/programs.mjs";
import { Transcript } from "../support/transcript.mjs";

if (!process.env.CARGO_TARGET_DIR) fail("Set CARGO_TARGET_DIR to the first release's build.");

for (const [name, play] of Object.entries({ "command-line": commandLine, protocol })) {
  const transcript = new Transcript("release-1", name);
  await inEmptyFolder((folder) => play(transcript, folder));
  transcript.record();
}
