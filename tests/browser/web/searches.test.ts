/** The module's searches against the same ones in native code. */

import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { SearchingSession } from "../../../scripts/web/module.mjs";
import { sampleOrAll } from "../../sweep.mjs";
import { example } from "../support/paths";

function expectSameNatively({ searches }) {
  const input = searches.map(({ task }) => task).join("\n");
  const native = execFileSync(example("searches"), { input, encoding: "utf8", maxBuffer: 1e8 });
  const parsed = (text) => JSON.parse(text);
  expect(searches.map(({ found }) => parsed(found))).toEqual(native.trim().split("\n").map(parsed));
}

test.for([
  ["nine", "master", sampleOrAll(6, 40)],
  ["nine", "expert", sampleOrAll(6, 24)],
  ["nine", "hard", 10],
  ["nine", "medium", 10],
  ["nine", "easy", 10],
  ["six", "perfect", 20],
  ["twelve", "master", sampleOrAll(4, 16)],
  ["lasker", "expert", 10],
])("the same seed gives the same turns and hints in %s at %s", ([variant, level, turns]) => {
  const session = new SearchingSession(7);
  session.playByHints(variant, level, turns);
  expect(session.searches).toHaveLength(turns);
  expectSameNatively(session);
});

test("a review, the values of turns and a lesson's answer are the same too", () => {
  const session = new SearchingSession(7);
  const act = (action) => session.run("study_board", { action });
  act({ kind: "open-text", text: "b6 g4 b4 b2 d6 f6 d5 d7" });
  session.run("turn_values");
  while (!session.run("review").complete);
  act({ kind: "open-lesson", lesson: "double-threat" });
  act({ kind: "reveal" });
  const kinds = session.searches.map(({ task }) => Object.keys(JSON.parse(task).search)[0]);
  expect(new Set(kinds)).toEqual(new Set(["TurnValues", "Review", "Answer"]));
  expectSameNatively(session);
});
