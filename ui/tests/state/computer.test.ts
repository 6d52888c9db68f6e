import { expect, test } from "vitest";
import type { View } from "../../src/core/bindings";
import { pass, startScripted } from "../support/scripted";
import { B2, COMPUTERS_TURN, SETTINGS, studyBoardAt, viewAt } from "../support/views";

const DUE: View = viewAt(1, COMPUTERS_TURN);
const DUE_WITH_COACH: View = viewAt(1, COMPUTERS_TURN, { settings: { ...SETTINGS, coach: true } });
const ASKED = ["ai_reply", { revision: 1, pauseMs: 570 }];
const WARNING = { was: "draw", exact: true, reply: B2 };

test("the reply is asked for once, with a pause for the man to travel and rest", async () => {
  const { app, state, waiting, answer } = await startScripted(DUE);
  app.navigation.open("game-menu");
  expect(await waiting()).toEqual([ASKED]);
  await answer("ai_reply", viewAt(2));
  expect([await waiting(), state().view.revision]).toEqual([[], 2]);
});

test("with reduced motion, the pause is only the rest", async () => {
  const { waiting } = await startScripted(DUE, { prefersReducedMotion: () => true });
  expect(await waiting()).toEqual([["ai_reply", { revision: 1, pauseMs: 350 }]]);
});

test("a friend's turn asks the computer nothing", async () => {
  const { waiting } = await startScripted(viewAt(1, { ...COMPUTERS_TURN, awaiting: "friend" }));
  expect(await waiting()).toEqual([]);
});

test("an undo does not wait for the reply, which leaves no stray move", async () => {
  const { app, state, answer } = await startScripted(DUE);
  app.game.undo();
  await answer("undo", viewAt(3));
  await answer("ai_reply", viewAt(2, { turns: ["d6", "f4"] }));
  expect(state().view.game.turns).toEqual([]);
});

test("a hidden page calls the search off, and asks again when it is back", async () => {
  const { state, waiting, answer, refuse, setHidden } = await startScripted(DUE);
  setHidden(true);
  await answer("suspend", null);
  await refuse("ai_reply", { kind: "stopped" });
  expect([await waiting(), state().board.refused]).toEqual([[], null]);
  setHidden(false);
  expect(await waiting()).toEqual([ASKED]);
});

test("a search that is dropped while still wanted is asked for again", async () => {
  const { waiting, answer, refuse } = await startScripted(DUE);
  await refuse("ai_reply", { kind: "stopped" });
  await answer("view", DUE);
  expect(await waiting()).toEqual([ASKED]);
});

test("a search that an undo overtook is not asked for again", async () => {
  const { app, state, waiting, answer, refuse } = await startScripted(DUE);
  app.game.undo();
  await refuse("ai_reply", { kind: "stopped" });
  await answer("undo", viewAt(2));
  await answer("view", viewAt(2));
  expect([await waiting(), state().board.refused]).toEqual([[], null]);
});

test("an unreadable solution is shown, and tried again once the sheets close", async () => {
  const { app, state, waiting, refuse } = await startScripted(DUE);
  const unreadable = { kind: "solution", cause: { kind: "not-solved" } };
  await refuse("ai_reply", unreadable);
  expect(state().board.refused).toEqual(unreadable);
  app.navigation.open("settings");
  expect([await waiting(), state().board.refused]).toEqual([[], null]);
  app.navigation.close();
  expect(await waiting()).toEqual([ASKED]);
});

test("the computer waits while the study board is on screen", async () => {
  const { app, waiting, answer, openStudyBoard } = await startScripted(viewAt(0));
  await openStudyBoard(studyBoardAt(1));
  app.commands.accept(DUE);
  expect(await waiting()).toEqual([]);
  app.navigation.close();
  await answer("note_study_screens", app.store.get().view);
  expect(await waiting()).toEqual([ASKED]);
});

test("the time that the coach takes comes out of the pause", async () => {
  const { waiting, answer } = await startScripted(DUE_WITH_COACH);
  await pass(200);
  await answer("coach", null);
  expect(await waiting()).toEqual([["ai_reply", { revision: 1, pauseMs: 370 }]]);
});

test("the coach's warning holds the computer back until it is overruled", async () => {
  const { app, state, waiting, answer } = await startScripted(DUE_WITH_COACH);
  await answer("coach", WARNING);
  expect([await waiting(), state().game.warning]).toEqual([[], WARNING]);
  app.computer.overruleCoach();
  expect([await waiting(), state().game.warning]).toEqual([[ASKED], null]);
});

test("a warning about a turn that was taken back is dropped", async () => {
  const { app, state, waiting, answer } = await startScripted(DUE_WITH_COACH);
  app.game.undo();
  await answer("undo", viewAt(2));
  await answer("coach", WARNING);
  expect([await waiting(), state().game.warning]).toEqual([[], null]);
});

test("an overtaken coach is no error, and is asked again", async () => {
  const { state, waiting, answer, refuse } = await startScripted(DUE_WITH_COACH);
  await refuse("coach", { kind: "stale" });
  await answer("view", DUE_WITH_COACH);
  expect([await waiting(), state().board.refused]).toEqual([[["coach", { revision: 1 }]], null]);
});
