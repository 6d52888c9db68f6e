import type { VNode } from "preact";
import type { MistakeView, StudyBoardAction } from "../core/bindings";
import { useApp, useTranslate } from "../kit/context";
import { Entry } from "../kit/sheet/controls";
import { Frame } from "../kit/sheet/Frame";
import type { State } from "../state/store";
import { isOneOfSeveral } from "../state/study/studyBoard";
import { mistakeShown, nextMistake } from "./study";

/** What the study board has no room for under the thumb. */
export function StudyMenu({ state }: { state: State }): VNode | null {
  const t = useTranslate();
  const { studyBoard, navigation } = useApp();
  const view = state.study.view;
  if (!view?.study) return null;
  const { study } = view;
  const { rules } = state.view.game.setup;
  const isEmpty = study.turns.length === 0 && Object.keys(view.game.men).length === 0;
  const describe = (): void => navigation.replace("notes-details");
  const keep = (): Promise<void> => studyBoard.act({ kind: "keep" }).then(describe);
  const playOn = (): void => navigation.replace("play-on");
  const closeAnd = (act: (action: StudyBoardAction) => void, action: StudyBoardAction) => () => {
    navigation.close();
    act(action);
  };
  const next = nextMistake(state.study, view);
  const mistake = mistakeShown(state.study, view);
  const aboutMistake = ({ index, why }: MistakeView): VNode => (
    <>
      <Entry
        icon="branch"
        label={t("show-better")}
        onPress={closeAnd(studyBoard.act, { kind: "show-better", index })}
      />
      <Entry
        icon="rematch"
        label={t("retry-move")}
        onPress={() => studyBoard.act({ kind: "go-to-game", turns: index }).then(playOn)}
      />
      {why?.lesson && (
        <Entry
          icon="cap"
          label={t("tool-lesson")}
          hint={t(`lesson-${why.lesson}`)}
          onPress={closeAnd(studyBoard.act, { kind: "learn-about", index })}
        />
      )}
      {next && next.index !== index && (
        <Entry
          icon="target"
          label={t("next-mistake")}
          onPress={closeAnd(studyBoard.act, { kind: "go-to-game", turns: next.index + 1 })}
        />
      )}
    </>
  );
  return (
    <Frame title={t("study-menu")} size="small" name="beside-board board-menu">
      <ul class="menu">
        {mistake && aboutMistake(mistake)}
        {!study.notes.isLineKept && !isEmpty && (
          <Entry icon="bookmark" label={t("keep")} onPress={keep} />
        )}
        {(study.notes.isKept || !isEmpty) && (
          <Entry icon="pencil" label={t("notes-details")} onPress={describe} />
        )}
        {isOneOfSeveral(study) && (
          <Entry
            icon="bookmark"
            label={t("opened-file")}
            onPress={() => navigation.replace("opened-file")}
          />
        )}
        {!view.game.outcome && <Entry icon="play" label={t("play-on")} onPress={playOn} />}
        {study.turns.length === 0 && (
          <Entry
            icon="plus"
            label={t("new-analysis")}
            onPress={closeAnd(studyBoard.act, { kind: "open-position", rules, position: null })}
          />
        )}
        <Entry icon="board" label={t("set-up")} onPress={() => navigation.replace("set-up")} />
        <Entry icon="share" label={t("transfer")} onPress={() => navigation.replace("transfer")} />
      </ul>
    </Frame>
  );
}
