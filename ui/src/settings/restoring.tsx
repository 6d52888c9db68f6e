import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Refusal, Restored } from "../core/bindings";
import { useApp, useTranslate } from "../kit/context";
import { Button } from "../kit/sheet/controls";
import { useTask } from "../kit/sheet/task";
import { restoredText } from "./restoredText";

export interface Restoring {
  /** Runs a command that may open a file of Merels data, or any other beside it. */
  run(work: () => Promise<unknown>): void;
  restoreFile(): void;
  /** How it went, with a button for whatever can be restored next. */
  outcome: VNode;
}

function offerAfter(refused: Refusal | null): string | null {
  if (refused?.kind === "is-backup") return "data-restore-it";
  return refused?.kind === "backup" && refused.cause === "damaged" ? "data-restore-part" : null;
}

/** `onOfferTaken` is to move the focus, since the pressed button goes. */
export function useRestoring(onOfferTaken: () => void): Restoring {
  const t = useTranslate();
  const { savedData } = useApp();
  const task = useTask();
  const [deleted, setDeleted] = useState(0);
  const { refused } = task;

  const run: typeof task.run = (work, explain) => {
    setDeleted(0);
    task.run(work, explain);
  };

  function report(restored: Restored | null): string {
    setDeleted(restored?.deleted ?? 0);
    return restored ? restoredText(t, restored) : "";
  }

  const restoreFile = (): void => run(() => savedData.restore(t("data-restore")).then(report));

  function takeOffer(): void {
    onOfferTaken();
    // An export that was too large to open as a record has yet to be read.
    if (refused?.kind === "is-backup" && !refused.cause.isOnOffer) restoreFile();
    else run(() => savedData.restoreOffered().then(report), explainMissingOffer);
  }

  function explainMissingOffer({ kind }: Refusal): string | null {
    return kind === "not-found" ? t("data-part-none") : null;
  }

  const offer = deleted > 0 ? "data-bring-back" : offerAfter(refused);
  // The words above it scroll into view each time that they are drawn, so this does too.
  const bringIntoView = (row: HTMLElement | null): void => {
    row?.scrollIntoView({ block: "nearest" });
  };
  const outcome = (
    <>
      {task.outcome}
      {offer && (
        <div class="actions" ref={bringIntoView}>
          <Button
            label={t(offer, { count: deleted })}
            {...(refused && { kind: "primary" })}
            onPress={takeOffer}
          />
        </div>
      )}
    </>
  );
  return { run, restoreFile, outcome };
}
