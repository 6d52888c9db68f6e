import type { VNode } from "preact";
import { Thumbnail } from "../board/Thumbnail";
import type { GameView } from "../core/bindings";
import type { Translate } from "../i18n/messages";
import { movesPlayed } from "../i18n/moves";
import { headline, levelText, nameOf, opponentOf } from "../i18n/wording";
import { useTranslate } from "../kit/context";

/** Who the game is against, or between. */
export function titleOf(t: Translate, game: GameView): string {
  const { against, player, names } = game;
  if (against) return `${t("opponent-computer")} · ${levelText(t, against)}`;
  if (player) return nameOf(t, game, opponentOf(player)) ?? "";
  if (!names.white && !names.black) return t("opponent-person");
  return `${names.white || t("side-white")} – ${names.black || t("side-black")}`;
}

function standingOf(t: Translate, game: GameView): string {
  if (game.link?.isUnsent) return t("games-unsent");
  return game.link?.offer === "received" ? t("note-offer-received") : headline(t, game);
}

/** A game in play, as its row and any question about it show it. */
export function GameCard({ game }: { game: GameView }): VNode {
  const t = useTranslate();
  return (
    <>
      <Thumbnail board={game.board} men={game.men} played={game.played[game.played.length - 1]} />
      <span>
        <b>{titleOf(t, game)}</b> <span class="hint">{standingOf(t, game)}</span>{" "}
        <span class="hint">
          {t(`variant-${game.setup.rules.variant}-short`)} ·{" "}
          {t("history-turns", { count: movesPlayed(game, game.turns.length) })}
        </span>
      </span>
    </>
  );
}
