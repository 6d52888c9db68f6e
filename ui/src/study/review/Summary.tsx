import "./summary.css";
import type { VNode } from "preact";
import { Thumbnail } from "../../board/Thumbnail";
import type { GameView, MistakeView, Moment, ReviewView, Side } from "../../core/bindings";
import { moveNumber } from "../../i18n/moves";
import { refusalText, roleOf } from "../../i18n/wording";
import { useApp, useTranslate } from "../../kit/context";
import { Phrase } from "../../kit/screen/Phrase";
import { Button } from "../../kit/sheet/controls";
import { Frame } from "../../kit/sheet/Frame";
import type { State } from "../../state/store";
import { causeText, mistakeTitle, numberedTurn } from "./reasons";

const MOST_CHANCES = 2;

interface StoryProps {
  review: ReviewView;
  /** With the player's side, if the game is their own. */
  game: GameView;
}

function Story({ review, game }: StoryProps): VNode {
  const t = useTranslate();
  const { studyBoard, navigation } = useApp();
  const { mistakes, feats, turned_at: turnedAt, decided_at: decidedAt } = review;
  const sides: Side[] = game.player === "black" ? ["black", "white"] : ["white", "black"];

  function row({ index, men, turn }: Moment, title: string, words: string): VNode {
    const goThere = (): void => {
      navigation.close();
      studyBoard.act({ kind: "go-to-game", turns: index + 1 });
    };
    return (
      <button key={index} type="button" class="moment" onClick={goThere}>
        <Thumbnail board={game.board} men={men} played={turn} />
        <span>
          <b>
            <Phrase text={title} />
          </b>{" "}
          <span class="hint">
            <Phrase text={words} />
          </span>
        </span>
      </button>
    );
  }

  function mistakeRow(mistake: MistakeView): VNode {
    const words = mistake.why ? causeText(t, mistake.why) : t("cause-too-deep");
    return row(mistake, mistakeTitle(t, review, game, mistake), words);
  }

  function chancesOf(side: Side): VNode {
    const missed = mistakes.filter((one) => one.side === side && one.isMissedChance);
    const plainest = [...missed].sort((a, b) => (a.why?.moves ?? 99) - (b.why?.moves ?? 99));
    const more = missed.length - MOST_CHANCES;
    return (
      <section key={side}>
        <h3>{t("summary-missed", { who: roleOf(game, side) })}</h3>
        {missed.filter((one) => plainest.indexOf(one) < MOST_CHANCES).map(mistakeRow)}
        {missed.length === 0 && <p class="hint">{t("summary-missed-none")}</p>}
        {more > 0 && <p class="hint">{t("summary-missed-more", { count: more })}</p>}
      </section>
    );
  }

  function bestOf(side: Side): VNode {
    const feat = feats.find((one) => one.side === side);
    const title = feat ? numberedTurn(t, game, feat.index, side, feat.turn.text) : "";
    return (
      <section key={side}>
        <h3>{t("summary-best", { who: roleOf(game, side) })}</h3>
        {feat && row(feat, title, t(`feat-${feat.kind}`, { moves: feat.moves }))}
        {!feat && <p class="hint">{t("summary-best-none")}</p>}
      </section>
    );
  }

  function turningRow({ turning }: ReviewView): VNode {
    if (!turning) return <p class="hint">{t("review-undecided")}</p>;
    const { index, side, turn } = turning;
    const mistake = mistakes.find((one) => one.index === index);
    // A draw rule ended a won game, and no move was wrong by the board alone.
    const title = t("slip", { turn: numberedTurn(t, game, index, side, turn.text), was: "win" });
    return mistake ? mistakeRow(mistake) : row(turning, title, t("out-of-reach"));
  }

  return (
    <>
      <section>
        <h3>{t("summary-turned")}</h3>
        {turningRow(review)}
        {decidedAt !== null && decidedAt < (turnedAt ?? 0) && (
          <p class="hint">{t("summary-lost-earlier", { number: moveNumber(game, decidedAt) })}</p>
        )}
      </section>
      {(game.player ? [game.player] : sides).map(bestOf)}
      {sides.map(chancesOf)}
    </>
  );
}

/** What a review opens on. Each of its moments leads to the board. */
export function Summary({ state }: { state: State }): VNode | null {
  const t = useTranslate();
  const { navigation } = useApp();
  const { review, view } = state.study;
  if (!view?.study) return null;
  const download = state.browser.downloads.studyBoard;
  const progress = download ? t(`download-${download.kind}`, download) : t("review-working");
  return (
    <Frame
      title={t("summary")}
      name="summary"
      footer={<Button label={t("summary-close")} kind="primary" onPress={navigation.close} />}
    >
      <div aria-live="polite">
        {review?.complete ? (
          <Story review={review} game={{ ...view.game, player: view.study.player }} />
        ) : (
          <label class="hint">
            {state.board.refused ? refusalText(t, state.board.refused) : progress}
            <progress max={view.study.turns.length + 1} value={review?.turns.length ?? 0} />
          </label>
        )}
      </div>
    </Frame>
  );
}
