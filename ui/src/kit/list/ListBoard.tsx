import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Men } from "../../board/motion";
import { StillBoard } from "../../board/StillBoard";
import { Thumbnail } from "../../board/Thumbnail";
import type { BoardView, Traces } from "../../core/bindings";

/** Whether the list around shows its boards large. */
export const HasTiles = createContext(false);

export function ListBoard({
  board,
  men,
  traces,
}: {
  board: BoardView | undefined;
  men: Men;
  traces: Traces;
}): VNode | null {
  const hasTiles = useContext(HasTiles);
  if (!board) return null;
  return hasTiles ? (
    <StillBoard board={board} men={men} marks={{ traces }} />
  ) : (
    <Thumbnail board={board} men={men} traces={traces} />
  );
}
