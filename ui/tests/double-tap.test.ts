import { expect, test } from "vitest";
import { type Control, createTapGuard } from "../src/device/doubleTap";

const FIRST = { detail: 1, clientX: 100, clientY: 100, timeStamp: 1000 };
const QUICK = { ...FIRST, timeStamp: 1150 };
const BIN: Control = { element: "bin", repeats: null, keypad: null };
const UNDO: Control = { element: "third tool", repeats: "Undo", keypad: null };
const D6: Control = { element: "d6", repeats: null, keypad: "board" };

test.for([
  { what: "a quick touch", pointerType: "touch", second: {}, isStray: true },
  { what: "a slow touch", pointerType: "touch", second: { timeStamp: 1300 }, isStray: false },
  { what: "a touch elsewhere", pointerType: "touch", second: { clientX: 124 }, isStray: false },
  { what: "a key", pointerType: "touch", second: { detail: 0 }, isStray: false },
  { what: "a mouse's single click", pointerType: "mouse", second: {}, isStray: false },
  { what: "a mouse's double click", pointerType: "mouse", second: { detail: 2 }, isStray: true },
  {
    what: "a mouse's slow double click",
    pointerType: "mouse",
    second: { detail: 2, timeStamp: 1450 },
    isStray: true,
  },
])("$what completes a double tap: $isStray", ({ pointerType, second, isStray }) => {
  const guard = createTapGuard();
  guard.notePointer({ pointerType });
  expect(guard.isStray(FIRST, BIN)).toBe(false);
  guard.noteClick(FIRST, BIN);
  expect(guard.isStray({ ...QUICK, ...second }, BIN)).toBe(isStray);
});

test.for<[string, Control, Control, boolean]>([
  ["the next row's bin", BIN, { ...BIN, element: "next bin" }, false],
  ["a button that repeats", UNDO, UNDO, true],
  ["that button, once it does something else", UNDO, { ...UNDO, repeats: "Mistake" }, false],
  ["a button that repeats, but has only just come", BIN, UNDO, false],
  ["the same point", D6, D6, false],
  ["the next point", D6, { ...D6, element: "d7" }, true],
  ["a point that a sheet covered", BIN, D6, false],
])("a quick second tap on %s", ([, first, second, counts]) => {
  const guard = createTapGuard();
  guard.noteClick(FIRST, first);
  expect(!guard.isStray(QUICK, second)).toBe(counts);
});

test("a third tap does not press what the second was kept from", () => {
  const guard = createTapGuard();
  guard.noteClick(FIRST, BIN);
  guard.noteClick(QUICK, UNDO);
  expect(guard.isStray({ ...FIRST, timeStamp: 1350 }, UNDO)).toBe(true);
});
