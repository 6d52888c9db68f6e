import { expect, test } from "vitest";
import type { ExerciseView, ExplanationView, Warning } from "../src/core/bindings";
import { warningMarks, warningWords } from "../src/game/coach";
import { createTranslator } from "../src/i18n/messages";
import { exerciseWords } from "../src/learn/exercise";
import { B2, gameWith } from "./support/views";

const { t, load } = createTranslator();
await load(["en"]);

const OPEN_MILL: ExplanationView = {
  cause: "open-mill",
  side: "black",
  first: B2,
  moves: 1,
  stake: "man",
  mills: [["b2", "b4", "b6"]],
  lesson: "block",
};

function puzzleSays(change: Partial<ExerciseView>): string {
  const exercise = {
    course: { kind: "puzzle", which: "rated" },
    goal: { kind: "keep-win", turns: 1 },
    quickest: 1,
    stage: "playing",
    ...change,
  } as ExerciseView;
  const { title, detail } = exerciseWords(t, exercise, gameWith({ player: "white" }), null);
  return `${title}: ${detail}`;
}

function warningWith(change: Partial<Warning>): Warning {
  const nothing = { why: null, reply: null, threats: [], ends: null };
  return { was: "draw", exact: true, falls: true, ...nothing, ...change };
}

test("a win's task says all that is judged", () => {
  expect(puzzleSays({})).toContain("with this move, and keep a winning position.");
  expect(puzzleSays({ goal: { kind: "keep-win", turns: 4 }, quickest: 2 })).toContain(
    "within 4 moves, and keep a winning position. 2 are enough.",
  );
});

test("a move that takes a man is told why that does not solve the puzzle", () => {
  expect(puzzleSays({ stage: "wrong", isSlower: true, refutation: B2 })).toContain(
    "That wins too: But b2 takes a man back",
  );
  expect(puzzleSays({ stage: "wrong", lure: "wrong-man" })).toBe(
    "Not quite: That takes the wrong man. Now the win is gone.",
  );
});

test("a solved puzzle names the idea that solved it", () => {
  expect(puzzleSays({ stage: "solved", motif: { kind: "blockade" } })).toContain("a blockade");
});

test("a puzzle from the player's own game names the move that was played", () => {
  const own = { course: { kind: "puzzle", which: "mistake" }, mistake: B2 } as const;
  expect(puzzleSays({ ...own, goal: { kind: "safe", turns: 1 } })).toBe(
    "Find the better move: The move in the game was b2.",
  );
});

test("the coach gives a proved reason and marks its mill, also in a lost game", () => {
  const warning = warningWith({ was: "loss", falls: false, why: OPEN_MILL });
  expect(warningWords(t, warning)).toMatchObject({
    title: "That gives a man away",
    detail: expect.stringContaining("leaves the mill on b2-b4-b6 open. It costs a man at once."),
  });
  expect(warningMarks(warning, null).mills).toEqual(OPEN_MILL.mills);
});

test("the coach says when it has no reason, and does not draw a missed chance", () => {
  expect(warningWords(t, warningWith({ reply: B2 })).detail).toContain("too deep to show");
  const missed = warningWith({ why: { ...OPEN_MILL, cause: "missed-man" } });
  expect(warningMarks(missed, null)).toEqual({});
});

test("without a reason, the coach names the double threats that the reply prepares", () => {
  const threats = ["g4", "f2"].map(
    (text): ExplanationView => ({
      ...OPEN_MILL,
      cause: "double-threat",
      moves: 2,
      first: { ...B2, text },
    }),
  );
  expect(warningWords(t, warningWith({ reply: B2, threats })).detail).toContain(
    "The reply is b2, which prepares a double threat with g4 or f2.",
  );
});
