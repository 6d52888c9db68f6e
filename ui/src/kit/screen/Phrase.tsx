import type { VNode } from "preact";

const MOVE_OR_MILL = /([a-g]\d(?:-[a-g]\d)+(?:x[a-g]\d)?)/;

/** Words in which no line breaks at the hyphen of a move or a mill. */
export function Phrase({ text }: { text: string }): VNode {
  const parts = text.split(MOVE_OR_MILL).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} class="unbroken">
        {part}
      </span>
    ),
  );
  return <>{parts}</>;
}
