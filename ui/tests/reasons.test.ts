import { expect, test } from "vitest";
import type { ExerciseView, ExplanationView, Warning } from "../src/core/bindings";
import { warningMarks, warningWords } from "../src/game/coach";
import { createTranslator } from "../src/i18n/messages";
import { exerciseWords } from "../src/learn/exercise";
import { B2, gameWith } from "./support/views";

const { t, load, loadRest } = createTranslator();
await load(["en"]);
await loadRest();

const GAME = gameWith();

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
    "within 4 moves, and keep a winning position. It can be done in 2.",
  );
});

test("a move that takes a man is told why that does not solve the puzzle", () => {
  expect(puzzleSays({ stage: "wrong", isSlower: true, refutation: B2 })).toContain(
    "That wins too: But that way is too slow: your opponent hits back with b2.",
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
  expect(warningWords(t, warning, GAME)).toMatchObject({
    title: "That gives a man away",
    detail: expect.stringContaining("allows a mill on b2-b4-b6. It costs a man at once."),
  });
  expect(warningMarks(warning, null).mills).toEqual(OPEN_MILL.mills);
});

test("the coach says when it has no reason, and does not draw a missed chance", () => {
  expect(warningWords(t, warningWith({ reply: B2 }), GAME).detail).toContain("many moves later");
  const missed = warningWith({ why: { ...OPEN_MILL, cause: "missed-man" } });
  expect(warningMarks(missed, null)).toEqual({});
});

test("the coach says how many moves draw under this game's rules", () => {
  const warning = warningWith({ ends: { winner: null, reason: "quiet-moves" } });
  expect(warningWords(t, warning, gameWith({ quietLimit: 100 }))).toMatchObject({
    title: "That is a draw: no man taken in 50 moves",
    detail: "You can still win. “Undo” or “Play on”?",
  });
});

test("without a reason, the coach names the double threats that the reply prepares", () => {
  const threats = ["g4", "f2"].map(
    (to): ExplanationView => ({
      ...OPEN_MILL,
      cause: "double-threat",
      moves: 2,
      first: { ...B2, text: to, to },
    }),
  );
  expect(warningWords(t, warningWith({ reply: B2, threats }), GAME).detail).toContain(
    "The reply is b2. That prepares a double threat with g4 or f2.",
  );
});
