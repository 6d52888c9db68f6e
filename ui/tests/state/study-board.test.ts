import { expect, test } from "vitest";
import type { ReviewView } from "../../src/core/bindings";
import { openQuestion } from "../../src/state/shell/slice";
import { shownGame } from "../../src/state/study/slice";
import { overGame, pass, startScripted } from "../support/scripted";
import { B2, studyBoardAt, studyOf, viewAt } from "../support/views";

const TURNS = ["b6", "g4", "b4"];
const PAST_GAME = studyBoardAt(1, { turns: TURNS }, studyOf(TURNS));
const ANALYSIS = studyBoardAt(1, {}, studyOf([]));
const BEGUN: ReviewView = {
  edition: 1,
  unchanged: { turns: 0, mistakes: 0 },
  turns: [],
  curve: [],
  mistakes: [],
  feats: [],
  turning: null,
  decided_at: null,
  turned_at: null,
  complete: false,
};
const DECIDED: ReviewView = { ...BEGUN, decided_at: 1, turned_at: 1, complete: true };
const VALUES = [{ turn: B2, value: "draw", exact: true }];

test("the study board takes the game's place until its sheet closes", async () => {
  const { app, state, openStudyBoard } = await startScripted();
  await openStudyBoard(PAST_GAME);
  expect(shownGame(state()).id).toBe("studied");
  app.navigation.close();
  expect(shownGame(state()).id).toBe("game");
});

test("a refusal to open goes to the caller, and opens nothing", async () => {
  const { app, state, refuse } = await startScripted();
  const refusal = app.studyBoard.open({ kind: "open-past-game", id: "gone" }).catch((why) => why);
  await refuse("study_board", { kind: "not-found" });
  expect([await refusal, overGame(state())]).toEqual([{ kind: "not-found" }, []]);
});

test("quick steps each start from where the last one ended", async () => {
  const { app, waiting, answer, openStudyBoard } = await startScripted();
  await openStudyBoard(studyBoardAt(1, { turns: TURNS }));
  app.studyBoard.step(-1);
  app.studyBoard.step(-1);
  await answer("study_board", studyBoardAt(2, { turns: TURNS.slice(0, 2) }));
  expect(await waiting()).toEqual([
    ["study_board", { action: { kind: "go-to", turns: 1, revision: 2 } }],
  ]);
});

test("a step takes its lists of moves from the view before it", async () => {
  const { app, state, answer, openStudyBoard } = await startScripted();
  const notes = { lines: ["line"], path: [1, 2, 3], comment: "" };
  const study = { ...studyOf(TURNS), faults: ["fault"], notes };
  await openStudyBoard(studyBoardAt(1, { turns: TURNS, played: [1, 2, 3] }, study));
  app.studyBoard.step(-1);
  const bare = { ...studyOf([]), faults: [], notes: { lines: [], path: [], comment: "Here" } };
  await answer("study_board", { ...studyBoardAt(2, {}, bare), steppedTo: 2 });
  expect(state().study.view).toMatchObject({
    game: { turns: ["b6", "g4"], redo: ["b4"], played: [1, 2], undone: [3] },
    study: { ...study, notes: { ...notes, comment: "Here" } },
  });
});

test("a step back from an open mill takes back only the mill", async () => {
  const { app, waiting, openStudyBoard } = await startScripted();
  await openStudyBoard(studyBoardAt(1, { turns: TURNS, awaiting: "remove" }));
  app.studyBoard.step(-1);
  expect(await waiting()).toEqual([
    ["study_board", { action: { kind: "go-to", turns: 3, revision: 1 } }],
  ]);
});

test("a review goes on step by step, and then shows the deciding turn", async () => {
  const { waiting, answer, openStudyBoard } = await startScripted();
  await openStudyBoard(PAST_GAME);
  await answer("review", BEGUN);
  await answer("review", DECIDED);
  expect(await waiting()).toEqual([
    ["view", {}],
    ["study_board", { action: { kind: "go-to-game", turns: 2 } }],
  ]);
});

test("each step of a review is joined to what is unchanged of the last", async () => {
  const { state, answer, openStudyBoard } = await startScripted();
  await openStudyBoard(PAST_GAME);
  await answer("review", { ...BEGUN, turns: ["a", "b"], curve: [1, 2], mistakes: ["x"] });
  const unchanged = { turns: 1, mistakes: 1 };
  await answer("review", {
    ...BEGUN,
    unchanged,
    turns: ["B", "c"],
    curve: [5, 6],
    mistakes: ["y"],
  });
  expect(state().study.review).toMatchObject({
    turns: ["a", "B", "c"],
    curve: [1, 5, 6],
    mistakes: ["x", "y"],
  });
});

