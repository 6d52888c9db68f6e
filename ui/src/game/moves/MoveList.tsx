import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { GameView } from "../../core/bindings";
import { movesPlayed } from "../../i18n/moves";
import { useTranslate } from "../../kit/context";

interface Props {
  game: GameView;
  /** Draws a turn, whether it is played or undone. */
  render(turn: string, index: number): VNode;
}

interface ListProps extends Props {
  /** How many turns the board shows, if that is not all that the game has. */
  at?: number;
  onLeave?(): void;
}

/** The turns so far in numbered pairs, and after them the undone ones. */
function MoveRows({ game: { turns, redo, first }, render }: Props): VNode {
  const t = useTranslate();
  const all = [...turns, ...redo];
  const skipped = first === "black" ? 1 : 0;
  const cell = (place: number): VNode | null => {
    const index = place - skipped;
    const turn = all[index];
    if (index < 0) return <span class="turn">…</span>;
    return turn === undefined ? null : render(turn, index);
  };
  if (all.length === 0) return <p class="no-moves">{t("moves-none")}</p>;
  return (
    <ol class="move-rows">
      {Array.from({ length: movesPlayed({ first }, all.length) }, (_, row) => (
        <li key={row}>
          <span class="number">{row + 1}.</span> {cell(2 * row)} {cell(2 * row + 1)}
        </li>
      ))}
    </ol>
  );
}

/** Where a list must scroll to along one axis. A move that is well in view stays under the pointer. */
function scrollFor(start: number, size: number, scrolled: number, room: number): number {
  const isInView = start - size / 2 >= scrolled && start + 1.5 * size <= scrolled + room;
  return isInView ? scrolled : start - (room - size) / 2;
}

/** A strip on a phone, and a column on a wider screen. */
export function MoveList({ game, render, at, onLeave }: ListProps): VNode {
  const t = useTranslate();
  const box = useRef<HTMLElement | null>(null);
  useEffect(() => {
    const list = box.current;
    if (!list) return;
    const observer = new ResizeObserver(() => {
      const marked = [...list.querySelectorAll<HTMLElement>("[aria-current]")];
      const turn = marked.find(({ offsetParent }) => offsetParent);
      if (!turn) return list.scrollTo(0, 0);
      list.scrollTo(
        scrollFor(turn.offsetLeft, turn.offsetWidth, list.scrollLeft, list.clientWidth),
        scrollFor(turn.offsetTop, turn.offsetHeight, list.scrollTop, list.clientHeight),
      );
    });
    observer.observe(list);
    return () => observer.disconnect();
  }, [game.turns.join(), at]);
  return (
    <section
      class="moves"
      aria-label={t("moves")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach
      tabIndex={0}
      data-scrolls
      ref={box}
      onPointerLeave={onLeave}
    >
      <MoveRows game={game} render={render} />
    </section>
  );
}
