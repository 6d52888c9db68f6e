import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameView } from "../core/bindings";
import { GameCard, titleOf } from "../game/GameCard";
import { useApp, useTranslate } from "../kit/context";
import { HeadButton } from "../kit/screen/Head";

/** More would push the ways to start out of sight. */
const SHOWN_AT_FIRST = 3;

interface Props {
  games: GameView[];
  onLeave(game: GameView): void;
}

/** The games in play. The first is the most pressing, and is the largest. */
export function Waiting({ games, onLeave }: Props): VNode | null {
  const t = useTranslate();
  const { show } = useApp().game;
  const [showsAll, setShowsAll] = useState(false);
  if (games.length === 0) return null;
  const row = (game: GameView, index: number): VNode => (
    <li key={game.id} class={index === 0 ? "card game-in-card first" : "card game-in-card"}>
      <button type="button" onClick={() => show(game.id)}>
        <GameCard game={game} isLarge={index === 0} />{" "}
        {index === 0 && <span class="button primary">{t("games-continue")}</span>}
      </button>
      <HeadButton
        icon="close"
        label={t("games-leave", { game: titleOf(t, game) })}
        onPress={() => onLeave(game)}
      />
    </li>
  );
  return (
    <section class="waiting">
      <h2 class="section-title">{t("games-in-play", { count: games.length })}</h2>
      <ul>{(showsAll ? games : games.slice(0, SHOWN_AT_FIRST)).map(row)}</ul>
      {games.length > SHOWN_AT_FIRST && (
        <button type="button" class="more" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t("games-fewer") : t("games-all", { count: games.length })}
        </button>
      )}
    </section>
  );
}
