import { expect, test } from "vitest";
import { startScripted } from "../support/scripted";
import { AFTER_D6, viewAt } from "../support/views";

test("quick presses go one at a time, each with the revision that the last one left", async () => {
  const { app, waiting, answer } = await startScripted();
  app.game.undo();
  app.game.redo();
  expect(await waiting()).toEqual([["undo", { revision: 1 }]]);
  await answer("undo", viewAt(2));
  expect(await waiting()).toEqual([["redo", { revision: 2 }]]);
});

test("a refusal is shown, and the next command still goes and clears it", async () => {
  const { app, state, answer, refuse } = await startScripted();
  app.game.undo();
  app.moves.tap("d6");
  await refuse("undo", { kind: "nothing-to-undo" });
  expect(state().board.refused).toEqual({ kind: "nothing-to-undo" });
  await answer("apply_move", viewAt(2, AFTER_D6));
  expect(state().board.refused).toBeNull();
  expect(state().board.announcement).toBe("White places a man on d6.");
});

test("a failure of the transport is shown with its cause", async () => {
  const { app, state, refuse } = await startScripted();
  app.game.undo();
  await refuse("undo", new Error("no host"));
  expect(state().board.refused).toEqual({ kind: "internal", cause: "Error: no host" });
});

test("a stale command fetches the view, and is no error", async () => {
  const { app, state, answer, refuse } = await startScripted();
  app.game.undo();
  await refuse("undo", { kind: "stale" });
  await answer("view", viewAt(5));
  expect([state().view.revision, state().board.refused]).toEqual([5, null]);
});

test("a view that arrives after a newer one is dropped", async () => {
  const { app, state, answer } = await startScripted();
  app.commands.refresh();
  app.moves.tap("d6");
  await answer("apply_move", viewAt(2, AFTER_D6));
  await answer("view", viewAt(1));
  expect(state().view.game.turns).toEqual(["d6"]);
});

test("two apps share no state", async () => {
  const first = await startScripted();
  const second = await startScripted();
  first.app.moves.tap("d6");
  await first.answer("apply_move", viewAt(2, AFTER_D6));
  expect([first.state().view.revision, second.state().view.revision]).toEqual([2, 1]);
  expect(await second.waiting()).toEqual([]);
});
