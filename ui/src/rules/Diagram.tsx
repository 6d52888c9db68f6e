import "./rules.css";
import type { VNode } from "preact";
import type { Marks } from "../board/marks/pointMarks";
import { menOn } from "../board/motion";
import { StillBoard } from "../board/StillBoard";
import type { BoardView, Point, Question, TurnPoints } from "../core/bindings";

const nameOf = (x: number, y: number): Point => `${"abc"[x]}${3 - y}` as Point;
const THREE = [0, 1, 2];

/** A corner of no real board: nine points are all that a small picture has room for. */
const GRID: BoardView = {
  size: 3,
  points: THREE.flatMap((y) => THREE.map((x) => ({ name: nameOf(x, y), x, y }))),
  links: THREE.flatMap((line) =>
    [0, 1].flatMap((at): [Point, Point][] => [
      [nameOf(at, line), nameOf(at + 1, line)],
      [nameOf(line, at), nameOf(line, at + 1)],
    ]),
  ),
};

type Mill = [Point, Point, Point];

const TOP: Mill = ["a3", "b3", "c3"];
const LEFT: Mill = ["a3", "a2", "a1"];

const slide = (from: Point, to: Point): TurnPoints => ({ from, to, removes: [] });

const closing = (mills: Mill[], removes: Point[] = []): Marks => ({
  lastTurn: { side: "white", from: null, to: "a3", removes, mills },
});

/** White's men, Black's, and the marks. */
const SCENES: Record<Question, [Point[], Point[], Marks]> = {
  flying: [["a3", "a1", "b1"], ["c3", "a2"], { advice: slide("a3", "c1") }],
  protection: [TOP, ["a1", "b1", "c1"], { ...closing([TOP]), removable: ["b1"] }],
  "double-mill": [
    [...TOP, "a2", "a1"],
    ["c2", "b1"],
    { ...closing([TOP, LEFT]), removable: ["c2", "b1"] },
  ],
  remaking: [["a3", "c3", "b2"], ["a1", "c1"], { advice: { ...slide("b2", "b3"), line: TOP } }],
  placing: [TOP, ["a1"], closing([TOP], ["c1"])],
  blocked: [["b3", "a2"], ["a3"], { blocked: "black" }],
  "full-board": [["a3", "c3", "b2", "b1"], ["b3", "a2", "c2", "a1", "c1"], {}],
  quiet: [["a3"], ["c1"], { advice: slide("a3", "b3"), threat: slide("c1", "b1") }],
  ending: [["a3", "b2", "c3"], ["a2", "a1", "b1", "c2"], {}],
};

/** The moment of a game that a question is about. */
export function Diagram({ question }: { question: Question }): VNode {
  const [white, black, marks] = SCENES[question];
  return <StillBoard board={GRID} men={menOn(white, black)} marks={marks} />;
}
