import type { AnimationSpeed, GameView, Settings } from "../core/bindings";
import type { Surroundings } from "./surroundings";

const TRAVEL_MS: Record<AnimationSpeed, number> = { off: 0, fast: 120, normal: 220, slow: 420 };

/** How long the player's move rests on the board before the reply. */
const REST_MS = 350;

/** Each move of a line that is played out rests this long, so that its threats can be seen. */
const LINE_REST_MS = 1000;

/** The computer seems to weigh each turn that it could play, up to a point, */
const MS_PER_CHOICE = 25;
const MOST_CHOICES = 16;
/** and needs a moment when it has lost a man. */
const SETBACK_MS = 300;
/** The first few turns need no thought. */
const OPENING_TURNS = 4;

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

/** The time between the moves of a line that is played out, in milliseconds. */
export function linePause(settings: Settings, surroundings: Surroundings): number {
  return travelTime(settings, surroundings) + LINE_REST_MS;
}

/** What an opponent adds to that, in milliseconds. A faster animation shortens it too. */
export function thinkingTime(
  { animation }: Settings,
  { turns, choices, lastTurn }: GameView,
): number {
  if (turns.length < OPENING_TURNS || choices <= 1) return 0;
  // From a half to one and a half, with no beat that the ear could follow.
  const whim = 0.5 + ((turns.length * 0.618) % 1);
  const weighing = whim * MS_PER_CHOICE * Math.min(choices, MOST_CHOICES);
  const pace = Math.min(1, TRAVEL_MS[animation] / TRAVEL_MS.normal);
  return pace * (weighing + (lastTurn?.removes.length ? SETBACK_MS : 0));
}

/** The time from the last move of a game to its result's card, in milliseconds. */
export function resultPause(settings: Settings, surroundings: Surroundings): number {
  return 4 * travelTime(settings, surroundings) + LAST_LOOK_MS;
}
