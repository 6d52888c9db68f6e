import { expect, test } from "vitest";
import { commentAt, describe } from "../src/notebook/edits";
import { positionKey } from "../src/state/study/slice";
import { AFTER_D6, studyBoardAt, studyOf } from "./support/views";

const details = { name: "Cup", white: null, black: null, date: null };
const study = { ...studyOf([]), notes: { comment: "Old", details } };
const [start, afterD6] = [studyBoardAt(1, {}, study), studyBoardAt(2, AFTER_D6, study)];

test("a comment is sent only for the move that it was typed at, and only if it has changed", () => {
  const typed = (text) => commentAt(positionKey(start), () => text);
  expect(typed("New")(start)).toEqual({ kind: "edit", edit: { kind: "comment", text: "New" } });
  expect(typed("New")(afterD6)).toBeNull();
  expect(typed("Old ")(start)).toBeNull();
});

test("one detail changes, and the others stay as the core has them", () => {
  const { edit } = describe("white", () => " Lions")(start);
  expect(edit.details).toEqual({ ...details, white: "Lions" });
  expect(describe("black", () => "")(start)).toBeNull();
});
