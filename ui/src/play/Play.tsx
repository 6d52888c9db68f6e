import "../kit/list/history.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameView } from "../core/bindings";
import { GameCard, titleOf } from "../game/GameCard";
import { useApp, useTranslate } from "../kit/context";
import { Icon } from "../kit/Icon";
import { ListRow, LongList } from "../kit/list/LongList";
import { Button } from "../kit/sheet/controls";
import { PageFrame } from "../kit/sheet/PageFrame";
import { useTask } from "../kit/sheet/task";
import { useOnShown } from "../kit/standing";
import { TodayCard } from "../learn/TodayCard";
import type { State } from "../state/store";

function waitsForFriend({ awaiting, link }: GameView): boolean {
  return awaiting === "friend" && !link?.isUnsent;
}

interface GroupProps {
  title: string;
  games: GameView[];
  shownId: string;
  onLeave?(game: GameView): void;
}

function Group({ title, games, shownId, onLeave }: GroupProps): VNode | null {
  const t = useTranslate();
  const { show } = useApp().game;
  if (games.length === 0) return null;
  const row = (game: GameView, index: number): VNode => (
    <ListRow key={game.id} index={index} count={games.length}>
      <button type="button" aria-current={game.id === shownId} onClick={() => show(game.id)}>
        <GameCard game={game} />
      </button>
      {onLeave && (
        <button
          type="button"
          aria-label={t("games-leave", { game: titleOf(t, game) })}
          onClick={() => onLeave(game)}
        >
          <Icon name="close" />
        </button>
      )}
    </ListRow>
  );
  return (
    <section class="games">
      <h2>{title}</h2>
      <LongList count={games.length}>{games.map(row)}</LongList>
    </section>
  );
}

export function Play({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { core, commands, navigation, savedData } = useApp();
  const task = useTask();
  const [inPlay, setInPlay] = useState<GameView[]>();
  const [ended, setEnded] = useState<GameView[]>([]);
  const { revision, game: shown } = state.view;
  // The past games may take a while to read, so the list does not wait for them.
  useOnShown(() => {
    task.run(async () => {
      setInPlay(await core.gamesInPlay());
      setEnded(await savedData.latestEndings());
    });
  }, [revision]);

  const leave = (game: GameView): void =>
    navigation.ask("leave", () => commands.send(() => core.leaveGame(game.id)), {
      topic: { kind: "in-play", games: [game] },
    });
  const footer = (
    <>
      <Button label={t("open-link")} onPress={() => navigation.open("open-link")} />
      <Button label={t("new-game")} kind="primary" onPress={() => navigation.open("new-game")} />
      <Button label={t("opponent-friend")} onPress={() => navigation.open("new-friend-game")} />
      <Button label={t("opponent-person")} onPress={() => navigation.open("new-pair-game")} />
    </>
  );
  const yours = inPlay?.filter((game) => !waitsForFriend(game)) ?? [];
  const theirs = inPlay?.filter(waitsForFriend) ?? [];
  return (
    <PageFrame title={t("place-play")} footer={footer}>
      {task.outcome}
      {inPlay?.length === 0 && <p class="hint">{t("games-none")}</p>}
      <Group title={t("games-yours")} games={yours} shownId={shown.id} onLeave={leave} />
      <Group title={t("games-theirs")} games={theirs} shownId={shown.id} onLeave={leave} />
      <Group title={t("games-ended")} games={ended} shownId={shown.id} />
      <TodayCard state={state} />
    </PageFrame>
  );
}
