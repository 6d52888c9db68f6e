// The bridge's command line, and what it says to a request that it cannot read.

import { ANY_TEXT } from "../support/compare.mjs";
import { Conversation } from "../support/conversation.mjs";
import { BRIDGE, runToEnd } from "../support/programs.mjs";

/** @type {[string, object][]} */
const FAULTY_REQUESTS = [
  ["undo", {}],
  ["undo", { revision: -1 }],
  ["apply_move", { revision: 0 }],
  ["remove_man", { revision: 0, point: 7 }],
  ["ai_reply", { revision: 0 }],
  ["new_game", { setup: {} }],
  ["history", { filter: {}, skip: 0 }],
  ["desk", { action: {} }],
  ["export", { what: "nothing" }],
];

/**
 * Why JSON could not be read is said in serde's words, which are not ours to keep.
 * @type {import("../support/transcript.mjs").Mask}
 */
const withAnyCause = ({ error }) => ({ error: { ...error, cause: ANY_TEXT } });

/** @type {import("../support/transcript.mjs").Scenario} */
export async function bridgeUsage(transcript, folder) {
  transcript.note("no folder", runToEnd(BRIDGE, []));
  transcript.note("no input", runToEnd(BRIDGE, [folder]));
  transcript.note("a line that is not JSON", runToEnd(BRIDGE, [folder], "view\n"), (ending) => ({
    ...ending,
    err: [`Error: ${ANY_TEXT}`],
  }));
  for (const line of [
    '{"id": "any value", "command": "suspend"}',
    '{"command": "haptic", "args": null}',
    '{"id": 1}',
    '{"id": 2, "command": "suspend", "args": {"unknown": true}}',
  ]) {
    const { out, ...rest } = runToEnd(BRIDGE, [folder], `${line}\n`);
    transcript.note(line, { ...rest, out: out.map((answer) => JSON.parse(answer)) });
  }
  await Conversation.hold(transcript, folder, async (talk) => {
    await talk.ask("castle");
    for (const [command, args] of FAULTY_REQUESTS) await talk.ask(command, args, withAnyCause);
  });
}
