/** The lines that the list of moves shows. */

import type {
  NotesView,
  StudyBoardAction,
  StudyBoardView,
  TreeLine,
  TreeMove,
} from "../core/bindings";
import { moveNumber } from "../i18n/moves";
import { opponentOf } from "../i18n/wording";

/** The id of the position before the first move. */
export const START = 0;

interface ListedMoves {
  lines: readonly TreeLine[];
  /** The id of the move that the board shows. */
  current: number;
  goTo(id: number): StudyBoardAction;
}

/**
 * A line that only the review has put on the board is not in the tree. It is listed after the moves
 * that lead to it, and each of its ids is the number of turns up to there, made negative.
 */
export function listedMoves({ game }: StudyBoardView, { lines, path }: NotesView): ListedMoves {
  const [at, turns] = [game.turns.length, [...game.turns, ...game.redo]];
  const current = at === 0 ? START : (path[at - 1] ?? -at);
  const goTo = (id: number): StudyBoardAction =>
    id < 0 ? { kind: "go-to", turns: -id } : { kind: "go-to-move", id };
  if (path.length >= turns.length) return { lines, current, goTo };

  const moveAt = (turn: string, index: number): TreeMove => ({
    id: -(index + 1),
    number: moveNumber(game, index),
    side: index % 2 === 0 ? game.first : opponentOf(game.first),
    turn,
    mark: null,
    comment: "",
  });
  const shown = { depth: 1, opens: true, moves: turns.map(moveAt).slice(path.length) };
  return { lines: withLineAfter(lines, path[path.length - 1], shown), current, goTo };
}

/** A variation stands after the move that it replaces, which is the one that follows `parent`. */
function withLineAfter(
  lines: readonly TreeLine[],
  parent: number | undefined,
  added: TreeLine,
): TreeLine[] {
  const hasParent = ({ moves }: TreeLine): boolean => moves.some(({ id }) => id === parent);
  const place = Math.max(0, lines.findIndex(hasParent));
  return lines.flatMap((line, index) => {
    if (index !== place) return [line];
    const cut = line.moves.findIndex(({ id }) => id === parent) + 2;
    const parts = [
      { ...line, moves: line.moves.slice(0, cut) },
      { ...added, depth: line.depth + 1 },
      { ...line, opens: false, moves: line.moves.slice(cut) },
    ];
    return parts.filter(({ moves }) => moves.length > 0);
  });
}
