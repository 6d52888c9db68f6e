import { describe, expect, test } from "vitest";
import type { GameView, Point } from "../../src/core/bindings";
import { type Scripted, startScripted } from "../support/scripted";
import { studyBoardAt, viewAt } from "../support/views";

const SLIDING: Partial<GameView> = {
  awaiting: "slide",
  men: { a1: "white", g7: "white", d6: "black" },
  legal: { placements: [], moves: { a1: ["a4", "d1"] }, removals: [] },
};

const REMOVING: Partial<GameView> = {
  awaiting: "remove",
  men: { d6: "black" },
  legal: { placements: [], moves: {}, removals: ["d6"] },
};

type Sent = [command: string, args: object];

interface BoardUnderTest {
  name: string;
  start(game: Partial<GameView>): Promise<Scripted>;
  pick(from: Point): Sent;
  move(from: Point | null, to: Point): Sent;
  remove(point: Point): Sent;
  /** The answer to a move or a removal. */
  next: unknown;
}

const BOARDS: BoardUnderTest[] = [
  {
    name: "in a game",
    start: (game) => startScripted(viewAt(1, game)),
    pick: (from) => ["legal_moves", { revision: expect.any(Number), from }],
    move: (from, to) => ["apply_move", { revision: expect.any(Number), from, to }],
    remove: (point) => ["remove_man", { revision: expect.any(Number), point }],
    next: viewAt(2),
  },
  {
    name: "on the study board",
    async start(game) {
      const scripted = await startScripted();
      await scripted.openStudyBoard(studyBoardAt(1, game));
      return scripted;
    },
    pick: (from) => ["study_board", { action: { kind: "pick", from } }],
    move: (from, to) => ["study_board", { action: { kind: "move", from, to } }],
    remove: (point) => ["study_board", { action: { kind: "remove", point } }],
    next: studyBoardAt(2),
  },
];

describe.for(BOARDS)("$name", ({ start, pick, move, remove, next }) => {
  test("a tap on an empty point places a man", async () => {
    const { app, waiting } = await start({});
    app.moves.tap("d6");
    expect(await waiting()).toEqual([move(null, "d6")]);
  });

  test("a man is picked up and put down without asking the core", async () => {
    const { app, state, waiting } = await start(SLIDING);
    app.moves.tap("a1");
    expect([await waiting(), state().board.picked]).toEqual([[], "a1"]);
    app.moves.tap("a1");
    expect([await waiting(), state().board.picked]).toEqual([[], null]);
  });

  test("a picked man goes to the next point tapped, and leaves the hand", async () => {
    const { app, state, waiting, answer } = await start(SLIDING);
    app.moves.tap("a1");
    app.moves.tap("a4");
    expect(await waiting()).toEqual([move("a1", "a4")]);
    await answer(move("a1", "a4")[0], next);
    expect(state().board.picked).toBeNull();
  });

  test("a drag makes the same move", async () => {
    const { app, state, waiting } = await start(SLIDING);
    app.moves.lift("a1");
    app.moves.drop("a1", "d1");
    expect([await waiting(), state().board.picked]).toEqual([[move("a1", "d1")], "a1"]);
  });

  test("the core says why a man cannot be picked up", async () => {
    const { app, state, waiting, refuse } = await start(SLIDING);
    const blocked = { kind: "illegal", cause: "man-blocked" };
    app.moves.tap("g7");
    expect(await waiting()).toEqual([pick("g7")]);
    await refuse(pick("g7")[0], blocked);
    expect([state().board.picked, state().board.refused]).toEqual([null, blocked]);
  });

  test("a tap after a mill removes a man, and the next places one there", async () => {
    const { app, waiting, answer } = await start(REMOVING);
    app.moves.tap("d6");
    app.moves.tap("d6");
    expect(await waiting()).toEqual([remove("d6")]);
    await answer(remove("d6")[0], next);
    expect(await waiting()).toEqual([move(null, "d6")]);
  });

  test("a typed name that is no point is refused without asking the core", async () => {
    const { app, state, waiting } = await start({});
    app.moves.refuseUnknownPoint();
    expect([await waiting(), state().board.refused]).toEqual([[], { kind: "no-such-point" }]);
  });
});
