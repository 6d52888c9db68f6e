import "./player.css";
import type { VNode } from "preact";
import { ManIcon } from "../board/Paints";
import { useTranslate } from "../context";
import type { GameView, Side } from "../core/bindings";
import { roleOf } from "../i18n/wording";

function Pile({ side, count, lost }: { side: Side; count: number; lost?: boolean }): VNode {
  return (
    <>
      {Array.from({ length: count }, (_, index) => (
        <span key={index} class="slot">
          <ManIcon side={side} lost={lost} />
        </span>
      ))}
    </>
  );
}

interface Props {
  game: GameView;
  side: Side;
  place: "near" | "far";
}

/** Who plays a side, their phase, and a tray with their men in hand and their men lost. */
export function PlayerCard({ game, side, place }: Props): VNode {
  const t = useTranslate();
  const { inHand, lost, phase } = game[side];
  const role = roleOf(game, side);
  const seat = game.seats[side];
  const toMove = !game.outcome && game.toMove === side;
  return (
    <section class={`player ${place}${toMove ? " to-move" : ""}`} aria-label={t(`side-${side}`)}>
      <div class="badge-man">
        <ManIcon side={side} />
      </div>
      <h2>{t("player-name", { who: role })}</h2>
      <div class="tray">
        <Pile side={side} count={inHand} />
        <span class="gap" />
        <Pile side={side} count={lost} lost />
      </div>
      <div class="facts">
        <p class="phase">
          {seat.kind === "computer" && `${t(`level-${seat.level}`)} · `}
          {t(`phase-${phase}`)}
        </p>
        <p class="counts">
          <span>{inHand > 0 && t("men-in-hand", { count: inHand })}</span>{" "}
          <span>{t("men-lost", { count: lost })}</span>
        </p>
      </div>
    </section>
  );
}
