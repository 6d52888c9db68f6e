import "./sides.css";
import type { VNode } from "preact";
import { ManIcon } from "../board/Paints";
import { pileName } from "../board/piles";
import type { GameView, Side } from "../core/bindings";
import type { Translate } from "../i18n/messages";
import { opponentOf } from "../i18n/wording";
import { useTranslate } from "../kit/context";

const SIDES: readonly Side[] = ["white", "black"];

export interface SidesProps {
  game: GameView;
  nameOf(side: Side): string;
  /** The side whose card is lit. */
  lit: Side | null;
  /** An exercise has no past, in which men could have been taken. */
  hasPast: boolean;
}

/** A narrow card has room for one count, so that says what it counts. */
function countOf(t: Translate, { game, hasPast }: SidesProps, side: Side): string {
  const { inHand, phase } = game[side];
  const taken = game[opponentOf(side)].lost;
  if (inHand > 0) return t("men-in-hand", { count: inHand });
  if (phase === "flying" && !game.outcome) return t("card-can-fly");
  return hasPast && taken > 0 ? t("men-taken", { count: taken }) : t("hand-empty");
}

export function Sides(props: SidesProps): VNode {
  const t = useTranslate();
  const card = (side: Side): VNode => (
    <section
      key={side}
      class={side === props.lit ? "side lit" : "side"}
      aria-label={t(`side-${side}`)}
    >
      <span data-pile={pileName(side, "inHand")}>
        <span data-pile={pileName(opponentOf(side), "lost")}>
          <ManIcon side={side} />
        </span>
      </span>
      <h2>{props.nameOf(side)}</h2>
      <p>{countOf(t, props, side)}</p>
    </section>
  );
  return <div class="players">{SIDES.map(card)}</div>;
}
