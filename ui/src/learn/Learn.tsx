import "./learn.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { StillBoard } from "../board/StillBoard";
import { Thumbnail } from "../board/Thumbnail";
import type { LearningView, LessonProgress, Picture, StudyBoardAction } from "../core/bindings";
import { useApp, useTranslate } from "../kit/context";
import { Icon } from "../kit/Icon";
import { Button } from "../kit/sheet/controls";
import { PageFrame } from "../kit/sheet/PageFrame";
import { useTask } from "../kit/sheet/task";
import { useOnShown } from "../kit/standing";
import { courseTitle, nextText, opening, practices, practiceText } from "./courses";

interface PartProps {
  learning: LearningView;
  open(action: StudyBoardAction): void;
}

function Board({ picture }: { picture: Picture | null }): VNode | null {
  return picture && <Thumbnail {...picture} />;
}

interface RowProps {
  title: string;
  hint: string;
  onPress(): void;
  /** Its picture. */
  children: ComponentChildren;
}

function Row({ title, hint, onPress, children }: RowProps): VNode {
  return (
    <li>
      <button type="button" class="card course" onClick={onPress}>
        {children}
        <span class="about">
          <b>{title}</b> <span class="hint">{hint}</span>
        </span>
        <Icon name="forward" />
      </button>
    </li>
  );
}

function NextUp({ learning, open }: PartProps): VNode {
  const t = useTranslate();
  const { course, isResumed, picture } = learning.next;
  return (
    <section class="card next-up">
      {picture && <StillBoard {...picture} />}
      <div class="about">
        <p class="eyebrow">{t(isResumed ? "learn-resume" : "learn-next")}</p>
        <h2>{courseTitle(t, course)}</h2>
        <p class="hint">{nextText(t, learning)}</p>
        <Button label={t("learn-continue")} kind="primary" onPress={() => open(opening(course))} />
      </div>
    </section>
  );
}

function Rules({ learning: { lessons, next }, open }: PartProps): VNode {
  const t = useTranslate();
  const { navigation } = useApp();
  const [first] = lessons;
  const isNext = next.course.kind === "lesson" && next.course.lesson === "first-game";
  return (
    <ul class="cards rules">
      {first && !isNext && (
        <Row
          title={t("lesson-first-game")}
          hint={
            first.solved > 0
              ? t("solved-of", { solved: first.solved, count: first.positions })
              : t("first-game-about")
          }
          onPress={() => open({ kind: "open-lesson", lesson: first.lesson })}
        >
          <Board picture={first.picture} />
        </Row>
      )}
      <Row
        title={t("how-to-play")}
        hint={t("how-to-play-about")}
        onPress={() => navigation.open("how-to-play")}
      >
        <span class="symbol">
          <Icon name="book" />
        </span>
      </Row>
    </ul>
  );
}

/** Each lesson's progress fills the stretch of the path that leads on from its number. */
function Path({ learning: { lessons, next }, open }: PartProps): VNode {
  const t = useTranslate();
  function step({ lesson, solved, positions, picture }: LessonProgress, index: number): VNode {
    const isNext = next.course.kind === "lesson" && next.course.lesson === lesson;
    const isDone = solved === positions;
    return (
      <li key={lesson} class={isDone ? "done" : ""}>
        <button
          type="button"
          aria-current={isNext && "step"}
          onClick={() => open({ kind: "open-lesson", lesson })}
        >
          {picture && <StillBoard {...picture} />}
          <span class="stretch" aria-hidden="true">
            <i>{isDone ? <Icon name="check" /> : index + 1}</i>
            <span>
              <span style={{ width: `${(100 * solved) / positions}%` }} />
            </span>
          </span>
          <b>{t(`lesson-${lesson}`)}</b>{" "}
          <span class="spoken">{t("solved-of", { solved, count: positions })}</span>
        </button>
      </li>
    );
  }
  return (
    <>
      <h2 class="section-title">{t("lessons")}</h2>
      <ol class="path">{lessons.slice(1).map(step)}</ol>
    </>
  );
}

function Puzzles({ learning, open }: PartProps): VNode {
  const t = useTranslate();
  const { pictures, themes, mistakes, mistakesDue } = learning;
  return (
    <>
      <h2 class="section-title">{t("puzzles")}</h2>
      <ul class="cards puzzles">
        {practices(learning).map((which) => (
          <Row
            key={which}
            title={t(`puzzles-${which}`)}
            hint={practiceText(t, learning, which)}
            onPress={() => open({ kind: "open-puzzle", which })}
          >
            <Board picture={pictures[which]} />
          </Row>
        ))}
      </ul>
      {mistakes > 0 && mistakesDue === 0 && <p class="hint">{t("mistakes-waiting")}</p>}
      <h2 class="section-title">{t("puzzles-themes")}</h2>
      <ul class="cards themes">
        {themes.map(({ lesson, solved, positions: count, picture }) => (
          <Row
            key={lesson}
            title={t(`lesson-${lesson}`)}
            hint={solved > 0 ? t("solved-of", { solved, count }) : t("puzzle-count", { count })}
            onPress={() => open({ kind: "open-theme", lesson })}
          >
            <Board picture={picture} />
          </Row>
        ))}
      </ul>
    </>
  );
}

export function Learn(): VNode {
  const t = useTranslate();
  const { savedData, studyBoard } = useApp();
  const [learning, setLearning] = useState<LearningView>();
  const task = useTask();
  useOnShown(() => task.run(() => savedData.learning().then(setLearning)));

  const open = (action: StudyBoardAction): void => task.run(() => studyBoard.open(action));
  return (
    <PageFrame title={t("place-learn")} name="learn" isWide>
      {task.outcome}
      {learning && (
        <>
          <div class="beginning">
            <NextUp learning={learning} open={open} />
            <Rules learning={learning} open={open} />
          </div>
          <Path learning={learning} open={open} />
          <Puzzles learning={learning} open={open} />
        </>
      )}
    </PageFrame>
  );
}
