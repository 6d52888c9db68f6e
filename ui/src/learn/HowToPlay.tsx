import "./how-to-play.css";
import type { VNode } from "preact";
import { Drawing } from "../board/Drawing";
import type { PointMark } from "../board/marks/pointMarks";
import { MillSample, Sample, SpentSample } from "../board/marks/Sample";
import { menOn } from "../board/motion";
import { Thumbnail } from "../board/Thumbnail";
import type { GameView, VariantInfo } from "../core/bindings";
import { sentences } from "../i18n/wording";
import { useTranslate } from "../kit/context";
import { Fold } from "../kit/sheet/controls";
import { PageFrame } from "../kit/sheet/PageFrame";
import { useVariants } from "../kit/variants";
import { USUAL_FEW } from "../rules/answers";
import { Diagram } from "../rules/Diagram";
import { GameEntry } from "../rules/GameEntry";
import type { State } from "../state/store";
import { Notation } from "./Notation";
import { commonQuestions, marksOf, TOPICS, textsOf } from "./topics";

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

interface Props {
  game: GameView;
  info: VariantInfo;
}

/** How the game in hand differs from plain Nine. */
function Differences({ game: { setup, departures }, info }: Props): VNode {
  const t = useTranslate();
  const { variant, house } = setup.rules;
  const differing = info.questions.flatMap(({ question, answers }) =>
    answers.filter((answer) => departures.includes(answer)).map((answer) => ({ question, answer })),
  );
  return (
    <section>
      <h2>{t("learn-differences")}</h2>
      <ul class="differences">
        {variant !== "nine" && (
          <li class="variant-entry">
            <Thumbnail board={info.board} />
            <div>
              <h3>{t(`variant-${variant}`)}</h3>
              {/* House rules may have made the game's own description untrue. */}
              {house.length === 0 && <p>{t(`variant-${variant}-about`)}</p>}
            </div>
          </li>
        )}
        {differing.map(({ question, answer }) => (
          <li key={question} class="variant-entry">
            <Diagram question={question} />
            <div>
              <h3>{t(`rules-${answer}`)}</h3>
              <p>{t(`rule-${answer}`)}</p>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Topics({ game: { setup, departures }, info, nine }: Props & { nine: VariantInfo }): VNode {
  const t = useTranslate();
  const hasNinesBoard = info.board.links.join() === nine.board.links.join();
  const texts = textsOf(setup.rules, info, hasNinesBoard);
  return (
    <>
      {TOPICS.filter(({ id }) => texts[id]?.length).map((topic) => {
        const { id, white, black, spoiltBy = [] } = topic;
        const isDrawn = hasNinesBoard && !spoiltBy.some((rule) => departures.includes(rule));
        return (
          <section key={id} class={isDrawn ? "topic" : undefined}>
            <h2>{t(`learn-${id}`)}</h2>
            <p>{sentences(...(texts[id] ?? []).map((text) => t(text, { men: info.men })))}</p>
            {isDrawn && (
              <figure>
                <Drawing
                  board={nine.board}
                  men={menOn(white, black)}
                  marks={marksOf(topic, nine.board)}
                  coordinates
                />
                <figcaption class="hint">{t(`learn-${id}-diagram`)}</figcaption>
              </figure>
            )}
          </section>
        );
      })}
    </>
  );
}

function MarksKey({ game: { departures } }: Pick<Props, "game">): VNode {
  const t = useTranslate();
  const dead: PointMark[] = departures.includes("placing-leaves-dead") ? [{ kind: "dead" }] : [];
  return (
    <section>
      <h2>{t("learn-marks")}</h2>
      <ul class="marks-key">
        {[...MARKS, ...dead].map((mark) => (
          <li key={mark.kind}>
            {mark.kind === "mill" ? <MillSample /> : <Sample {...mark} />}
            {t(`mark-${mark.kind}`)}
          </li>
        ))}
        {departures.includes("mill-once") && (
          <li>
            <SpentSample />
            {t("mark-spent")}
          </li>
        )}
      </ul>
    </section>
  );
}

function Games({ variants }: { variants: readonly VariantInfo[] }): VNode {
  const t = useTranslate();
  return (
    <section>
      <h2>{t("learn-variants")}</h2>
      <ul>
        {variants.slice(0, USUAL_FEW).map(({ variant, board }) => (
          <li key={variant} class="variant-entry">
            <Thumbnail board={board} />
            <div>
              <h3>{t(`variant-${variant}`)}</h3>
              <p>{t(`variant-${variant}-about`)}</p>
            </div>
          </li>
        ))}
      </ul>
      <Fold title={t("more-games")}>
        <ul>
          {variants.slice(USUAL_FEW).map((info) => (
            <li key={info.variant} class="game-entry">
              <GameEntry info={info} />
            </li>
          ))}
        </ul>
      </Fold>
    </section>
  );
}

/** The rules of the game in hand. */
export function HowToPlay({ state }: { state: State }): VNode {
  const t = useTranslate();
  const variants = useVariants(state);
  const { game } = state.view;
  const { rules } = game.setup;
  const [nine, info] = ["nine", rules.variant].map((name) =>
    variants.find(({ variant }) => variant === name),
  );
  return (
    <PageFrame title={t("how-to-play")} name="how-to-play">
      {nine && info && (
        <>
          {(info !== nine || game.departures.length > 0) && <Differences game={game} info={info} />}
          <Topics game={game} info={info} nine={nine} />
          <MarksKey game={game} />
          <Notation board={nine.board} />
          <Games variants={variants} />
          <section>
            <h2>{t("learn-questions")}</h2>
            <ul>
              {commonQuestions(rules, info).map((id) => (
                <li key={id}>
                  <h3>{t(`question-${id}`)}</h3>
                  <p>{t(`question-${id}-answer`)}</p>
                </li>
              ))}
            </ul>
          </section>
        </>
      )}
    </PageFrame>
  );
}
