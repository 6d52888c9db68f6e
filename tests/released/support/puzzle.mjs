// Which puzzles ship is no promise. An exercise's shape and the player's rating are.

import { ANY_NUMBER, ANY_TEXT } from "./compare.mjs";

/**
 * What a recording keeps of a shipped puzzle's exercise.
 * @param {any} exercise
 */
export function anyPuzzle({ answer, theme: _, ...exercise }) {
  return {
    ...exercise,
    answer: answer && { text: ANY_TEXT, to: ANY_TEXT },
    goal: { kind: `keep-${ANY_TEXT}`, turns: ANY_NUMBER },
  };
}
