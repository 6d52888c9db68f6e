import "./line.css";
import type { ComponentChildren, VNode } from "preact";
import { partsOf } from "./names";

/** One line, in which only what is marked `asName` gives way. With no names, its end does. */
export function Line({ text, children }: { text: string; children?: ComponentChildren }): VNode {
  const parts = partsOf(text);
  const givesWay = (index: number): boolean => index % 2 === 1 || parts.length === 1;
  return (
    <span class="line-of-names">
      {children}
      {parts.map(
        (part, index) =>
          part && (
            <span key={index} class={givesWay(index) ? "gives-way" : undefined}>
              {part}
            </span>
          ),
      )}
    </span>
  );
}
