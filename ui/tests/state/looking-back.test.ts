import { expect, test } from "vitest";
import { GLIMPSE_MS } from "../../src/state/game/lookingBack";
import { earlierBoard } from "../../src/state/game/slice";
import { pass, startScripted } from "../support/scripted";
import { AFTER_D6, B2, COMPUTERS_TURN, gameWith, viewAt } from "../support/views";

const TWO_TURNS = { turns: ["d6", "f4"], underWay: true };
const REPLIED = { ...COMPUTERS_TURN, ...TWO_TURNS, awaiting: "place" };

async function atTheStart(game) {
  const scripted = await startScripted(viewAt(1, game));
  scripted.app.lookingBack.goTo(0);
  await scripted.answer("look_back", gameWith());
  expect(scripted.state().game.earlier?.turns).toEqual([]);
  return scripted;
}

test("quick steps all count, stop at the start, and end at the game as it stands", async () => {
  const { app, state, waiting, answer } = await startScripted(viewAt(1, TWO_TURNS));
  for (const by of [-1, -1, -1]) app.lookingBack.step(by);
  for (const turns of [["d6"], [], []]) {
    expect(await waiting()).toEqual([["look_back", { turns: turns.length }]]);
    await answer("look_back", gameWith({ turns }));
  }
  app.lookingBack.step(2);
  expect([await waiting(), state().game.earlier]).toEqual([[], null]);
});

test.for(["tap", "drop"])("a %s on an earlier board only brings the game back", async (gesture) => {
  const { app, state, waiting } = await atTheStart(TWO_TURNS);
  app.moves[gesture]("a1", "d1");
  expect([await waiting(), state().game.earlier]).toEqual([[], null]);
});

test("a reply leaves the earlier board in view, and is pointed out until the player returns", async () => {
  const { app, state, answer } = await atTheStart(COMPUTERS_TURN);
  await answer("ai_reply", viewAt(2, REPLIED));
  app.lookingBack.step(1);
  await answer("look_back", gameWith(AFTER_D6));
  expect(state().game).toMatchObject({ earlier: { turns: ["d6"] }, hasMissedReply: true });
  app.lookingBack.end();
  await pass(0);
  expect(state().game).toMatchObject({ earlier: null, hasMissedReply: false });
});

test.for([
  [
    "an ending",
    { view: viewAt(2, { ...TWO_TURNS, outcome: { winner: "black", reason: "time" } }) },
  ],
  ["an undo", { view: viewAt(2, AFTER_D6) }],
  ["another game", { view: viewAt(2, { ...TWO_TURNS, id: "other" }) }],
  ["a hint", { game: { hint: B2 } }],
  [
    "a question",
    { shell: { sheets: [{ name: "game" }, { name: "confirm", question: "resign" }] } },
  ],
  ["leaving the board", { shell: { sheets: [] } }],
])("%s brings the game back", async ([, change]) => {
  const { app, state } = await atTheStart(TWO_TURNS);
  app.store.update(change);
  expect(state().game.earlier).toBeNull();
});

test("a pointer that rests on a move shows its board, and one that passes does not", async () => {
  const { app, state, waiting, answer } = await startScripted(viewAt(1, TWO_TURNS));
  app.lookingBack.glimpse(1);
  await pass(GLIMPSE_MS - 1);
  app.lookingBack.glimpse(null);
  await pass(GLIMPSE_MS);
  expect(await waiting()).toEqual([]);
  app.lookingBack.glimpse(1);
  await pass(GLIMPSE_MS);
  await answer("look_back", gameWith(AFTER_D6));
  expect(earlierBoard(state().game)?.turns).toEqual(["d6"]);
  app.lookingBack.glimpse(null);
  expect(earlierBoard(state().game)).toBeNull();
});
