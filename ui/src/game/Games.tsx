import "../kit/list/history.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Thumbnail } from "../board/Thumbnail";
import type { GameView } from "../core/bindings";
import type { Translate } from "../i18n/messages";
import { movesPlayed } from "../i18n/moves";
import { headline, levelText, nameOf, opponentOf } from "../i18n/wording";
import { useApp, useTranslate } from "../kit/context";
import { Icon } from "../kit/Icon";
import { ListRow, LongList } from "../kit/list/LongList";
import { Button } from "../kit/sheet/controls";
import { Frame } from "../kit/sheet/Frame";
import { useTask } from "../kit/sheet/task";
import type { State } from "../state/store";

/** Who the game is against, or between. */
function titleOf(t: Translate, game: GameView): string {
  const { against, player, names } = game;
  if (against) return `${t("opponent-computer")} · ${levelText(t, against)}`;
  if (player) return nameOf(t, game, opponentOf(player)) ?? "";
  if (!names.white && !names.black) return t("opponent-person");
  return `${names.white || t("side-white")} – ${names.black || t("side-black")}`;
}

function waitsForFriend({ awaiting, link }: GameView): boolean {
  return awaiting === "friend" && !link?.isUnsent;
}

function standingOf(t: Translate, game: GameView): string {
  if (game.link?.isUnsent) return t("games-unsent");
  return game.link?.offer === "received" ? t("note-offer-received") : headline(t, game);
}

interface GroupProps {
  title: string;
  games: GameView[];
  shownId: string;
  onLeave?(id: string): void;
}

function Group({ title, games, shownId, onLeave }: GroupProps): VNode | null {
  const t = useTranslate();
  const { show } = useApp().game;
  if (games.length === 0) return null;
  const row = (game: GameView, index: number): VNode => (
    <ListRow key={game.id} index={index} count={games.length}>
      <button type="button" aria-current={game.id === shownId} onClick={() => show(game.id)}>
        <Thumbnail board={game.board} men={game.men} played={game.played[game.played.length - 1]} />
        <span>
          <b>{titleOf(t, game)}</b> <span class="hint">{standingOf(t, game)}</span>{" "}
          <span class="hint">
            {t(`variant-${game.setup.rules.variant}-short`)} ·{" "}
            {t("history-turns", { count: movesPlayed(game, game.turns.length) })}
          </span>
        </span>
      </button>
      {onLeave && (
        <button
          type="button"
          aria-label={t("games-leave", { game: titleOf(t, game) })}
          onClick={() => onLeave(game.id)}
        >
          <Icon name="close" />
        </button>
      )}
    </ListRow>
  );
  return (
    <section class="games">
      <h3>{title}</h3>
      <LongList count={games.length}>{games.map(row)}</LongList>
    </section>
  );
}

export function Games({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { core, commands, navigation, savedData } = useApp();
  const task = useTask();
  const [inPlay, setInPlay] = useState<GameView[]>();
  const [ended, setEnded] = useState<GameView[]>([]);
  const { revision, game: shown } = state.view;
  // The past games may take a while to read, so the list does not wait for them.
  useLayoutEffect(() => {
    task.run(async () => {
      setInPlay(await core.gamesInPlay());
      setEnded(await savedData.latestEndings());
    });
  }, [revision]);

  const leave = (id: string): void =>
    navigation.ask("leave", () => commands.send(() => core.leaveGame(id)));
  const footer = (
    <>
      <Button label={t("open-link")} onPress={() => navigation.open("open-link")} />
      <Button label={t("new-game")} kind="primary" onPress={() => navigation.open("new-game")} />
    </>
  );
  const yours = inPlay?.filter((game) => !waitsForFriend(game)) ?? [];
  const theirs = inPlay?.filter(waitsForFriend) ?? [];
  return (
    <Frame title={t("games")} size="page" footer={footer}>
      {task.outcome}
      {inPlay?.length === 0 && <p class="hint">{t("games-none")}</p>}
      <Group title={t("games-yours")} games={yours} shownId={shown.id} onLeave={leave} />
      <Group title={t("games-theirs")} games={theirs} shownId={shown.id} onLeave={leave} />
      <Group title={t("games-ended")} games={ended} shownId={shown.id} />
    </Frame>
  );
}
