import { expect, test } from "vitest";
import type { Notice } from "../../src/core/bindings";
import type { SavedData } from "../../src/state/savedData";
import { startScripted } from "../support/scripted";
import { AFTER_D6, SETTINGS, viewAt } from "../support/views";

const SET_ASIDE: Notice = { kind: "games-set-aside", path: "games.json", kept: 99, lost: 1 };
const EVERY_RESULT = { variant: null, against: null, side: null, assisted: false };
const EVERY_GAME = { variant: null, opponent: null, against: null, ending: null };

const READERS: { command: string; read(data: SavedData): Promise<unknown> }[] = [
  { command: "history", read: (data) => data.history(EVERY_GAME, 0, 80) },
  { command: "statistics", read: (data) => data.statistics(EVERY_RESULT) },
  { command: "learning", read: (data) => data.learning() },
  { command: "save_file", read: (data) => data.exportAll("Export") },
];

test.for(READERS)("a notice that $command raises shows without a move", async (reader) => {
  const { app, state, answer } = await startScripted();
  const reading = reader.read(app.savedData);
  await answer(reader.command, "the answer");
  await answer("view", viewAt(1, {}, { notices: [SET_ASIDE] }));
  expect([await reading, state().view.notices]).toEqual(["the answer", [SET_ASIDE]]);
});

test.for(READERS)("a tap does not wait for $command", async (reader) => {
  const { app, state, answer } = await startScripted();
  reader.read(app.savedData);
  app.moves.tap("d6");
  await answer("apply_move", viewAt(2, AFTER_D6));
  expect(state().view.game.turns).toEqual(["d6"]);
});

test("the statistics are read after a reset, never before it", async () => {
  const { app, waiting, answer } = await startScripted();
  app.savedData.resetStatistics();
  app.savedData.statistics(EVERY_RESULT);
  expect(await waiting()).toEqual([["reset_statistics", {}]]);
  await answer("reset_statistics", viewAt(1));
  expect(await waiting()).toEqual([["statistics", { filter: EVERY_RESULT }]]);
});

test("a restore brings its game, settings and language, and announces no move", async () => {
  const { app, state, answer } = await startScripted();
  const settings = { ...SETTINGS, language: "de" };
  const restoring = app.savedData.restore("Restore");
  await answer("restore_file", { view: viewAt(2, AFTER_D6, { settings }), added: 3, lost: 0 });
  expect(await restoring).toMatchObject({ added: 3 });
  expect(state()).toMatchObject({
    settings: { chosen: settings, spokenLanguage: "de" },
    board: { announcement: "" },
  });
  expect(state().view.game.turns).toEqual(["d6"]);
});

test("a damaged export is refused to the caller, and its sound part can follow", async () => {
  const { app, state, answer, refuse } = await startScripted();
  const damaged = { kind: "backup", cause: "damaged" };
  const refusal = app.savedData.restore("Restore").catch((why) => why);
  await refuse("restore_file", damaged);
  expect([await refusal, state().board.refused]).toEqual([damaged, null]);

  const restoring = app.savedData.restoreOffered();
  await answer("restore_offered", { view: viewAt(2), added: 2, lost: 1 });
  expect(await restoring).toMatchObject({ added: 2, lost: 1 });
  expect(state().view.revision).toBe(2);
});
