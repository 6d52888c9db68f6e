import { expect, test } from "vitest";
import { openQuestion } from "../../src/state/shell/slice";
import { overGame, startScripted } from "../support/scripted";
import {
  AT_STAKE,
  B2,
  COMPUTERS_TURN,
  gameWith,
  studyBoardAt,
  studyOf,
  viewAt,
} from "../support/views";

const THINKING = { ...COMPUTERS_TURN, canUndo: true, stakes: AT_STAKE };
const WOULD_UNRATE = { kind: "would-unrate", cause: "game" };

/** Undo is pressed while the computer thinks, and the core calls its search off. */
async function askedToUndo() {
  const scripted = await startScripted(viewAt(1, THINKING));
  scripted.app.game.undo();
  await scripted.refuse("ai_reply", { kind: "stale" });
  await scripted.answer("hold_game", viewAt(2, THINKING));
  await scripted.answer("view", viewAt(2, THINKING));
  return scripted;
}

test("the computer waits behind a question, and goes on if that is cancelled", async () => {
  const { app, waiting } = await askedToUndo();
  expect(await waiting()).toEqual([]);
  app.navigation.close();
  expect(await waiting()).toMatchObject([["ai_reply", { revision: 2 }]]);
});

test("the computer does not slip in between a yes and its command", async () => {
  const { state, waiting, answer } = await askedToUndo();
  openQuestion(state().shell).onYes();
  expect(await waiting()).toEqual([["undo", { revision: 2 }]]);
  await answer("undo", viewAt(3));
  expect(await waiting()).toEqual([]);
});

test("a question goes if its game has ended before it could be stopped", async () => {
  const { app, state, answer } = await startScripted(viewAt(1, THINKING));
  app.game.undo();
  await answer("hold_game", viewAt(3, { outcome: { winner: "black", reason: "blocked" } }));
  expect(overGame(state())).toEqual([]);
});

test("a question withdraws an offer of a draw that has yet to be answered", async () => {
  const { app, state, waiting } = await startScripted(viewAt(1, { canOfferDraw: true }));
  app.game.offerDraw();
  openQuestion(state().shell).onYes();
  await waiting();
  app.game.resign();
  expect((await waiting()).map(([command]) => command)).toEqual(["offer_draw", "hold_game"]);
});

test("a question calls off a hint that has yet to come, even after an older one stopped", async () => {
  const { app, waiting, refuse } = await startScripted();
  app.game.askForHint();
  app.game.askForHint();
  await refuse("hint", { kind: "stopped" });
  app.game.resign();
  expect((await waiting()).map(([command]) => command)).toEqual(["hint", "hold_game"]);
});

test("a question leaves alone a hint that has come", async () => {
  const { app, state, waiting, answer } = await startScripted();
  app.game.askForHint();
  await answer("hint", { ...B2, view: viewAt(1) });
  app.game.resign();
  expect([await waiting(), state().game.hint]).toEqual([[], B2]);
});

test("a hint that would help in another game is not called off by its own question", async () => {
  const { app, state, waiting, answer, refuse } = await startScripted();
  app.game.askForHint();
  await refuse("hint", WOULD_UNRATE);
  await answer("games_in_play", [gameWith()]);
  expect(await waiting()).toEqual([]);
  openQuestion(state().shell).onYes();
  await answer("accept_help", viewAt(1));
  expect(await waiting()).toEqual([["hint", { revision: 1 }]]);
});

test("a draw that cannot be offered is refused with no question", async () => {
  const { app, state, refuse } = await startScripted(viewAt(1, THINKING));
  app.game.offerDraw();
  await refuse("offer_draw", { kind: "computers-turn" });
  expect([overGame(state()), state().board.refused]).toEqual([[], { kind: "computers-turn" }]);
});

test.for([
  ["undo", { canUndo: true, outcome: { winner: "white", reason: "time" } }, "undo-time"],
  ["askForHint", { stakes: { ...AT_STAKE, hintsAreOff: true } }, "allow-hints"],
])("between two people, %s asks before it changes the terms", async ([action, game, question]) => {
  const { app, state, waiting } = await startScripted(viewAt(1, game));
  app.game[action]();
  await waiting();
  expect(overGame(state())).toMatchObject([{ question }]);
});

test("the coach is switched on only after a yes, while a game is rated", async () => {
  const { app, state, answer } = await startScripted(viewAt(1, {}, { ratedGames: 1 }));
  const rated = gameWith({ id: "other", stakes: AT_STAKE });
  app.game.setCoach(true);
  await answer("games_in_play", [gameWith(), rated]);
  const question = openQuestion(state().shell);
  expect([question.topic.games, state().settings.chosen.coach]).toEqual([[rated], false]);
  question.onYes();
  expect(state().settings.chosen.coach).toBe(true);
});

test("a review and the values share one question, which comes back only on request", async () => {
  const { app, state, waiting, answer, refuse, openStudyBoard } = await startScripted();
  const commands = async () => (await waiting()).map(([command]) => command);
  async function refuseBoth() {
    app.studyBoard.toggleValues();
    await refuse("review", WOULD_UNRATE);
    await refuse("turn_values", WOULD_UNRATE);
    await answer("games_in_play", [gameWith()]);
  }
  await openStudyBoard(studyBoardAt(1, {}, studyOf(["d6", "f4"])));
  await refuseBoth();
  app.navigation.close();
  expect([await commands(), state().study.showsValues]).toEqual([[], false]);
  await refuseBoth();
  openQuestion(state().shell).onYes();
  await answer("accept_help", viewAt(1));
  expect(await commands()).toEqual(["review", "turn_values"]);
});
