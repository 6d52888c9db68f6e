import { expect, test } from "vitest";
import type { GameView, TurnView } from "../src/core/bindings";
import { type Cue, cuesBetween } from "../src/device/feedback/cues";
import { createStore } from "../src/state/store";
import { AFTER_D6, COMPUTERS_TURN, viewAt } from "./support/views";

const MILL: TurnView = {
  side: "white",
  from: "d7",
  to: "d6",
  removes: [],
  fromHand: 0,
  mills: [["b6", "d6", "f6"]],
};
const MILL_CLOSED: Partial<GameView> = { awaiting: "remove", lastTurn: MILL };

function cues(before: Partial<GameView>, now: Partial<GameView>): Cue[] {
  const stateOf = (game: Partial<GameView>) => createStore(viewAt(1, game), "en").get();
  return cuesBetween(stateOf(before), stateOf(now));
}

test("a move, its mill and its removal each sound once", () => {
  const removed = { turns: ["d7-d6xa1"], lastTurn: { ...MILL, removes: ["a1"] } };
  expect(cues({}, AFTER_D6)).toEqual(["place"]);
  expect(cues({}, MILL_CLOSED)).toEqual(["slide", "mill"]);
  expect(cues(MILL_CLOSED, removed)).toEqual(["remove"]);
});

test("each of two men sounds once, as does one from the hand, and a pass is silent", () => {
  const first = { ...MILL_CLOSED, lastTurn: { ...MILL, removes: ["a1"] } };
  const both = { turns: ["d7-d6xa1xg1"], lastTurn: { ...MILL, removes: ["a1", "g1"] } };
  expect([cues(MILL_CLOSED, first), cues(first, both)]).toEqual([["remove"], ["remove"]]);
  const fromHand = { turns: ["d6"], lastTurn: { ...MILL, from: null, fromHand: 1 } };
  expect(cues({}, fromHand)).toEqual(["place", "mill", "remove"]);
  const pass = { turns: ["pass"], lastTurn: { ...MILL, from: null, to: null, mills: [] } };
  expect(cues({}, pass)).toEqual([]);
});

test("an undo, another game and a view fetched afresh are silent", () => {
  expect(cues(AFTER_D6, {})).toEqual([]);
  expect(cues({}, { ...AFTER_D6, id: "other" })).toEqual([]);
  expect(cues(AFTER_D6, AFTER_D6)).toEqual([]);
});

test("only a person's win is cheered, and only as its card comes up", () => {
  const outcome = { winner: "black", reason: "resignation" } as const;
  const asCardComes = (game: Partial<GameView>): Cue[] => {
    const store = createStore(viewAt(1, { ...game, outcome }), "en");
    store.update({ game: { finale: "board" } });
    const before = store.get();
    store.update({ game: { finale: "card" } });
    return cuesBetween(before, store.get());
  };
  expect(cues({}, { outcome })).toEqual([]);
  expect(asCardComes({})).toEqual(["win"]);
  expect(asCardComes(COMPUTERS_TURN)).toEqual(["end"]);
});
