import type { VNode } from "preact";
import { Board } from "../board/Board";
import type { Marks } from "../board/marks/pointMarks";
import type { Path } from "../board/motion";
import type { GameView, Point } from "../core/bindings";
import { isWonHere } from "../core/outcome";
import { pointEntries } from "../core/points";
import { pointLabel } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";
import { isCovered } from "../state/shell/slice";
import type { State } from "../state/store";

/** Where a man can go, and which men can. */
function choiceMarks({ legal }: GameView, picked: Point | null, { settings }: State): Marks {
  if (!settings.chosen.markLegalPoints) return {};
  if (picked) return { destinations: legal.moves[picked] };
  return { vacant: legal.placements, movable: pointEntries(legal.moves).map(([from]) => from) };
}

function marksOf({ legal, lastTurn, outcome, toMove, traces, awaiting }: GameView): Marks {
  return {
    toMove,
    lastTurn,
    traces,
    removable: legal.removals,
    blocked: outcome?.reason === "blocked" || awaiting === "pass" ? toMove : null,
  };
}

/** The ways that men went in the turns just played, or just taken back. */
function recentPaths({ lastTurn, played, undone }: GameView): Path[] {
  const nearby = [...(lastTurn ? [lastTurn] : []), ...played.slice(-2), ...undone.slice(0, 2)];
  return nearby.flatMap(({ from, to }): Path[] => (from && to ? [[from, to]] : []));
}

interface Props extends Marks {
  state: State;
  game: GameView;
}

/** The board of the game being played, or the study board. */
export function LiveBoard({ state, game, ...told }: Props): VNode {
  const t = useTranslate();
  const { moves } = useApp();
  // The board may show an earlier position, on which nothing can be picked up.
  const picked =
    state.board.picked && game.legal.moves[state.board.picked] ? state.board.picked : null;
  // Points that a lesson singles out would be lost among other green marks.
  const choices = told.destinations ? {} : choiceMarks(game, picked, state);
  const label = (point: Point): string => {
    const words = pointLabel(t, game, picked, point);
    const found = told.values?.[point];
    return found ? `${words}, ${t(`value-${found.value}${found.exact ? "" : "-likely"}`)}` : words;
  };
  return (
    <Board
      key={game.setup.rules.variant}
      board={game.board}
      men={game.men}
      legal={game.legal}
      marks={{ picked, ...marksOf(game), ...choices, ...told }}
      paths={recentPaths(game)}
      piles={game}
      cheering={state.game.finale === "card" && isWonHere(game) ? game.outcome?.winner : null}
      coordinates={state.settings.chosen.coordinates}
      hearsKeys={!isCovered(state.shell)}
      label={t("board")}
      pointLabel={label}
      onTap={moves.tap}
      onUnknownPoint={moves.refuseUnknownPoint}
      onLift={moves.lift}
      onDrop={moves.drop}
    >
      {game.awaiting === "pass" && (
        <button type="button" class="button primary pass" onClick={moves.pass}>
          {t("pass")}
        </button>
      )}
    </Board>
  );
}
