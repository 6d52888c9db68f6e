import type { GameView } from "./bindings";

/** Whether someone at this device has won. */
export function isWonHere({ outcome, seats }: GameView): boolean {
  return Boolean(outcome?.winner && seats[outcome.winner].kind === "person");
}
