import type { GameView } from "../core/bindings";
import { changeBetween } from "../core/change";
import { type State, shownGame } from "../state/store";

export type Cue = "place" | "slide" | "remove" | "mill" | "win" | "end";

function gameCues(before: GameView, now: GameView): Cue[] {
  const change = changeBetween(before, now);
  const cues: Cue[] = [];
  if (change.kind === "move") {
    cues.push(change.turn.from ? "slide" : "place");
    if (change.turn.mills.length > 0) cues.push("mill");
  }
  if ("turn" in change && change.turn.removed) cues.push("remove");
  if (now.outcome && !before.outcome && change.kind !== "new-game") {
    const { winner } = now.outcome;
    cues.push(winner && winner === (now.player ?? winner) ? "win" : "end");
  }
  return cues;
}

/** What should be heard and felt of a change to the state. */
export function cuesBetween(before: State, now: State): Cue[] {
  if (shownGame(now) === shownGame(before)) return [];
  const cues = gameCues(shownGame(before), shownGame(now));
  const isJustSolved =
    now.studyBoard?.exercise?.stage === "solved" &&
    before.studyBoard?.exercise?.stage === "playing";
  if (isJustSolved && !cues.includes("win")) cues.push("win");
  return cues;
}
