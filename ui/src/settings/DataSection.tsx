import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useApp, useTranslate } from "../kit/context";
import { Button } from "../kit/sheet/controls";
import { useTask } from "../kit/sheet/task";

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** Exports all the player's data to one file, and restores such a file. */
export function DataSection(): VNode {
  const t = useTranslate();
  const { savedData } = useApp();
  const task = useTask();
  const restoreButton = useRef<HTMLButtonElement | null>(null);
  const isDamaged = task.refused?.kind === "backup" && task.refused.cause === "damaged";

  async function exportAll(): Promise<string> {
    const isSaved = await savedData.exportAll(t("data-export"));
    return isSaved ? t("saved") : "";
  }

  async function restore(): Promise<string> {
    const restored = await savedData.restore(t("data-restore"));
    return restored ? t("data-restored", { count: restored.added }) : "";
  }

  function restoreSoundPart(): void {
    // The pressed button goes, and would take the keyboard's place with it.
    restoreButton.current?.focus();
    task.run(
      async () => {
        const { added, lost } = await savedData.restoreSoundPart();
        return `${t("data-part-added", { count: added })} ${t("data-part-lost", { count: lost })}`;
      },
      ({ kind }) => (kind === "not-found" ? t("data-part-none") : null),
    );
  }

  return (
    <section>
      <h3>{t("data")}</h3>
      <p class="hint">{t("data-about")}</p>
      <div class="actions">
        <Button label={t("data-export")} onPress={() => task.run(exportAll)} />
        <Button label={t("data-restore")} ref={restoreButton} onPress={() => task.run(restore)} />
      </div>
      {task.outcome}
      {isDamaged && (
        <div class="actions" ref={bringIntoView}>
          <Button label={t("data-restore-part")} kind="primary" onPress={restoreSoundPart} />
        </div>
      )}
    </section>
  );
}
