import type { VNode } from "preact";
import { Drawing, type DrawingProps } from "./Drawing";

type Props = Pick<DrawingProps, "board" | "men" | "marks" | "children">;

/** A still board of wood, for where a thumbnail would be large enough to look crude. */
export function StillBoard({ children, ...drawn }: Props): VNode {
  // Other men make another picture, so that none of them travels.
  return (
    <div class="still-board">
      <Drawing key={JSON.stringify(drawn.men)} {...drawn} isStill />
      {children}
    </div>
  );
}
