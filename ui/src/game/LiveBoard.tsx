import type { VNode } from "preact";
import { Board } from "../board/Board";
import type { Marks } from "../board/Marks";
import type { Path } from "../board/motion";
import { useApp, useTranslate } from "../context";
import type { GameView, Point } from "../core/bindings";
import { pointsIn } from "../core/points";
import { Icon } from "../Icon";
import { pointLabel } from "../i18n/wording";
import { isCovered, type State, shownGame } from "../state/store";

function marksOf({ legal, lastTurn }: GameView, { picked, settings }: State): Marks {
  const always = { picked, lastTurn, removable: legal.removals };
  if (!settings.markLegalPoints) return always;
  if (picked) return { ...always, destinations: legal.moves[picked] };
  return { ...always, placements: legal.placements, movable: pointsIn(legal.moves) };
}

/** The ways that men went in the turns just played, or just taken back. */
function recentPaths({ lastTurn, played, undone }: GameView): Path[] {
  const nearby = [...(lastTurn ? [lastTurn] : []), ...played.slice(-2), ...undone.slice(0, 2)];
  return nearby.flatMap(({ from, to }): Path[] => (from ? [[from, to]] : []));
}

interface Props extends Pick<Marks, "proposal" | "values"> {
  state: State;
}

/** The board of the game being played, or the study board. */
export function LiveBoard({ state, proposal, values }: Props): VNode {
  const t = useTranslate();
  const { moves } = useApp();
  const game = shownGame(state);
  const label = (point: Point): string => {
    const words = pointLabel(t, game, state.picked, point);
    const found = values?.[point];
    return found
      ? `${words}, ${t(`value-${found.value}`)} (${t(found.exact ? "exact" : "estimate")})`
      : words;
  };
  return (
    <Board
      key={game.setup.rules.variant}
      board={game.board}
      men={game.men}
      legal={game.legal}
      mover={game.toMove}
      marks={{ ...marksOf(game, state), proposal, values }}
      paths={recentPaths(game)}
      coordinates={state.settings.coordinates}
      hearsKeys={!isCovered(state)}
      label={t("board")}
      pointLabel={label}
      onTap={moves.tap}
      onUnknownPoint={moves.refuseUnknownPoint}
      onLift={moves.lift}
      onDrop={moves.drop}
    >
      {game.outcome && (
        <div class={`medal medal-${game.outcome.winner ?? "draw"}`}>
          <Icon name={game.outcome.winner ? "crown" : "equals"} />
        </div>
      )}
    </Board>
  );
}
