import type { AnimationSpeed, Settings } from "../core/bindings";
import type { Surroundings } from "./surroundings";

const TRAVEL_MS: Record<AnimationSpeed, number> = { off: 0, fast: 120, normal: 220, slow: 420 };

/** How long the player's move rests on the board before the reply. */
const REST_MS = 350;

/** How long the last move of a game is left to speak for itself, once the men are at rest. */
const LAST_LOOK_MS = 700;

/** Lets the answer to whatever overtook a job arrive, before the job is asked for again. */
export const RETRY_MS = 200;

/** How long a man takes to travel, in milliseconds. Every other motion is a multiple of it. */
export function travelTime({ animation }: Settings, surroundings: Surroundings): number {
  return surroundings.prefersReducedMotion() ? 0 : TRAVEL_MS[animation];
}

/** The least time from the player's move to the reply, in milliseconds. */
export function replyPause(settings: Settings, surroundings: Surroundings): number {
  return travelTime(settings, surroundings) + REST_MS;
}

/** The time from the last move of a game to its result's card, in milliseconds. */
export function resultPause(settings: Settings, surroundings: Surroundings): number {
  return 4 * travelTime(settings, surroundings) + LAST_LOOK_MS;
}
