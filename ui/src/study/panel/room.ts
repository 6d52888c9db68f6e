import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** The panel's parts take turns, or stand together in one column or in two. */
export type Room = "turns" | "column" | "columns";

/** In rems, so that larger text needs more. */
const COLUMN_HEIGHT = 31;
const COLUMNS_WIDTH = 38;
const COLUMNS_HEIGHT = 18;

function roomIn({ offsetWidth, offsetHeight }: HTMLElement): Room {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  if (offsetWidth >= COLUMNS_WIDTH * rem && offsetHeight >= COLUMNS_HEIGHT * rem) return "columns";
  return offsetHeight >= COLUMN_HEIGHT * rem ? "column" : "turns";
}

/** The panel's size depends on the screen alone, and never on what is in it. */
export function useRoom(panel: RefObject<HTMLElement | null>): Room {
  const [room, setRoom] = useState<Room>("turns");
  useLayoutEffect(() => {
    const box = panel.current;
    if (!box) return;
    const observer = new ResizeObserver(() => setRoom(roomIn(box)));
    for (const each of [box, ...document.querySelectorAll(".room-probe")]) observer.observe(each);
    setRoom(roomIn(box));
    return () => observer.disconnect();
  }, []);
  return room;
}
