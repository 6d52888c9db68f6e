import type { GameView, Point, TurnView } from "./bindings";

/** What happened between two views of the game. `taken` has the men that have gone since. */
export type Change =
  | { kind: "new-game" | "undo" | "other" }
  | { kind: "move" | "removal"; turn: TurnView; taken: Point[] };

/** The men that a turn which is still open has taken so far. */
function takenSoFar({ awaiting, lastTurn }: GameView): Point[] {
  return awaiting === "remove" ? (lastTurn?.removes ?? []) : [];
}

/** A turn that is still open has come half way, and a little further with each man. */
function progress(game: GameView): number {
  return game.turns.length + (game.awaiting === "remove" ? 0.5 + takenSoFar(game).length / 8 : 0);
}

export function changeBetween(before: GameView, now: GameView): Change {
  if (now.id !== before.id) return { kind: "new-game" };
  const gain = progress(now) - progress(before);
  const turn = now.lastTurn;
  // Resigning with a mill open loses half a turn, but is no undo.
  if (gain < 0 && !now.outcome) return { kind: "undo" };
  if (gain <= 0 || !turn) return { kind: "other" };
  if (before.awaiting !== "remove" || gain >= 1) return { kind: "move", turn, taken: turn.removes };
  const taken = turn.removes.filter((point) => !takenSoFar(before).includes(point));
  return { kind: "removal", turn, taken };
}
