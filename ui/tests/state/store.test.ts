import { expect, test, vi } from "vitest";
import { createStore } from "../../src/state/store";
import { B2, viewAt } from "../support/views";

test("changes to several slices are made in order, and told once", () => {
  const store = createStore(viewAt(1), "en");
  const listener = vi.fn();
  const before = store.get();
  store.subscribe(listener);
  store.update({ board: { picked: "a1" }, game: { hint: B2 } }, { board: { picked: "d6" } });
  expect(listener.mock.calls).toEqual([[store.get(), before]]);
  expect([store.get().board.picked, store.get().game.hint]).toEqual(["d6", B2]);
});

test("a change leaves alone the fields and the slices that it does not name", () => {
  const store = createStore(viewAt(1), "en");
  store.update({ board: { announcement: "Said" } });
  const before = store.get();
  store.update({ board: { picked: "a1" } });
  expect(store.get().board).toEqual({ picked: "a1", refused: null, announcement: "Said" });
  expect(before.board.picked).toBeNull();
  expect(store.get().game).toBe(before.game);
  expect(store.get().view).toBe(before.view);
});
