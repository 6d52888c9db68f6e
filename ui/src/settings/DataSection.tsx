import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useApp, useTranslate } from "../kit/context";
import { Button } from "../kit/sheet/controls";
import { useRestoring } from "./restoring";

/** Exports all the player's data to one file, and restores such a file. */
export function DataSection(): VNode {
  const t = useTranslate();
  const { savedData } = useApp();
  const restoreButton = useRef<HTMLButtonElement | null>(null);
  const restoring = useRestoring(() => restoreButton.current?.focus());

  async function exportAll(): Promise<string> {
    const isSaved = await savedData.exportAll(t("data-export"));
    return isSaved ? t("saved") : "";
  }

  return (
    <section class="card">
      <h2>{t("data")}</h2>
      <p class="hint">{t("data-about")}</p>
      <div class="actions">
        <Button label={t("data-export")} onPress={() => restoring.run(exportAll)} />
        <Button label={t("data-restore")} ref={restoreButton} onPress={restoring.restoreFile} />
      </div>
      {restoring.outcome}
    </section>
  );
}
