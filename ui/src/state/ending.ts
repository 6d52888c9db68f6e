/** Once the game is over: brings on its card, and finds the move on which it turned. */

import { wasOvertaken } from "../core/refusal";
import type { Basics } from "./basics";
import { RETRY_MS, resultPause } from "./pace";
import { includesStudyBoard } from "./store";

export function startEndings({ core, store, commands, surroundings }: Basics): void {
  /** The revision that the core was last asked about. */
  let askedAt: number | null = null;

  function showCardAfterPause(): void {
    const { view, settings } = store.get();
    surroundings.after(resultPause(settings, surroundings), () => {
      const now = store.get();
      if (now.view.revision === view.revision && now.finale) store.update({ finale: "card" });
    });
  }

  async function findTurningPoint(revision: number): Promise<void> {
    askedAt = revision;
    try {
      const found = await core.turningPoint(revision);
      if (store.get().view.revision === revision) store.update({ turningPoint: found ?? "none" });
    } catch (error) {
      if (!wasOvertaken(error)) {
        // Nobody asked for this search, so only a review says why it fails.
        if (store.get().view.revision === revision) store.update({ turningPoint: "unknown" });
        return;
      }
      commands.report(error);
      surroundings.after(RETRY_MS, () => {
        if (askedAt === revision) askedAt = null;
        askIfDue();
      });
    }
  }

  /** The search waits for the last move's motion, which it could make stutter. */
  function askIfDue(): void {
    const { view, finale, sheets } = store.get();
    if (!view.game.outcome || askedAt === view.revision || finale === "board") return;
    if (!surroundings.isHidden() && !includesStudyBoard(sheets)) findTurningPoint(view.revision);
  }

  store.subscribe((now, before) => {
    if (now.finale === "board" && before.finale !== "board") showCardAfterPause();
    askIfDue();
  });
  surroundings.onVisibilityChange(askIfDue);
  askIfDue();
}