test("a review leaves the board alone once the player has looked around", async () => {
  const { app, waiting, answer, openStudyBoard } = await startScripted();
  await openStudyBoard(PAST_GAME);
  app.studyBoard.step(-1);
  await answer("study_board", { ...PAST_GAME, revision: 2 });
  await answer("review", DECIDED);
  expect(await waiting()).toEqual([["view", {}]]);
});

test("a review rests while the page is hidden", async () => {
  const { waiting, answer, setHidden, openStudyBoard } = await startScripted();
  await openStudyBoard(PAST_GAME);
  setHidden(true);
  await answer("suspend", null);
  await answer("review", BEGUN);
  expect(await waiting()).toEqual([]);
  setHidden(false);
  expect(await waiting()).toEqual([["review", { since: 1 }]]);
});

test("the review of one game is never shown for the next", async () => {
  const { state, waiting, answer, openStudyBoard } = await startScripted();
  await openStudyBoard(PAST_GAME);
  await openStudyBoard(studyBoardAt(2, { id: "other" }, studyOf(TURNS)));
  await answer("review", DECIDED);
  expect([await waiting(), state().study.review]).toEqual([[["review", { since: null }]], null]);
});

test.for([
  { command: "review", view: PAST_GAME, args: { since: null } },
  { command: "turn_values", view: ANALYSIS, args: {} },
])("an overtaken $command is no error, and is asked for again", async ({ command, view, args }) => {
  const { state, waiting, refuse, openStudyBoard } = await startScripted();
  await openStudyBoard(view);
  await refuse(command, { kind: "stale" });
  await pass(1000);
  expect([await waiting(), state().board.refused]).toEqual([[[command, args]], null]);
});

test("a review that fails is shown, and not asked for again", async () => {
  const { state, waiting, refuse, openStudyBoard } = await startScripted();
  const fault = { kind: "internal", cause: "broken" };
  await openStudyBoard(PAST_GAME);
  await refuse("review", fault);
  await pass(1000);
  expect([await waiting(), state().board.refused]).toEqual([[], fault]);
});

test("values show only for the position that they were asked for", async () => {
  const { app, state, answer, openStudyBoard } = await startScripted();
  await openStudyBoard(ANALYSIS);
  app.moves.tap("d6");
  await answer("study_board", { ...ANALYSIS, revision: 2 });
  await answer("turn_values", VALUES);
  expect(state().study.values).toBeNull();
  await answer("turn_values", VALUES);
  expect(state().study.values).toEqual(VALUES);
});

const ROWS = [{ turns: [B2], own: {} }];
const STEPPED = studyBoardAt(2, { turns: ["b6"] }, studyOf([]));

/** An analysis whose table is in view, and has just been asked for. */
async function withTable() {
  const scripted = await startScripted();
  await scripted.openStudyBoard(ANALYSIS);
  await scripted.answer("turn_values", VALUES);
  scripted.app.studyBoard.toggleValues();
  const stopWatching = scripted.app.studyBoard.watchTable();
  await pass(1000);
  return { ...scripted, stopWatching };
}

test("the table is worked out only where the board rests, and only while it is in view", async () => {
  const { app, waiting, answer, stopWatching } = await withTable();
  await answer("move_table", ROWS);
  async function stepTo(view) {
    app.studyBoard.step(1);
    await answer("study_board", view);
  }
  await stepTo(STEPPED);
  await stepTo(studyBoardAt(3, { turns: TURNS }, studyOf([])));
  await pass(1000);
  expect(await waiting()).toEqual([["move_table", { afresh: false, asked: false }]]);
  await answer("move_table", ROWS);
  stopWatching();
  await stepTo({ ...STEPPED, revision: 4 });
  await pass(1000);
  expect(await waiting()).toEqual([]);
});

test("a table without the player's own games gets them once it is asked for", async () => {
  const { app, waiting, answer } = await withTable();
  await answer("move_table", [{ turns: [B2], own: null }]);
  await pass(1000);
  expect(await waiting()).toEqual([]);
  app.studyBoard.showPart("table");
  await pass(1000);
  expect(await waiting()).toEqual([
    ["note_study_screens", { screens: { board: true, setUp: false, part: "table" } }],
    ["move_table", { afresh: true, asked: true }],
  ]);
});

