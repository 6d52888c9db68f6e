import "./notebook.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Thumbnail } from "../board/Thumbnail";
import type { NotebookPage } from "../core/bindings";
import { useApp, useTranslate } from "../kit/context";
import { Icon } from "../kit/Icon";
import { Empty } from "../kit/list/Empty";
import { ListRow, LongList, ROWS_FETCHED } from "../kit/list/LongList";
import { Button } from "../kit/sheet/controls";
import { PageFrame } from "../kit/sheet/PageFrame";
import { useTask } from "../kit/sheet/task";
import { useOnShown } from "../kit/standing";
import { useVariants } from "../kit/variants";
import type { State } from "../state/store";
import { captionWriter, linesOf } from "./captions";

export function Notebook({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { core, savedData, studyBoard, navigation } = useApp();
  const variants = useVariants(state);
  const reading = useTask();
  const task = useTask();
  const [search, setSearch] = useState("");
  const [skip, setSkip] = useState(0);
  const [changes, setChanges] = useState(0);
  const [page, setPage] = useState<NotebookPage & { skip: number }>();

  const write = captionWriter(t, state.settings.spokenLanguage);

  useOnShown(() => {
    let wanted = true;
    reading.run(async () => {
      const found = await savedData.notebook(search, write, skip, ROWS_FETCHED);
      if (wanted) setPage({ ...found, skip });
    });
    return () => {
      wanted = false;
    };
  }, [search, skip, changes]);

  const change = (send: () => Promise<unknown>, said: string): void =>
    task.run(async () => {
      await send();
      setChanges((count) => count + 1);
      return said;
    });
  const saveAll = async (): Promise<string | false> =>
    (await core.saveFile("notebook", t("notebook"))) && t("saved");
  const count = page?.matching ?? 0;
  const footer = page?.canRestore && (
    <Button
      label={t("undo-delete")}
      onPress={() => change(core.restoreToNotebook, t("notebook-restored"))}
    />
  );

  return (
    <PageFrame title={t("notebook")} footer={footer}>
      <input
        type="search"
        hidden={!page?.kept}
        aria-label={t("notebook-search")}
        placeholder={t("notebook-search")}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {reading.outcome}
      {task.outcome}
      <div class="history-count notebook-count" hidden={count === 0}>
        <p class="hint" aria-live="polite">
          {t("history-count", { count })}
        </p>
        <button type="button" onClick={() => task.run(saveAll)}>
          {t("notebook-save-all")}
        </button>
      </div>
      {page?.matching === 0 && (
        <Empty
          icon="pencil"
          text={t("notebook-none")}
          start={{ label: t("open-title"), onPress: () => navigation.open("transfer") }}
          onShowAll={page.kept > 0 ? () => setSearch("") : undefined}
        />
      )}
      <LongList count={count} onScrollTo={setSkip}>
        {page?.rows.map((row, index) => {
          const played = row.captions.find((caption) => caption.kind === "variant")?.variant;
          const board = variants.find(({ variant }) => variant === played)?.board;
          const [title, what, when] = linesOf(write, row);
          const open = (): Promise<void> => studyBoard.open({ kind: "open-kept", id: row.id });
          return (
            <ListRow key={row.id} index={page.skip + index} count={count}>
              <button type="button" onClick={() => task.run(open)}>
                {board && <Thumbnail board={board} men={row.men} />}
                <span>
                  <b>{title}</b> <span class="hint">{what}</span> <span class="hint">{when}</span>
                </span>
              </button>
              <button
                type="button"
                aria-label={t("history-delete", { game: `${title}, ${what}` })}
                onClick={() => change(() => core.deleteFromNotebook(row.id), t("notebook-deleted"))}
              >
                <Icon name="bin" />
              </button>
            </ListRow>
          );
        })}
      </LongList>
    </PageFrame>
  );
}
