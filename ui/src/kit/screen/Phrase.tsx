import type { VNode } from "preact";

const MOVE_OR_MILL = /\b([a-g][1-7](?:-[a-g][1-7])*(?:x[a-g][1-7])?)\b/;

/** Words in which no line breaks at the hyphen of a move or a mill, and a move can be pointed at. */
export function Phrase({ text }: { text: string }): VNode {
  const parts = text.split(MOVE_OR_MILL).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} class="unbroken" data-turn={part}>
        {part}
      </span>
    ),
  );
  return <>{parts}</>;
}
