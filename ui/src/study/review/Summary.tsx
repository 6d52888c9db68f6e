import "./summary.css";
import type { VNode } from "preact";
import { Thumbnail } from "../../board/Thumbnail";
import type { GameView, MistakeView, Moment, ReviewView, Side } from "../../core/bindings";
import { moveNumber } from "../../i18n/moves";
import { subject } from "../../i18n/wording";
import { useApp, useTranslate } from "../../kit/context";
import { Button } from "../../kit/sheet/controls";
import { leadingBy } from "../panel/glimpse";
import { indexShown, type StudyProps } from "../study";
import { mistakeTitle, numberedTurn } from "./reasons";

const MOST_CHANCES = 2;

interface StoryProps {
  review: ReviewView;
  /** With the player's side, if the game is their own. */
  game: GameView;
  /** The index of the turn on the board. */
  shown: number;
}

/** It only names the moments. The reason for each is said when the board is there. */
function Story({ review, game, shown }: StoryProps): VNode {
  const t = useTranslate();
  const { studyBoard } = useApp();
  const { mistakes, feats, turning, turned_at: turnedAt, decided_at: decidedAt } = review;
  const sides: Side[] = game.player === "black" ? ["black", "white"] : ["white", "black"];

  const leadingTo = (index: number) =>
    ({
      type: "button",
      "aria-current": index === shown ? "step" : undefined,
      ...leadingBy({ kind: "go-to-game", turns: index + 1 }),
      onClick: () => studyBoard.act({ kind: "go-to-game", turns: index + 1 }),
    }) as const;

  function row({ index, side, men, traces, turn }: Moment, title: string, words?: string): VNode {
    // The moment on the board has its title above already.
    const name = index === shown ? numberedTurn(t, game, index, side, turn.text) : title;
    return (
      <button key={index} {...leadingTo(index)} class="moment">
        <Thumbnail board={game.board} men={men} traces={traces} played={turn} />
        <span>
          <b>{name}</b> {words && <span class="hint">{words}</span>}
        </span>
      </button>
    );
  }

  const mistakeRow = (mistake: MistakeView): VNode =>
    row(mistake, mistakeTitle(t, review, game, mistake));

  function chancesOf(side: Side): VNode | null {
    const missed = mistakes.filter(
      (one) => one.side === side && one.isMissedChance && one.index !== turnedAt,
    );
    if (missed.length === 0) return null;
    const plainest = [...missed].sort((a, b) => (a.why?.moves ?? 99) - (b.why?.moves ?? 99));
    const more = missed.length - MOST_CHANCES;
    return (
      <div key={side}>
        <h2>{t("summary-missed", subject(t, game, side))}</h2>
        {missed.filter((one) => plainest.indexOf(one) < MOST_CHANCES).map(mistakeRow)}
        {more > 0 && <p class="hint">{t("summary-missed-more", { count: more })}</p>}
      </div>
    );
  }

  function bestOf(side: Side): VNode | null {
    const feat = feats.find((one) => one.side === side);
    if (!feat) return null;
    const title = numberedTurn(t, game, feat.index, side, feat.turn.text);
    return (
      <div key={side}>
        <h2>{t("summary-best", subject(t, game, side))}</h2>
        {row(feat, title, t(`feat-${feat.kind}`, { moves: feat.moves }))}
      </div>
    );
  }

  function turningRow(): VNode {
    if (!turning) return <p class="hint">{t("review-undecided")}</p>;
    const { index, side, turn } = turning;
    const mistake = mistakes.find((one) => one.index === index);
    // A draw rule ended a won game, and no move was wrong by the board alone.
    const title = t("slip", { turn: numberedTurn(t, game, index, side, turn.text), was: "win" });
    return mistake ? mistakeRow(mistake) : row(turning, title, t("out-of-reach"));
  }

  return (
    <>
      <div>
        <h2>{t("summary-turned")}</h2>
        {turningRow()}
        {decidedAt !== null && decidedAt < (turnedAt ?? 0) && (
          <button {...leadingTo(decidedAt)} class="moment hint">
            {t("summary-lost-earlier", { number: moveNumber(game, decidedAt) })}
          </button>
        )}
      </div>
      {(game.player ? [game.player] : sides).map(bestOf)}
      {sides.map(chancesOf)}
    </>
  );
}

/** How the game went. Each of its moments takes the board there. */
export function Summary({ state, view, study }: StudyProps): VNode {
  const t = useTranslate();
  const { studyBoard } = useApp();
  const { review, isWithheld } = state.study;
  const game = { ...view.game, player: study.player };
  const waiting = isWithheld ? (
    <>
      {!state.board.refused && <p class="hint">{t("refusal-would-unrate")}</p>}
      <Button label={t("review")} onPress={studyBoard.askAgain} />
    </>
  ) : (
    <label class="hint">
      {t("review-working")}
      <progress max={study.turns.length + 1} value={review?.turns.length ?? 0} />
    </label>
  );
  return (
    <section class="review-summary" aria-label={t("summary")} aria-live="polite">
      {review?.complete ? <Story review={review} game={game} shown={indexShown(view)} /> : waiting}
    </section>
  );
}
