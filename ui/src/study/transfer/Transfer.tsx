import "./transfer.css";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { StillBoard } from "../../board/StillBoard";
import type { Export } from "../../core/bindings";
import { copy } from "../../device/clipboard";
import { useApp, useTranslate } from "../../kit/context";
import { Button } from "../../kit/sheet/controls";
import { PageFrame } from "../../kit/sheet/PageFrame";
import { useTask } from "../../kit/sheet/task";
import { useRestoring } from "../../settings/restoring";
import { looksLikeLink } from "../../state/friends/links";
import { includes } from "../../state/shell/slice";
import type { State } from "../../state/store";
import { asRecorded, shownGame, shownStudyBoard } from "../../state/study/slice";
import { PictureSection } from "./PictureSection";

function Outgoing({ what, title, state }: { what: Export; title: string; state: State }): VNode {
  const t = useTranslate();
  const { core } = useApp();
  const task = useTask();
  const [text, setText] = useState<string>();
  // Fetched ahead, because the clipboard opens only in the very moment of a press.
  useLayoutEffect(() => {
    let wanted = true;
    // A press asks again, and then says why it fails.
    core
      .export(what)
      .catch(() => undefined)
      .then((fetched) => wanted && setText(fetched));
    return () => {
      wanted = false;
    };
  }, [shownGame(state)]);
  return (
    <fieldset>
      <legend>
        <h2>{title}</h2>
      </legend>
      <div class="actions">
        <Button
          label={t("copy")}
          onPress={() =>
            task.run(async () => copy(text ?? (await core.export(what))).then(() => t("copied")))
          }
        />
        <Button
          label={t("save-file")}
          onPress={() => task.run(async () => (await core.saveFile(what, title)) && t("saved"))}
        />
      </div>
      {task.outcome}
    </fieldset>
  );
}

export function Transfer({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { studyBoard, links, navigation } = useApp();
  const id = useId();
  const fileButton = useRef<HTMLButtonElement | null>(null);
  const task = useRestoring(() => fileButton.current?.focus());
  const [text, setText] = useState("");
  const studied = shownStudyBoard(state);
  const isStudying = studied !== null;
  // A record may mention a link in a tag or a comment.
  const isLink = looksLikeLink(text) && !/[[{]/.test(text);
  const openText = (): Promise<void> =>
    isLink ? links.open(text) : studyBoard.openInPlaceOfSheet({ kind: "open-text", text });
  // From the notebook there is no game to copy.
  const hasGame = isStudying || includes(state.shell, "game");
  const game = studied ? asRecorded(studied) : state.view.game;
  return (
    <PageFrame title={t(hasGame ? "transfer" : "open-title")} name="transfer" isWide={hasGame}>
      <div class="cards">
        {hasGame && (
          <div class="card">
            <StillBoard board={game.board} men={game.men} marks={{ traces: game.traces }} />
            <Outgoing what={isStudying ? "notes" : "game"} title={t("this-game")} state={state} />
            <Outgoing
              what={isStudying ? "studied-position" : "position"}
              title={t("this-position")}
              state={state}
            />
            <PictureSection game={game} />
          </div>
        )}
        <div class="card incoming">
          {hasGame && <h2>{t("open-title")}</h2>}
          <label class="hint" for={id}>
            {t("paste")}
          </label>
          <textarea
            id={id}
            rows={3}
            spellcheck={false}
            autocapitalize="off"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <div class="actions">
            <Button label={t("open-text")} kind="primary" onPress={() => task.run(openText)} />
            <Button
              label={t("open-file")}
              ref={fileButton}
              onPress={() => task.run(() => studyBoard.openFile(t("open-title")))}
            />
          </div>
          {task.outcome}
          <div class="actions">
            {!isStudying && state.view.bookmarks.hasSource && (
              <Button
                label={t("open-last")}
                onPress={() =>
                  task.run(() => studyBoard.openInPlaceOfSheet({ kind: "open-last-source" }))
                }
              />
            )}
            <Button label={t("set-up")} onPress={() => navigation.replace("set-up")} />
          </div>
        </div>
      </div>
    </PageFrame>
  );
}
