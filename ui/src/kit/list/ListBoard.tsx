import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Men } from "../../board/motion";
import { StillBoard } from "../../board/StillBoard";
import { Thumbnail } from "../../board/Thumbnail";
import type { BoardView } from "../../core/bindings";

/** Whether the list around shows its boards large. */
export const HasTiles = createContext(false);

export function ListBoard({
  board,
  men,
}: {
  board: BoardView | undefined;
  men: Men;
}): VNode | null {
  const Picture = useContext(HasTiles) ? StillBoard : Thumbnail;
  return board ? <Picture board={board} men={men} /> : null;
}
