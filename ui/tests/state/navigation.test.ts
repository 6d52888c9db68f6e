import { expect, test, vi } from "vitest";
import type { State } from "../../src/state/store";
import { startScripted } from "../support/scripted";
import { studyBoardAt } from "../support/views";

const names = ({ shell }: State): string[] => shell.sheets.map(({ name }) => name);

test("a sheet that is already open comes to the front", async () => {
  const { app, state } = await startScripted();
  app.navigation.open("menu");
  app.navigation.open("settings");
  expect(names(state())).toEqual(["menu", "settings"]);
  app.navigation.open("menu");
  expect(names(state())).toEqual(["menu"]);
});

test("a sheet that replaces another gives the focus back to the first one's opener", async () => {
  const { app, state } = await startScripted();
  app.navigation.open("transfer");
  const returnFocus = state().shell.sheets[0]?.returnFocus;
  app.navigation.replace("set-up");
  expect(state().shell.sheets).toEqual([{ name: "set-up", returnFocus }]);
});

test("a question that is closed is a no", async () => {
  const { app, state } = await startScripted();
  const onYes = vi.fn();
  app.navigation.open("statistics");
  app.navigation.ask("reset", onYes);
  app.navigation.close();
  expect(names(state())).toEqual(["statistics"]);
  expect(onYes).not.toHaveBeenCalled();
});

test("a picked man stays under a sheet, but not on the other board", async () => {
  const { app, state, openStudyBoard } = await startScripted();
  await openStudyBoard(studyBoardAt(1));
  app.store.update({ board: { picked: "d6" } });
  app.navigation.open("transfer");
  expect(state().board.picked).toBe("d6");
  app.navigation.closeAll();
  expect(state().board.picked).toBeNull();
});
