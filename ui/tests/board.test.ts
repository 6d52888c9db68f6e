import { expect, test } from "vitest";
import { alongLine, geometryOf, pointNear } from "../src/board/geometry";
import { pointMarks } from "../src/board/marks/pointMarks";
import { type Men, motionBetween } from "../src/board/motion";
import { pileGrown } from "../src/board/piles";
import type { BoardView, TurnView } from "../src/core/bindings";

const CORNER: BoardView = {
  size: 7,
  points: [
    { name: "a7", x: 0, y: 0 },
    { name: "d7", x: 3, y: 0 },
    { name: "b6", x: 1, y: 1 },
  ],
  links: [
    ["a7", "d7"],
    ["a7", "b6"],
  ],
};

test("an arrow follows a line either way, and never a diagonal or a gap", () => {
  expect(alongLine(CORNER, "a7", { x: 1, y: 0 })).toBe("d7");
  expect(alongLine(CORNER, "d7", { x: -1, y: 0 })).toBe("a7");
  expect(alongLine(CORNER, "a7", { x: 0, y: 1 })).toBeUndefined();
});

test("a dropped man goes to the nearest point, if one is within reach", () => {
  const { x, y } = geometryOf(CORNER).at("a7");
  expect(pointNear(CORNER, { x: x + 48, y: y + 48 })).toBe("a7");
  expect(pointNear(CORNER, { x: x + 52, y: y + 52 })).toBe("b6");
  expect(pointNear(CORNER, { x: x + 180, y })).toBeUndefined();
});

test("a man travels along a path, forwards or undone, while a taken man leaves", () => {
  const before: Men = { a4: "white", d7: "white", d2: "black" };
  const after: Men = { a7: "white", d7: "white" };
  expect(motionBetween(before, after, [["a4", "a7"]])).toEqual({
    resting: [{ point: "d7", side: "white" }],
    arriving: [{ point: "a7", side: "white", from: "a4" }],
    leaving: [{ point: "d2", side: "black" }],
  });
  expect(motionBetween(after, before, [["a4", "a7"]]).arriving).toEqual([
    { point: "a4", side: "white", from: "a7" },
    { point: "d2", side: "black", from: undefined },
  ]);
});

test("an undone placement and a restored man are not mistaken for one flight", () => {
  const motion = motionBetween({ a7: "white" }, { g1: "white" }, []);
  expect(motion.leaving).toEqual([{ point: "a7", side: "white" }]);
  expect(motion.arriving).toEqual([{ point: "g1", side: "white", from: undefined }]);
});

test("a man off the board goes to the pile that has grown", () => {
  const piles = (inHand: number, lost: number) => ({
    white: { inHand, lost },
    black: { inHand: 0, lost: 0 },
  });
  expect(pileGrown("white", piles(3, 0), piles(3, 1))).toBe("white-lost");
  expect(pileGrown("white", piles(3, 1), piles(4, 0))).toBe("white-inHand");
  expect(pileGrown("black", piles(3, 0), piles(4, 1))).toBeUndefined();
  expect(pileGrown("white", piles(3, 0), { ...piles(9, 0), player: "black" })).toBeUndefined();
});

test("a point has one mark, and what was played gives way to what can be done", () => {
  const lastTurn: TurnView = { side: "black", from: "d5", to: "e5", removes: ["d3"], mills: [] };
  const kinds = (marks) =>
    Object.fromEntries(
      Object.entries(pointMarks({ lastTurn, ...marks }, {})).map(([point, { kind }]) => [
        point,
        kind,
      ]),
    );
  expect(kinds({})).toEqual({ d5: "origin", e5: "played", d3: "ghost" });
  expect(kinds({ vacant: ["d5", "d3", "a1"], movable: ["d6"] })).toEqual({
    ...kinds({}),
    a1: "vacant",
    d6: "movable",
  });
  expect(
    kinds({ picked: "d6", destinations: ["d5", "d3"], advice: { to: "d3", removes: [] } }),
  ).toEqual({
    d6: "picked",
    d5: "go",
    d3: "advice",
    e5: "played",
  });
  const advice = { from: "d5", to: "e5", removes: ["a1"] };
  expect(kinds({ removable: ["a1", "g1"], advice })).toMatchObject({
    e5: "played",
    a1: "advice",
    g1: "take",
  });
});

test("advice shows the man where it would stand, and crosses the one that it would take", () => {
  const men: Men = { d6: "black", a1: "white" };
  const advised = (advice) => pointMarks({ toMove: "white", advice }, men);
  expect(advised({ from: null, to: "d5", removes: [] }).d5.man).toBe("white");
  expect(advised({ from: null, to: "d6", removes: [] }).d6.man).toBeUndefined();
  expect(advised({ from: "d6", to: "d5", removes: ["a1"] })).toEqual({
    d5: { kind: "advice", man: "black" },
    a1: { kind: "advice", isTaking: true },
  });
});
