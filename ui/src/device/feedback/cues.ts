import type { GameView } from "../../core/bindings";
import { changeBetween } from "../../core/change";
import { isWonHere } from "../../core/outcome";
import type { State } from "../../state/store";
import { shownGame } from "../../state/study/slice";

export type Cue = "place" | "slide" | "remove" | "mill" | "solved" | "win" | "end";

function gameCues(before: GameView, now: GameView): Cue[] {
  const change = changeBetween(before, now);
  const cues: Cue[] = [];
  if (change.kind === "move") {
    if (change.turn.to) cues.push(change.turn.from ? "slide" : "place");
    if (change.turn.mills.length > 0) cues.push("mill");
  }
  if ("turn" in change && change.taken.length + change.turn.fromHand > 0) cues.push("remove");
  return cues;
}

/** What should be heard and felt of a change to the state. */
export function cuesBetween(before: State, now: State): Cue[] {
  const cues =
    shownGame(now) === shownGame(before) ? [] : gameCues(shownGame(before), shownGame(now));
  const isJustSolved =
    now.study.view?.exercise?.stage === "solved" &&
    before.study.view?.exercise?.stage === "playing";
  if (isJustSolved) cues.push("solved");
  if (now.game.finale === "card" && before.game.finale !== "card") {
    cues.push(isWonHere(now.view.game) ? "win" : "end");
  }
  return cues;
}
