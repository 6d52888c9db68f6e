import { expect, test, vi } from "vitest";
import type { State } from "../../src/state/store";
import { overGame, startScripted } from "../support/scripted";
import { studyBoardAt } from "../support/views";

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
