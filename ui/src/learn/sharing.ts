import { useState } from "preact/hooks";
import type { DayView } from "../core/bindings";
import { copy } from "../device/clipboard";
import { offerToShare } from "../friends/sending";
import { useApp } from "../kit/context";
import { textToShare } from "./today";

interface Sharing {
  share(): Promise<void>;
  /** What became of the result, unless a share sheet has shown that. */
  outcome: string;
}

/** Sends a day's result by the system's share sheet, or else by the clipboard. */
export function useSharing(day: DayView | null | undefined): Sharing {
  const { translator, surroundings } = useApp();
  const { t } = translator;
  const [said, setSaid] = useState<{ date: number; id: string }>();

  async function share(): Promise<void> {
    if (!day) return;
    const text = textToShare(t, day, translator.language(), surroundings.linkAddress);
    if ((await offerToShare({ text })) !== "unavailable") return;
    const id = await copy(text).then(
      () => "daily-copied",
      () => "daily-not-copied",
    );
    setSaid({ date: day.date, id });
  }

  return { share, outcome: said && said.date === day?.date ? t(said.id) : "" };
}
