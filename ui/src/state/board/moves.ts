/** Turns taps and drags into moves, on whichever board is on screen. */

import type { GameView, Point } from "../../core/bindings";
import type { Basics } from "../basics";
import { AT_THE_PRESENT, earlierBoard, withoutHeldMove } from "../game/slice";
import { shownGame, shownStudyBoard } from "../study/slice";

/** A board that men are moved on. Each call rejects with the core's reason, if it has one. */
export interface Playable {
  checkPickUp(point: Point): Promise<unknown>;
  /** With no `from`, the man comes from the hand. */
  move(from: Point | null, to: Point): Promise<void>;
  remove(point: Point): Promise<void>;
  pass(): Promise<void>;
}

export interface Moves {
  tap(point: Point): void;
  /** The player has typed a name that no point of this board has. */
  refuseUnknownPoint(): void;
  lift(point: Point): void;
  drop(from: Point, to: Point): Promise<void>;
  putDown(): void;
  pass(): void;
}

type Meaning = "remove" | "put-down" | "pick-up" | "move";

/** What the player is trying to do. Whether they may is for the core to say. */
function meaningOfTap(game: GameView, picked: Point | null, point: Point): Meaning {
  if (game.awaiting === "remove" || game.awaiting === "take") return "remove";
  if (point === picked) return "put-down";
  const man = game.men[point];
  if (man === game.toMove) return "pick-up";
  const hasManToPlay = picked !== null || game.legal.placements.length > 0;
  return man && !hasManToPlay ? "pick-up" : "move";
}

export function createMoves(
  { store, commands }: Basics,
  boards: { game: Playable; studyBoard: Playable },
): Moves {
  function shownBoard(): Playable {
    return shownStudyBoard(store.get()) ? boards.studyBoard : boards.game;
  }

  function putDown(): void {
    store.update({
      board: { picked: null, refused: null },
      game: withoutHeldMove(store.get().game),
    });
  }

  async function pickUp(point: Point): Promise<void> {
    const canMove = point in shownGame(store.get()).legal.moves;
    if (!canMove) await shownBoard().checkPickUp(point);
    store.update({
      board: { picked: point, refused: null },
      game: withoutHeldMove(store.get().game),
    });
  }

  async function obeyTap(point: Point): Promise<void> {
    const state = store.get();
    switch (meaningOfTap(shownGame(state), state.board.picked, point)) {
      case "put-down":
        putDown();
        break;
      case "pick-up":
        await pickUp(point);
        break;
      case "move":
        await shownBoard().move(state.board.picked, point);
        break;
      case "remove":
        await shownBoard().remove(point);
        break;
    }
  }

  /** On an earlier position, a gesture does nothing but bring the game back. */
  function atThePresent(gesture: () => Promise<void>): Promise<void> {
    return commands.enqueue(async () => {
      if (earlierBoard(store.get().game)) store.update({ game: AT_THE_PRESENT });
      else await gesture();
    });
  }

  return {
    tap: (point) => atThePresent(() => obeyTap(point)),
    refuseUnknownPoint: () =>
      commands.enqueue(async () => store.update({ board: { refused: { kind: "no-such-point" } } })),
    lift: (point) => atThePresent(() => pickUp(point)),
    drop: (from, to) => atThePresent(() => shownBoard().move(from, to)),
    putDown,
    // A second press finds that the turn has gone.
    pass: () =>
      atThePresent(async () => {
        if (shownGame(store.get()).awaiting === "pass") await shownBoard().pass();
      }),
  };
}
