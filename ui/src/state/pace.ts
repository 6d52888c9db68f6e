import type { AnimationSpeed, Settings } from "../core/bindings";
import type { Surroundings } from "./surroundings";

const TRAVEL_MS: Record<AnimationSpeed, number> = { off: 0, fast: 120, normal: 220, slow: 420 };

/** How long the player's move rests on the board before the reply. */
const REST_MS = 350;

/** How long a man takes to travel, in milliseconds. Every other motion is a multiple of it. */
export function travelTime({ animation }: Settings, surroundings: Surroundings): number {
  return surroundings.prefersReducedMotion() ? 0 : TRAVEL_MS[animation];
}

/** The least time from the player's move to the reply, in milliseconds. */
export function replyPause(settings: Settings, surroundings: Surroundings): number {
  return travelTime(settings, surroundings) + REST_MS;
}
