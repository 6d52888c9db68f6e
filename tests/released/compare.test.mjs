import { expect, test } from "vitest";
import { differences } from "./support/compare.mjs";

test.each([
  ["a new field", { game: { id: 1 } }, { game: { id: 1, clock: null }, games: [] }],
  ["another id or time", ["<text>", "<number>", "in <number> s"], ["3f", 12, "in 0.5 s"]],
  ["a new line among the old", ["id", "uciok", "<more>"], ["id", "option", "uciok"]],
])("%s is allowed", (_, recorded, actual) => {
  expect(differences(recorded, actual)).toEqual([]);
});

test.each([
  ["a changed value", { game: { turns: 1 } }, { game: { turns: 2 } }],
  ["a lost field", { level: null }, {}],
  ["a changed type", ["<number>"], ["12"]],
  ["a masked field that has become null", ["<text>"], [null]],
  ["other words around a mask", ["in <number> s."], ["in 5 s!"]],
  ["a longer list", ["a1"], ["a1", "d6"]],
  ["one more man", { men: { a1: "white" } }, { men: { a1: "white", d6: "black" } }],
  ["a lost line", ["id", "uciok", "<more>"], ["option", "uciok"]],
  ["lines in another order", ["id", "uciok", "<more>"], ["uciok", "id"]],
])("%s is a difference", (_, recorded, actual) => {
  expect(differences(recorded, actual)).toHaveLength(1);
});
