import type { VNode } from "preact";
import { ManIcon } from "../board/Paints";
import { pileName } from "../board/piles";
import type { ExerciseView, GameView, Side } from "../core/bindings";
import { opponentOf } from "../i18n/wording";
import { useTranslate } from "../kit/context";

const SIDES: readonly Side[] = ["white", "black"];

/** An exercise has no past, so its cards count only the men in hand, and say so. */
export function Sides({ game, exercise }: { game: GameView; exercise: ExerciseView }): VNode {
  const t = useTranslate();
  const { stage } = exercise;
  function card(side: Side): VNode {
    const { inHand, phase } = game[side];
    const isYou = side === game.player && stage !== "showing";
    const isLit = stage === "playing" && side === game.toMove;
    const hand = inHand > 0 ? t("men-in-hand", { count: inHand }) : t("hand-empty");
    return (
      <section key={side} class={isLit ? "side lit" : "side"} aria-label={t(`side-${side}`)}>
        <span data-pile={pileName(side, "inHand")}>
          <span data-pile={pileName(opponentOf(side), "lost")}>
            <ManIcon side={side} />
          </span>
        </span>
        <h2>{isYou ? t("player-name", { who: "you" }) : t(`side-${side}`)}</h2>
        <p>{phase === "flying" ? t("card-can-fly") : hand}</p>
      </section>
    );
  }
  return <>{SIDES.map(card)}</>;
}
