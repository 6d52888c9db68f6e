import type { VNode } from "preact";
import { useApp, useTranslate } from "../context";
import { Entry } from "../sheets/controls";
import { Frame } from "../sheets/Frame";
import type { State } from "../state/store";
import { verdictShown } from "./study";

/** What the study board has no room for under the thumb. */
export function StudyMenu({ state }: { state: State }): VNode | null {
  const t = useTranslate();
  const { studyBoard, navigation } = useApp();
  const view = state.studyBoard;
  if (!view) return null;
  const playOn = (): void => navigation.replace("play-on");
  const tryAgain = (): Promise<void> =>
    studyBoard.act({ kind: "go-to-game", turns: view.game.turns.length - 1 }).then(playOn);
  return (
    <Frame title={t("study-menu")} size="small">
      <ul class="menu">
        {verdictShown(state, view)?.error && (
          <Entry icon="rematch" label={t("retry-move")} onPress={tryAgain} />
        )}
        {!view.game.outcome && <Entry icon="play" label={t("play-on")} onPress={playOn} />}
        <Entry icon="board" label={t("set-up")} onPress={() => navigation.replace("set-up")} />
        <Entry icon="list" label={t("moves")} onPress={() => navigation.replace("moves")} />
        <Entry icon="share" label={t("transfer")} onPress={() => navigation.replace("transfer")} />
      </ul>
    </Frame>
  );
}
