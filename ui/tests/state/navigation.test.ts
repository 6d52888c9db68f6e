import { expect, test, vi } from "vitest";
import { currentPlace, trailOf } from "../../src/state/shell/slice";
import type { State } from "../../src/state/store";
import { overGame, pass, startScripted } from "../support/scripted";
import { studyBoardAt, viewAt } from "../support/views";

const names = (state: State): string[] => overGame(state).map(({ name }) => name);

test("a sheet that is already open comes to the front", async () => {
  const { app, state } = await startScripted();
  app.navigation.open("game-menu");
  app.navigation.open("settings");
  expect(names(state())).toEqual(["game-menu", "settings"]);
  app.navigation.open("game-menu");
  expect(names(state())).toEqual(["game-menu"]);
});

test("a sheet that replaces another gives the focus back to the first one's opener", async () => {
  const { app, state } = await startScripted();
  app.navigation.open("transfer");
  const returnFocus = overGame(state())[0]?.returnFocus;
  app.navigation.replace("set-up");
  expect(overGame(state())).toEqual([{ name: "set-up", returnFocus }]);
});

test("a question that is closed is a no", async () => {
  const { app, state } = await startScripted();
  const onYes = vi.fn();
  app.navigation.open("you");
  app.navigation.ask("reset", onYes);
  app.navigation.close();
  expect(names(state())).toEqual(["you"]);
  expect(onYes).not.toHaveBeenCalled();
});

test("a picked man stays under a sheet, but not on the other board", async () => {
  const { app, state, openStudyBoard } = await startScripted();
  await openStudyBoard(studyBoardAt(1));
  app.store.update({ board: { picked: "d6" } });
  app.navigation.open("transfer");
  expect(state().board.picked).toBe("d6");
  app.navigation.toGame();
  expect(state().board.picked).toBeNull();
});

test("Back passes once through the game and each place that was visited", async () => {
  const { app, state } = await startScripted();
  app.navigation.goTo("learn");
  app.navigation.open("how-to-play");
  app.navigation.goTo("games");
  app.navigation.replace("notebook");
  app.navigation.goTo("you");
  app.navigation.goTo("games");
  expect(trailOf(state().shell)).toEqual(["game", "learn", "you", "notebook"]);
  expect(currentPlace(state().shell)).toBe("games");
  app.navigation.goTo("play");
  expect(trailOf(state().shell)).toEqual([]);
});

test("a game has only Play behind it, wherever it was started", async () => {
  const { app, state } = await startScripted(viewAt(1), { trailBeforeReload: () => ["you"] });
  app.navigation.open("new-game");
  app.navigation.toGame();
  expect(trailOf(state().shell)).toEqual(["game"]);
});

const RESIGNED = { winner: "black", reason: "resignation" } as const;

test.for([
  ["the first board", { isBlank: true, underWay: false }, true, ["game"]],
  ["a later blank board", { isBlank: true, underWay: false }, false, []],
  ["a game under way", { underWay: true }, false, ["game"]],
  ["a chosen game before its first move", { underWay: false }, false, ["game"]],
  ["a game that is over", { underWay: false, outcome: RESIGNED }, false, []],
  ["an ending that is yet to be sent", { underWay: true, outcome: RESIGNED }, false, ["game"]],
] as const)("a launch with %s opens where it should", async ([, game, welcome, trail]) => {
  const view = { ...viewAt(1, game), welcome };
  const { state } = await startScripted(view, { trailBeforeReload: () => null });
  expect(trailOf(state().shell)).toEqual(trail);
});

test.for([
  [
    ["game", "settings", "confirm"],
    ["game", "settings"],
  ],
  [["games", "study-board", "play-on"], ["games"]],
  [["constructor", "you"], ["you"]],
])("a reload at %j comes back to %j", async ([before, after]) => {
  const { state } = await startScripted(viewAt(1), { trailBeforeReload: () => before });
  expect(trailOf(state().shell)).toEqual(after);
});

test("a launch on a later day leaves the study board behind", async () => {
  const bookmarks = { open: { board: true, setUp: true }, areFresh: false, hasSource: false };
  const view = viewAt(1, {}, { bookmarks });
  const { state } = await startScripted(view, { trailBeforeReload: () => null });
  expect(trailOf(state().shell)).toEqual(["game"]);
});

test("the game that gives way is not drawn, unless the core is slow", async () => {
  const { app, state, answer } = await startScripted(viewAt(1), { trailBeforeReload: () => [] });
  app.game.show("other");
  expect(state().game.isGivingWay).toBe(true);
  await answer("show_game", viewAt(2, { id: "other" }));
  expect(state().game.isGivingWay).toBe(false);
  await pass(1000);
  app.game.show("third");
  await pass(1000);
  expect([state().game.isGivingWay, state().view.game.id]).toEqual([false, "other"]);
});
