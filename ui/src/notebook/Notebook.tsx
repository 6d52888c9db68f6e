import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { NotebookPage } from "../core/bindings";
import { useApp, useTranslate } from "../kit/context";
import { Empty, Loading, NoMatch } from "../kit/list/Empty";
import { Count, GamesFrame } from "../kit/list/GamesFrame";
import { Line } from "../kit/list/Line";
import { ListBoard } from "../kit/list/ListBoard";
import { ListRow, LongList } from "../kit/list/LongList";
import type { Range } from "../kit/list/layout";
import { unmarked } from "../kit/list/names";
import { Button } from "../kit/sheet/controls";
import { useTask } from "../kit/sheet/task";
import { useOnShown } from "../kit/standing";
import { boardOf, useVariants } from "../kit/variants";
import type { State } from "../state/store";
import { captionWriter, linesOf } from "./captions";

export function Notebook({ state }: { state: State }): VNode {
  const t = useTranslate();
  const { core, savedData, studyBoard } = useApp();
  const variants = useVariants(state);
  const reading = useTask();
  const task = useTask();
  const [search, setSearch] = useState<string>();
  const [range, setRange] = useState<Range>();
  const [changes, setChanges] = useState(0);
  const [page, setPage] = useState<NotebookPage & { skip: number }>();
  const write = captionWriter(t, state.settings.spokenLanguage);

  useOnShown(() => {
    if (!range) return;
    let wanted = true;
    reading.run(async () => {
      const found = await savedData.notebook(search ?? "", write, range.skip, range.count);
      if (wanted) setPage({ ...found, skip: range.skip });
    });
    return () => {
      wanted = false;
    };
  }, [search, range?.skip, range?.count, changes, state.view.revision]);

  const change = (send: () => Promise<unknown>, said: string): void =>
    task.run(async () => {
      await send();
      setChanges((count) => count + 1);
      return said;
    });
  const saveAll = async (): Promise<string | false> =>
    (await core.saveFile("notebook", t("notebook"))) && t("saved");
  const analyse = (): Promise<void> =>
    studyBoard.open({ kind: "open-analysis", rules: state.view.game.setup.rules });
  const { kept = 0, matching = 0 } = page ?? {};
  const footer = page?.canRestore && (
    <Button
      label={t("undo-delete")}
      onPress={() => change(core.restoreToNotebook, t("notebook-restored"))}
    />
  );

  return (
    <GamesFrame state={state} tab="notebook" footer={footer}>
      <div class="list-controls" hidden={kept === 0}>
        <input
          type="search"
          // Once it has been used it stays, since it may have the focus.
          hidden={kept < 2 && search === undefined}
          aria-label={t("notebook-search")}
          placeholder={t("notebook-search")}
          value={search ?? ""}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <Count
          count={matching}
          action={t("notebook-save-all")}
          onAction={() => task.run(saveAll)}
        />
      </div>
      {reading.outcome}
      {task.outcome}
      {!page && !reading.refused && <Loading />}
      {page?.kept === 0 && (
        <Empty
          board={boardOf(variants, "nine")}
          icon="pencil"
          title={t("notebook-none-title")}
          text={t("notebook-none")}
          action={t("notebook-begin")}
          onAction={() => task.run(analyse)}
        />
      )}
      {matching === 0 && kept > 0 && <NoMatch onShowAll={() => setSearch("")} />}
      <LongList count={matching} skip={page?.skip ?? 0} onRange={setRange}>
        {page?.rows.map((row, index) => {
          const played = row.captions.find((caption) => caption.kind === "variant")?.variant;
          const board = boardOf(variants, played);
          const [title, what, when] = linesOf(write, row);
          const remove = (): Promise<unknown> => core.deleteFromNotebook(row.id);
          return (
            <ListRow
              key={row.id}
              index={page.skip + index}
              count={matching}
              name={unmarked(`${title}, ${what}`)}
              onOpen={() => task.run(() => studyBoard.open({ kind: "open-kept", id: row.id }))}
              onDelete={() => change(remove, t("notebook-deleted"))}
            >
              <ListBoard board={board} men={row.men} traces={row.traces} />
              <span>
                <b>
                  <Line text={title} />
                </b>{" "}
                <span class="hint">
                  <Line text={what} />
                </span>{" "}
                <span class="hint">
                  <Line text={when} />
                </span>
              </span>
            </ListRow>
          );
        })}
      </LongList>
    </GamesFrame>
  );
}
