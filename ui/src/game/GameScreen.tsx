import "./game.css";
import "./heading.css";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useTranslate } from "../context";
import { useDeferred } from "../dom/deferred";
import { opponentOf } from "../i18n/wording";
import { type State, troubles } from "../state/store";
import { LiveBoard } from "./LiveBoard";
import { MoveList } from "./MoveList";
import { NoticeBanner } from "./NoticeBanner";
import { hasOffer, OfferBanner } from "./OfferBanner";
import { PlayerCard } from "./PlayerCard";
import { Status } from "./Status";
import { Toolbar } from "./Toolbar";

type Part = "far" | "near" | "status" | "tools" | "moves";

function besideTheBoard(state: State): Record<Part, VNode> {
  const { game } = state.view;
  const near = game.player ?? "white";
  return {
    far: <PlayerCard game={game} side={opponentOf(near)} place="far" />,
    near: <PlayerCard game={game} side={near} place="near" />,
    status: <Status state={state} />,
    tools: <Toolbar state={state} />,
    moves: <MoveList game={game} />,
  };
}

export function GameScreen({ state, covered }: { state: State; covered: boolean }): VNode {
  const t = useTranslate();
  const { game } = state.view;
  const notices = troubles(state);
  const { variant, flying, quietLimit } = game.setup.rules;
  // A frame that changes only the board paints in half the time, so the rest follows it.
  const deferred = useDeferred(state);
  const beside = useMemo(() => besideTheBoard(deferred), [deferred]);
  const showsOffer = notices.length === 0 && hasOffer(state);
  // The board must not move under the finger that has just ended the offer.
  const hadOffer = useRef(state.view.welcome).current;
  const kind = notices.length > 0 ? " with-notice" : showsOffer || hadOffer ? " with-offer" : "";
  return (
    <main class={`game${kind}`} inert={covered}>
      <header class="game-title">
        <h1>{t(`variant-${variant}`)}</h1>
        <p>
          {t(flying ? "rules-flying" : "rules-no-flying")} · {t(`rules-quiet-${quietLimit}`)}
        </p>
      </header>
      <NoticeBanner notices={notices} />
      {showsOffer && <OfferBanner state={state} />}
      {beside.far}
      <LiveBoard state={state} proposal={state.warning?.reply ?? state.hint} />
      {beside.near}
      <p class="spoken" aria-live="polite" aria-atomic="true">
        {state.announcement}
      </p>
      {beside.status}
      {beside.tools}
      {beside.moves}
    </main>
  );
}
