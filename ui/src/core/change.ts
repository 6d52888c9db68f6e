import type { GameView, TurnView } from "./bindings";

/** What happened between two views of the game. */
export type Change =
  { kind: "new-game" | "undo" | "other" } | { kind: "move" | "removal"; turn: TurnView };

function progress({ turns, awaiting }: GameView): number {
  return turns.length + (awaiting === "remove" ? 0.5 : 0);
}

export function changeBetween(before: GameView, now: GameView): Change {
  if (now.id !== before.id) return { kind: "new-game" };
  const gain = progress(now) - progress(before);
  const turn = now.lastTurn;
  // Resigning with a mill open loses half a turn, but is no undo.
  if (gain < 0 && !now.outcome) return { kind: "undo" };
  if (gain <= 0 || !turn) return { kind: "other" };
  return { kind: before.awaiting === "remove" && gain < 1 ? "removal" : "move", turn };
}
