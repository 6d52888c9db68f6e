import "./how-to-play.css";
import type { VNode } from "preact";
import { Drawing } from "../board/Drawing";
import type { Marks, PointMark } from "../board/marks/pointMarks";
import { MillSample, Sample } from "../board/marks/Sample";
import type { Men } from "../board/motion";
import { Thumbnail } from "../board/Thumbnail";
import type { BoardView, Point } from "../core/bindings";
import { useTranslate } from "../kit/context";
import { PageFrame } from "../kit/sheet/PageFrame";
import { useVariants } from "../kit/variants";
import type { State } from "../state/store";
import { Notation } from "./Notation";

interface Topic {
  id: string;
  white: readonly Point[];
  black: readonly Point[];
  marks: Marks | ((vacant: Point[]) => Marks);
}

const TOPICS: readonly Topic[] = [
  { id: "goal", white: ["a7", "d6", "f4", "d2", "c3", "g1"], black: ["b4", "e5"], marks: {} },
  {
    id: "mills",
    white: ["b6", "d6", "f6", "d2"],
    black: ["a4", "f4", "c3"],
    marks: {
      lastTurn: { side: "white", from: null, to: "f6", removed: null, mills: [["b6", "d6", "f6"]] },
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
    white: ["a7", "a4", "a1", "d5"],
    black: ["f6", "f4", "f2", "d2", "c4"],
    marks: {
      removable: ["d2", "c4"],
      lastTurn: { side: "white", from: null, to: "a1", removed: null, mills: [["a7", "a4", "a1"]] },
    },
  },
  {
    id: "ending",
    white: ["a4", "d6", "g4", "b4", "d1"],
    black: ["a7", "d7", "g7", "a1"],
    marks: { blocked: "black" },
  },
];

const MARKS: readonly (PointMark | { kind: "mill" })[] = [
  { kind: "vacant" },
  { kind: "movable" },
  { kind: "picked" },
  { kind: "go" },
  { kind: "played" },
  { kind: "mill" },
  { kind: "ghost", man: "white" },
  { kind: "take" },
  { kind: "threat" },
  { kind: "advice", man: "white" },
];

const QUESTIONS = ["reopen", "double", "must", "diagonal", "start"] as const;

function menOf({ white, black }: Topic): Men {
  const men: Men = {};
  for (const point of white) men[point] = "white";
  for (const point of black) men[point] = "black";
  return men;
}

function marksOf(topic: Topic, board: BoardView): Marks {
  if (typeof topic.marks !== "function") return topic.marks;
  const men = menOf(topic);
  return topic.marks(board.points.map(({ name }) => name).filter((point) => !men[point]));
}

export function HowToPlay({ state }: { state: State }): VNode {
  const t = useTranslate();
  const variants = useVariants(state);
  const nine = variants.find(({ variant }) => variant === "nine");
  return (
    <PageFrame title={t("how-to-play")} name="how-to-play">
      {TOPICS.map((topic) => (
        <section key={topic.id} class="topic">
          <h2>{t(`learn-${topic.id}`)}</h2>
          <p>{t(`learn-${topic.id}-text`)}</p>
          <figure>
            {nine && (
              <Drawing
                board={nine.board}
                men={menOf(topic)}
                marks={marksOf(topic, nine.board)}
                coordinates
              />
            )}
            <figcaption class="hint">{t(`learn-${topic.id}-diagram`)}</figcaption>
          </figure>
        </section>
      ))}
      <section>
        <h2>{t("learn-marks")}</h2>
        <ul class="marks-key">
          {MARKS.map((mark) => (
            <li key={mark.kind}>
              {mark.kind === "mill" ? <MillSample /> : <Sample {...mark} />}
              {t(`mark-${mark.kind}`)}
            </li>
          ))}
        </ul>
      </section>
      <Notation board={nine?.board} />
      <section>
        <h2>{t("learn-variants")}</h2>
        <ul>
          {variants.map(({ variant, board }) => (
            <li key={variant} class="variant-entry">
              <Thumbnail board={board} />
              <div>
                <h3>{t(`variant-${variant}`)}</h3>
                <p>{t(`variant-${variant}-about`)}</p>
              </div>
            </li>
          ))}
        </ul>
      </section>
      <section>
        <h2>{t("learn-questions")}</h2>
        <ul>
          {QUESTIONS.map((id) => (
            <li key={id}>
              <h3>{t(`question-${id}`)}</h3>
              <p>{t(`question-${id}-answer`)}</p>
            </li>
          ))}
        </ul>
      </section>
    </PageFrame>
  );
}
