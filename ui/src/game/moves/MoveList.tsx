import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { GameView } from "../../core/bindings";
import { movesPlayed } from "../../i18n/moves";
import { useTranslate } from "../../kit/context";

interface Props {
  game: GameView;
  /** Draws a turn in place of its plain text. */
  render?(turn: string, index: number): VNode;
}

interface ListProps extends Props {
  /** It takes the place of the pairs, where the list is a column. */
  tree?: VNode | false;
}

/** The turns so far in numbered pairs, and after them the undone ones. */
export function MoveRows({ game: { turns, redo, first, awaiting }, render }: Props): VNode {
  const t = useTranslate();
  const all = [...turns, ...redo];
  const skipped = first === "black" ? 1 : 0;
  const cell = (place: number): VNode | null => {
    const index = place - skipped;
    const turn = all[index];
    if (index < 0) return <span class="turn">…</span>;
    if (turn === undefined) return null;
    if (render) return render(turn, index);
    if (index >= turns.length) return <del class="turn">{turn}</del>;
    return (
      <span class="turn" aria-current={index === turns.length - 1 ? "step" : undefined}>
        {turn}
      </span>
    );
  };
  if (all.length === 0) {
    return <p class="no-moves">{t(awaiting === "place" ? "moves-none-place" : "moves-none")}</p>;
  }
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

/** A strip above the board on a phone, and a column beside it on a wide screen. */
export function MoveList({ game, render, tree }: ListProps): VNode {
  const t = useTranslate();
  const box = useRef<HTMLElement | null>(null);
  useEffect(() => {
    const list = box.current;
    if (!list) return;
    const observer = new ResizeObserver(() => {
      const marked = [...list.querySelectorAll<HTMLElement>("[aria-current]")];
      const latest = marked.find((turn) => turn.offsetParent);
      const left = latest?.offsetLeft ?? 0;
      const top = latest?.offsetTop ?? 0;
      list.scrollTo(
        left - list.clientWidth / 2,
        top - (list.clientHeight - (latest?.offsetHeight ?? 0)) / 2,
      );
    });
    observer.observe(list);
    return () => observer.disconnect();
  }, [game.turns.join()]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach
    <section class="moves" aria-label={t("moves")} tabIndex={0} data-scrolls ref={box}>
      {tree}
      <MoveRows game={game} render={render} />
    </section>
  );
}
