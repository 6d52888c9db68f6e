import type { VNode } from "preact";
import type { Beaten } from "../../core/bindings";
import { Icon } from "../../kit/Icon";

/** The number that the core gives Perfect, which stands above the numbered levels. */
export const PERFECT = 255;

export type Win = "alone" | "helped";

export function winAt(beaten: Beaten | undefined, number: number): Win | null {
  if (beaten?.alone.includes(number)) return "alone";
  return beaten?.withHelp.includes(number) ? "helped" : null;
}

/** It is hollow for a win with help. */
export function Tick({ win }: { win: Win | null }): VNode | null {
  return (
    win && (
      <span class={`level-tick ${win}`}>
        <Icon name="check" />
      </span>
    )
  );
}
