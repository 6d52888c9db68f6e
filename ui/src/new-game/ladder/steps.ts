/** The ladder's steps: every level that the chosen rules offer, weakest first. */

import type { LevelName, Notch, Rules, VariantInfo } from "../../core/bindings";
import { isSolved } from "../../rules/answers";
import type { Strength } from "../choices";
import { PERFECT } from "./ticks";

export interface Step {
  number: number;
  name: LevelName;
  strength: Strength;
  /** The message that says how it plays. */
  about: string;
}

/** A level with no name plays in a manner between the named ones on either side of it. */
function aboutUnnamed(dial: readonly Notch[], number: number): string {
  const below = dial.filter((notch) => notch.name && notch.number < number).pop();
  const above = dial.find((notch) => notch.name && notch.number > number);
  if (!below || !above) return "level-first-about";
  const isNearerAbove = 2 * number > below.number + above.number;
  const hasTwoManners = above.name === "medium" || above.name === "hard";
  return isNearerAbove && hasTwoManners ? `level-below-${above.name}` : `level-above-${below.name}`;
}

export function stepsOf(info: VariantInfo, rules: Rules): Step[] {
  const steps = info.dial.map(({ number, name, rating }) => ({
    number,
    name: name ?? number,
    strength: name ?? rating,
    about: name ? `level-${name}-about` : aboutUnnamed(info.dial, number),
  }));
  if (!isSolved(rules, info)) {
    // Master sets its traps by the solution, and nobody has counted its mistakes without one.
    return steps.map((step) =>
      step.name === "master" ? { ...step, about: "level-master-unsolved" } : step,
    );
  }
  if (!info.hasSolution) return steps;
  // White can force a win in Twelve, so a draw is not the best to be had.
  const about = info.men === 12 ? "level-perfect-twelve" : "level-perfect-about";
  return [...steps, { number: PERFECT, name: "perfect", strength: "perfect", about }];
}

/** A strength that these rules do not offer gives way to the nearest that they do. */
export function stepFor(info: VariantInfo, rules: Rules, strength: Strength): Step | undefined {
  const steps = stepsOf(info, rules);
  if (typeof strength === "string")
    return steps.find(({ name }) => name === strength) ?? steps.pop();
  const distances = info.dial.map(({ rating }) => Math.abs(rating - strength));
  return steps[distances.indexOf(Math.min(...distances))];
}
