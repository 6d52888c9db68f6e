/** What How to play says and shows, under the rules of the game in hand. */

import type { Marks } from "../board/marks/pointMarks";
import { menOn } from "../board/motion";
import type { BoardView, HouseRule, Point, Rules, VariantInfo } from "../core/bindings";
import { answerIn, isSolved } from "../rules/answers";

export interface Topic {
  id: string;
  white: readonly Point[];
  black: readonly Point[];
  marks: Marks | ((vacant: Point[]) => Marks);
  /** Its diagram is on Nine's board, and is true unless the rules have one of these. */
  spoiltBy?: readonly HouseRule[];
}

export const TOPICS: readonly Topic[] = [
  { id: "goal", white: ["a7", "d6", "f4", "d2", "c3", "g1"], black: ["b4", "e5"], marks: {} },
  {
    id: "mills",
    white: ["b6", "d6", "f6", "d2"],
    black: ["a4", "f4", "c3"],
    marks: {
      lastTurn: { side: "white", from: null, to: "f6", removes: [], mills: [["b6", "d6", "f6"]] },
    },
  },
  {
    id: "placing",
    white: ["d6", "d2"],
    black: ["f4", "b4"],
    marks: (vacant) => ({ vacant }),
  },
  {
    id: "moving",
    white: ["d6", "a4", "f4", "d2", "c3"],
    black: ["b6", "g7", "e4", "b2", "d1"],
    marks: { picked: "d6", destinations: ["d7", "f6", "d5"] },
  },
  {
    id: "flying",
    white: ["a7", "d2", "f2"],
    black: ["d6", "b4", "f4", "e5", "c3", "g1"],
    marks: (vacant) => ({ picked: "a7", destinations: vacant }),
  },
  {
    id: "removal",
    spoiltBy: ["protect-never", "placing-takes-hand"],
    white: ["a7", "a4", "a1", "d5"],
    black: ["f6", "f4", "f2", "d2", "c4"],
    marks: {
      removable: ["d2", "c4"],
      lastTurn: { side: "white", from: null, to: "a1", removes: [], mills: [["a7", "a4", "a1"]] },
    },
  },
  {
    id: "ending",
    spoiltBy: ["blocked-draws", "blocked-passes"],
    white: ["a4", "d6", "g4", "b4", "d1"],
    black: ["a7", "d7", "g7", "a1"],
    marks: { blocked: "black" },
  },
];

export function marksOf(topic: Topic, board: BoardView): Marks {
  if (typeof topic.marks !== "function") return topic.marks;
  const men = menOn(topic.white, topic.black);
  return topic.marks(board.points.map(({ name }) => name).filter((point) => !men[point]));
}

/** The usual answers that hold, and can matter. The others are said under what is different. */
function usualAnswers(rules: Rules, { questions }: VariantInfo): HouseRule[] {
  const holding = questions.filter(
    (each) => each.matters && answerIn(rules, each) === each.answers[0],
  );
  return holding.map((each) => answerIn(rules, each));
}

/** The messages that make up each topic's text. A topic with none is left out. */
export function textsOf(
  rules: Rules,
  info: VariantInfo,
  hasNinesBoard: boolean,
): Record<string, string[]> {
  const usual = usualAnswers(rules, info);
  const held = (...answers: HouseRule[]): string[] =>
    answers.filter((answer) => usual.includes(answer)).map((answer) => `rule-${answer}`);
  const only = (isSo: boolean, ...ids: string[]): string[] => (isSo ? ids : []);
  const isThree = rules.variant === "three";
  return {
    goal: [isThree ? "learn-goal-first-mill" : "learn-goal-text"],
    mills: ["learn-mills-text"],
    placing: [
      "learn-placing-text",
      ...only(isThree, "illegal-centre-first"),
      ...only(rules.variant === "lasker", "learn-placing-or-sliding"),
      ...only(hasNinesBoard, "learn-placing-crossings"),
    ],
    moving: ["learn-moving-text"],
    flying: held("flying"),
    removal: only(!isThree, "learn-removal-text", ...held("protect")),
    ending: [
      ...only(!isThree, "learn-ending-text"),
      ...held("blocked-loses", "full-draws"),
      "learn-ending-repetition",
      ...held("quiet-50"),
    ],
  };
}

/** The common questions whose answers are true under these rules. */
export function commonQuestions(rules: Rules, info: VariantInfo): string[] {
  const usual = usualAnswers(rules, info);
  const holds = (...answers: HouseRule[]): boolean => answers.every((each) => usual.includes(each));
  const truths = {
    reopen: holds("remake", "protect"),
    double: holds("one-man"),
    must: holds("blocked-loses", "protect", "remake"),
    diagonal: true,
    start: rules.variant === "nine" && isSolved(rules, info),
  };
  return Object.entries(truths).flatMap(([id, isTrue]) => (isTrue ? [id] : []));
}
