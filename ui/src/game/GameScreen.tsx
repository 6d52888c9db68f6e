import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { opponentOf } from "../i18n/wording";
import { useDeferred } from "../kit/deferred";
import { isGameInFront } from "../state/shell/slice";
import type { State } from "../state/store";
import { warningMarks } from "./coach";
import { Dock } from "./dock/Dock";
import { GameHead } from "./GameHead";
import { LiveBoard } from "./LiveBoard";
import { MoveList } from "./moves/MoveList";
import { PlayerCard } from "./players/PlayerCard";

type Part = "head" | "far" | "near" | "dock" | "moves";

function besideTheBoard(state: State): Record<Part, VNode> {
  const { game } = state.view;
  const near = game.player ?? "white";
  const isTurned = state.settings.chosen.turnFarCard && !game.player;
  return {
    head: <GameHead state={state} />,
    far: <PlayerCard game={game} side={opponentOf(near)} place={isTurned ? "far turned" : "far"} />,
    near: <PlayerCard game={game} side={near} place="near" />,
    dock: <Dock state={state} />,
    moves: <MoveList game={game} />,
  };
}

export function GameScreen({ state }: { state: State }): VNode {
  // A frame that changes only the board paints in half the time, so the rest follows it.
  const deferred = useDeferred(state);
  const beside = useMemo(() => besideTheBoard(deferred), [deferred]);
  const { warning, heldMove, hint } = state.game;
  return (
    <main class="game" inert={!isGameInFront(state.shell)}>
      {beside.head}
      {beside.far}
      <LiveBoard
        state={state}
        game={state.view.game}
        advice={hint}
        {...(warning && warningMarks(warning, heldMove))}
      />
      {beside.near}
      <p class="spoken" aria-live="polite" aria-atomic="true">
        {state.board.announcement}
      </p>
      {beside.dock}
      {beside.moves}
    </main>
  );
}
