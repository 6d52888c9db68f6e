/** A list of games of any length. Only those near the view are fetched and drawn. */

import "./history.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTranslate } from "../context";
import { Icon } from "../Icon";
import { HasTiles } from "./ListBoard";
import { type Layout, layoutIn, type Range, rangeAt } from "./layout";

interface RowProps {
  index: number;
  count: number;
  /** Names the game, for its Delete button. */
  name: string;
  onOpen(): void;
  onDelete(): void;
  children: ComponentChildren;
}

export function ListRow({ index, count, name, onOpen, onDelete, children }: RowProps): VNode {
  const t = useTranslate();
  return (
    <li aria-posinset={index + 1} aria-setsize={count}>
      <button type="button" class="card" onClick={onOpen}>
        {children}
      </button>
      <button
        type="button"
        class="round-button"
        aria-label={t("history-delete", { game: name })}
        onClick={onDelete}
      >
        <Icon name="bin" />
      </button>
    </li>
  );
}

interface Props {
  count: number;
  /** The index of the first of the children. */
  skip: number;
  /** With the games to fetch: at first, and whenever they change. */
  onRange(range: Range): void;
  children: ComponentChildren;
}

/** It must be a child of what scrolls. */
export function LongList({ count, skip, onRange, children }: Props): VNode {
  const list = useRef<HTMLUListElement | null>(null);
  const [layout, setLayout] = useState<Layout>();

  useLayoutEffect(() => {
    const games = list.current;
    const body = games?.parentElement;
    if (!games || !body) return;
    let told = "";
    const follow = (): void => {
      // A screen that is hidden has no size, and must come back as it was.
      if (games.offsetWidth === 0) return;
      const root = document.documentElement;
      const rem = Number.parseFloat(getComputedStyle(root).fontSize);
      // The window's height, since a banner or a keyboard must not rearrange the list.
      const now = layoutIn(games.offsetWidth, innerHeight, rem, root.matches(".large-text"));
      const range = rangeAt(now, body.scrollTop - games.offsetTop);
      const news = JSON.stringify([now, range]);
      if (news === told) return;
      told = news;
      setLayout(now);
      onRange(range);
    };
    follow();
    const observer = new ResizeObserver(follow);
    // The probe is a rem wide, and so tells of a change in the size of text.
    for (const box of [body, ...document.querySelectorAll(".room-probe")]) observer.observe(box);
    body.addEventListener("scroll", follow, { passive: true });
    return () => {
      observer.disconnect();
      body.removeEventListener("scroll", follow);
    };
  }, []);

  const style = layout && {
    height: `${Math.ceil(count / layout.columns) * layout.pitch}px`,
    paddingTop: `${Math.floor(skip / layout.columns) * layout.pitch}px`,
    gridAutoRows: `${layout.pitch}px`,
    gridTemplateColumns: `repeat(${layout.columns}, minmax(0, 1fr))`,
  };
  return (
    <ul class={layout?.hasTiles ? "history tiled" : "history"} style={style} ref={list}>
      <HasTiles.Provider value={layout?.hasTiles ?? false}>{children}</HasTiles.Provider>
    </ul>
  );
}
