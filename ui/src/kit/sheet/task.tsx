import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../core/bindings";
import { asRefusal } from "../../core/refusal";
import { refusalText } from "../../i18n/wording";
import { useTranslate } from "../context";

export interface Task {
  /**
   * `work` may give words to show once it is done. A refusal is shown in their place, in its
   * usual words unless `explain` has better ones.
   */
  run(work: () => Promise<unknown>, explain?: (refusal: Refusal) => string | null): void;
  /** Why the latest work failed, if it did. */
  refused: Refusal | null;
  outcome: VNode;
}

interface Said {
  text: string;
  refused: Refusal | null;
}

const NOTHING_SAID: Said = { text: "", refused: null };

/** Runs a sheet's commands, and tells the player in that sheet how they went. */
export function useTask(): Task {
  const t = useTranslate();
  const [said, setSaid] = useState(NOTHING_SAID);

  const run: Task["run"] = (work, explain) => {
    setSaid(NOTHING_SAID);
    work().then(
      (words) => {
        // Work that has nothing to say must not wipe out what later work has said.
        if (typeof words === "string") setSaid({ text: words, refused: null });
      },
      (error: unknown) => {
        const refused = asRefusal(error);
        setSaid({ text: explain?.(refused) ?? refusalText(t, refused), refused });
      },
    );
  };

  function bringIntoView(line: HTMLElement | null): void {
    if (said.text) line?.scrollIntoView({ block: "nearest" });
  }

  const outcome = (
    <p class={said.refused ? "outcome problem" : "outcome"} aria-live="polite" ref={bringIntoView}>
      {said.text}
    </p>
  );
  return { run, refused: said.refused, outcome };
}
