import type { VNode } from "preact";
import { useApp } from "../../kit/context";
import type { State } from "../../state/store";
import { MoveList } from "./MoveList";

/** The game's moves. Each shows its position: while it is pointed at, or once it is pressed. */
export function GameMoves({ state }: { state: State }): VNode {
  const { lookingBack } = useApp();
  const { game } = state.view;
  const at = (state.game.earlier ?? game).turns.length;
  const render = (turn: string, index: number): VNode =>
    index < game.turns.length ? (
      <button
        type="button"
        class="turn"
        tabIndex={-1}
        aria-current={index === at - 1 ? "step" : undefined}
        onClick={() => lookingBack.goTo(index + 1)}
        onPointerMove={({ pointerType }) =>
          pointerType === "mouse" && lookingBack.glimpse(index + 1)
        }
      >
        {turn}
      </button>
    ) : (
      <del class="turn">{turn}</del>
    );
  return <MoveList game={game} at={at} render={render} onLeave={() => lookingBack.glimpse(null)} />;
}
