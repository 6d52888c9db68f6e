import type { VNode } from "preact";
import { Drawing, type DrawingProps } from "./Drawing";

/** A still board of wood, for where a thumbnail would be large enough to look crude. */
export function StillBoard(props: Pick<DrawingProps, "board" | "men" | "marks">): VNode {
  // Other men make another picture, so that none of them travels.
  return (
    <div class="still-board">
      <Drawing key={JSON.stringify(props.men)} {...props} />
    </div>
  );
}
