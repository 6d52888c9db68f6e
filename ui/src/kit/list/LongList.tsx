/** A list of games of any length. Only the rows near the view are fetched and drawn. */

import "./history.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Four steps fill the tallest sheet, with one to spare above. More would slow its opening. */
const STEP = 6;
const ROW_REMS = 4.75;
export const ROWS_FETCHED = 4 * STEP;

interface RowProps {
  index: number;
  count: number;
  children: ComponentChildren;
}

export function ListRow({ index, count, children }: RowProps): VNode {
  return (
    <li
      style={{ top: `${index * ROW_REMS}rem`, height: `${ROW_REMS}rem` }}
      aria-posinset={index + 1}
      aria-setsize={count}
    >
      {children}
    </li>
  );
}

interface Props {
  count: number;
  /** With the index of the first row to fetch, for a list that is not all there. */
  onScrollTo?(skip: number): void;
  children: ComponentChildren;
}

export function LongList({ count, onScrollTo, children }: Props): VNode {
  const list = useRef<HTMLUListElement | null>(null);
  useLayoutEffect(() => {
    const body = list.current?.parentElement;
    const follow = (): void => {
      const rowHeight =
        ROW_REMS * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      const first = ((body?.scrollTop ?? 0) - (list.current?.offsetTop ?? 0)) / rowHeight;
      onScrollTo?.(Math.max(0, Math.floor(first / STEP) - 1) * STEP);
    };
    body?.addEventListener("scroll", follow, { passive: true });
    return () => body?.removeEventListener("scroll", follow);
  }, []);
  return (
    <ul class="history" style={{ height: `${count * ROW_REMS}rem` }} ref={list}>
      {children}
    </ul>
  );
}