test("a table that would help in a rated game is not asked for again after a no", async () => {
  const { app, state, waiting, answer, refuse } = await withTable();
  await refuse("move_table", { kind: "would-unrate", cause: "game" });
  await answer("games_in_play", []);
  expect(openQuestion(state().shell)?.question).toBe("help");
  app.navigation.close();
  app.studyBoard.step(1);
  await answer("study_board", STEPPED);
  await pass(1000);
  expect(await waiting()).toEqual([]);
  app.studyBoard.askAgain();
  await pass(1000);
  expect(await waiting()).toEqual([["move_table", { afresh: true, asked: false }]]);
});

test("an exercise replies once, after the pause", async () => {
  const { app, waiting, openStudyBoard } = await startScripted();
  await openStudyBoard(studyBoardAt(1, { player: "white", awaiting: "computer" }));
  app.moves.putDown();
  await pass(569);
  expect(await waiting()).toEqual([]);
  await pass(1);
  expect(await waiting()).toEqual([["study_board", { action: { kind: "reply" } }]]);
});

test("an exercise that is tried again during the pause gets no reply", async () => {
  const { app, waiting, answer, openStudyBoard } = await startScripted();
  await openStudyBoard(studyBoardAt(1, { player: "white", awaiting: "computer" }));
  app.studyBoard.act({ kind: "retry" });
  await answer("study_board", studyBoardAt(2));
  await pass(1000);
  expect(await waiting()).toEqual([]);
});

test("a reason's line plays on by itself until the player steps in", async () => {
  const { app, waiting, answer, openStudyBoard } = await startScripted();
  const lineAt = (revision, at) =>
    studyBoardAt(revision, { turns: TURNS.slice(0, at), redo: TURNS.slice(at) });
  await openStudyBoard(lineAt(1, 0));
  app.studyBoard.playOut({ kind: "show-why", index: 0 });
  await answer("study_board", lineAt(2, 1));
  await pass(5000);
  expect(await waiting()).toEqual([
    ["study_board", { action: { kind: "go-to", turns: 2, revision: 2 } }],
  ]);
  await answer("study_board", lineAt(3, 2));
  app.studyBoard.step(-1);
  await answer("study_board", lineAt(4, 1));
  await pass(5000);
  expect(await waiting()).toEqual([]);
});

test("Back goes from an analysis to its second try, and from there to the review", async () => {
  const { app, state, waiting, answer, openStudyBoard } = await startScripted();
  const aside = (revision, depth) => ({
    ...studyBoardAt(revision, { id: `subject ${revision}` }),
    waiting: depth,
  });
  await openStudyBoard(studyBoardAt(1));
  app.studyBoard.act({ kind: "find-better", index: 0 });
  await answer("study_board", aside(2, 1));
  app.studyBoard.act({ kind: "open-exercise-position" });
  await answer("study_board", aside(3, 2));
  for (const depth of [1, 0]) {
    app.navigation.close();
    expect(await waiting()).toEqual([
      ["study_board", { action: { kind: "back", waiting: depth } }],
    ]);
    await answer("study_board", aside(5 - depth, depth));
  }
  expect([shownGame(state()).id, await waiting()]).toEqual(["subject 5", []]);
});

const leftOpen = (open) => viewAt(1, {}, { bookmarks: { open, areFresh: true, hasSource: false } });

test("a launch goes back to the study board as it was, and says when that closes", async () => {
  const { app, state, waiting } = await startScripted(
    leftOpen({ board: true, setUp: true }),
    {},
    ({ answer }) => answer("study_board", { ...PAST_GAME, waiting: 1 }),
  );
  expect(overGame(state()).map(({ name }) => name)).toEqual(["study-board", "aside", "set-up"]);
  app.navigation.toGame();
  expect(await waiting()).toEqual([
    ["review", { since: null }],
    ["note_study_screens", { screens: { board: false, setUp: false } }],
  ]);
});

test("a launch opens on the game if what was on the study board is gone", async () => {
  const { state, waiting } = await startScripted(
    leftOpen({ board: true, setUp: false }),
    {},
    ({ refuse }) => refuse("study_board", { kind: "not-found" }),
  );
  expect([overGame(state()), state().board.refused, await waiting()]).toEqual([
    [],
    null,
    [["note_study_screens", { screens: { board: false, setUp: false } }]],
  ]);
});
