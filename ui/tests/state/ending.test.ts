import { expect, test } from "vitest";
import type { GameView, Moment } from "../../src/core/bindings";
import { pass, startScripted } from "../support/scripted";
import { AFTER_D6, B2, SETTINGS, studyBoardAt, viewAt } from "../support/views";

const BLOCKED: Partial<GameView> = { ...AFTER_D6, outcome: { winner: "white", reason: "blocked" } };
const RESIGNED: Partial<GameView> = { outcome: { winner: "white", reason: "resignation" } };
const TURNED: Moment = { index: 0, side: "black", turn: B2, men: {} };
const ASKED = ["turning_point", { revision: 2 }];

test("the last move has the board to itself, then comes the card, and then its turning point", async () => {
  const { app, state, waiting, answer } = await startScripted();
  app.commands.accept(viewAt(2, BLOCKED));
  await pass(1500);
  expect([state().game.finale, await waiting()]).toEqual(["board", []]);
  await pass(100);
  expect([state().game.finale, await waiting()]).toEqual(["card", [ASKED]]);
  await answer("turning_point", TURNED);
  expect([state().game.turningPoint, await waiting()]).toEqual([TURNED, []]);
});

test("with reduced motion the board still comes first, for a shorter time", async () => {
  const { app, state } = await startScripted(viewAt(1), { prefersReducedMotion: () => true });
  app.commands.accept(viewAt(2, BLOCKED));
  await pass(600);
  expect(state().game.finale).toBe("board");
  await pass(100);
  expect(state().game.finale).toBe("card");
});

test("a resignation has its card at once, and a game that was over at launch no fanfare", async () => {
  const { app, state } = await startScripted();
  app.commands.accept(viewAt(2, RESIGNED));
  expect(state().game.finale).toBe("card");
  const reopened = await startScripted(viewAt(2, BLOCKED));
  expect([reopened.state().game.finale, await reopened.waiting()]).toEqual([null, [ASKED]]);
});

test("an undo ends the finale, and drops a turning point that comes late", async () => {
  const { app, state, answer } = await startScripted();
  app.commands.accept(viewAt(2, RESIGNED));
  app.commands.accept(viewAt(3));
  await answer("turning_point", TURNED);
  app.commands.accept(viewAt(4, BLOCKED));
  app.commands.accept(viewAt(5));
  await pass(5000);
  expect([state().game.finale, state().game.turningPoint]).toEqual([null, null]);
});

test("the search that a review called off goes on once the review is closed", async () => {
  const { app, state, waiting, answer, refuse, openStudyBoard } = await startScripted(
    viewAt(2, BLOCKED),
  );
  await openStudyBoard(studyBoardAt(1));
  await refuse("turning_point", { kind: "stopped" });
  await pass(1000);
  expect([await waiting(), state().board.refused]).toEqual([[], null]);
  app.navigation.close();
  await answer("note_study_screens", app.store.get().view);
  expect(await waiting()).toEqual([ASKED]);
});

test("a search that fails leaves the result in view, and is not repeated", async () => {
  const { state, waiting, refuse } = await startScripted(viewAt(2, BLOCKED));
  await refuse("turning_point", { kind: "internal", cause: "no memory" });
  await pass(1000);
  expect([await waiting(), state().game.turningPoint, state().board.refused]).toEqual([
    [],
    "unknown",
    null,
  ]);
});

const DRAWS = { from: null, to: "d6", removes: [] } as const;
const WARNING = {
  was: "win",
  exact: true,
  reply: null,
  ends: { winner: null, reason: "full-board" },
};
const MOVE = { revision: 1, from: null, to: "d6" };

async function tapWithCoach() {
  const settings = { ...SETTINGS, coach: true };
  const scripted = await startScripted(viewAt(1, { drawingMoves: [DRAWS] }, { settings }));
  scripted.app.moves.tap("d6");
  expect(await scripted.waiting()).toEqual([["coach_before", MOVE]]);
  return scripted;
}

test("a drawing move is made once the coach passes it, or is overruled", async () => {
  const passed = await tapWithCoach();
  await passed.answer("coach_before", null);
  expect(await passed.waiting()).toEqual([["apply_move", MOVE]]);

  const { app, state, waiting, answer } = await tapWithCoach();
  await answer("coach_before", WARNING);
  expect([await waiting(), state().game.warning]).toEqual([[], WARNING]);
  app.game.playHeldMove();
  expect(await waiting()).toEqual([["apply_move", MOVE]]);
});

test.for([null, WARNING])(
  "Undo drops a held move, whatever the coach goes on to say",
  async (said) => {
    const { app, state, waiting, answer } = await tapWithCoach();
    app.game.undo();
    await answer("coach_before", said);
    expect([await waiting(), state().game.heldMove, state().game.warning]).toEqual([
      [],
      null,
      null,
    ]);
  },
);

test("another move does not wait for the coach's check of a held one", async () => {
  const { app, waiting } = await tapWithCoach();
  app.moves.tap("f4");
  expect((await waiting())[1]).toEqual(["apply_move", { ...MOVE, to: "f4" }]);
});
