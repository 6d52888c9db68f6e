import { expect, test } from "vitest";
import { createTapWatcher } from "../src/device/doubleTap";

const FIRST = { detail: 1, clientX: 100, clientY: 100, timeStamp: 1000 };

test.for([
  { what: "a quick touch", pointerType: "touch", second: {}, isDouble: true },
  { what: "a slow touch", pointerType: "touch", second: { timeStamp: 1300 }, isDouble: false },
  { what: "a touch elsewhere", pointerType: "touch", second: { clientX: 124 }, isDouble: false },
  { what: "a key", pointerType: "touch", second: { detail: 0 }, isDouble: false },
  { what: "a mouse's single click", pointerType: "mouse", second: {}, isDouble: false },
  { what: "a mouse's double click", pointerType: "mouse", second: { detail: 2 }, isDouble: true },
])("$what completes a double tap: $isDouble", ({ pointerType, second, isDouble }) => {
  const watcher = createTapWatcher();
  watcher.notePress({ pointerType });
  expect(watcher.noteClick(FIRST)).toBe(false);
  expect(watcher.noteClick({ ...FIRST, timeStamp: 1150, ...second })).toBe(isDouble);
});
