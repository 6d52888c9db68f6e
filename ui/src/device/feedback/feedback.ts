/** Marks moves, mills and the end with sound and touch. */

import type { App } from "../../state/app";
import { travelTime } from "../../state/pace";
import { type Cue, cuesBetween } from "./cues";
import type { Speaker } from "./sound";

/** Long enough for the move to be on screen first, whatever the animation speed. */
const LEAST_DELAY_MS = 80;

/** Play goes on the same without a speaker or a motor, so their failures are not reported. */
function carryOn(): void {}

export function startFeedback({ core, store, surroundings }: App): void {
  let isSpeakerAskedFor = false;
  /** Moves are silent until it is open. */
  let speaker: Speaker | undefined;

  async function prepareSound(): Promise<void> {
    if (isSpeakerAskedFor || !store.get().settings.chosen.sound) return;
    isSpeakerAskedFor = true;
    const { openSpeaker } = await import("./sound");
    speaker = await openSpeaker();
  }

  function give(cues: Cue[]): void {
    if (surroundings.isHidden()) return;
    const { haptics, sound } = store.get().settings.chosen;
    if (haptics && (cues.includes("place") || cues.includes("slide"))) {
      core.haptic(cues.includes("mill") ? "mill" : "move").catch(carryOn);
    }
    if (haptics && cues.includes("win")) core.haptic("mill").catch(carryOn);
    if (sound) speaker?.play(cues).catch(carryOn);
  }

  requestAnimationFrame(() => prepareSound().catch(carryOn));
  store.subscribe((now, before) => {
    if (now.settings.chosen !== before.settings.chosen) prepareSound().catch(carryOn);
    const cues = cuesBetween(before, now);
    if (cues.length === 0) return;
    const delay = Math.max(LEAST_DELAY_MS, travelTime(now.settings.chosen, surroundings) / 2);
    surroundings.after(delay, () => give(cues));
  });
}
