/** The words of the notebook's rows. The search looks through the same ones. */

import type { Caption, NotebookRow } from "../core/bindings";
import type { Translate } from "../i18n/messages";
import { movesPlayed } from "../i18n/moves";
import { dateWriter } from "../kit/dates";

export type CaptionWriter = (caption: Caption) => string;

export function captionWriter(t: Translate, language: string): CaptionWriter {
  const dateOf = dateWriter(language);
  const timeOf = dateWriter(language, { dateStyle: "short", timeStyle: "short" });
  return (caption) => {
    switch (caption.kind) {
      case "untitled":
        return t(caption.isAnalysis ? "notebook-analysis" : "notebook-game");
      case "unnamed":
        return t(`side-${caption.side}`);
      case "variant":
        return t(`variant-${caption.variant}-short`);
      case "result":
        return t("result", { winner: caption.winner ?? "nobody" });
      case "length":
        return t("history-turns", { count: movesPlayed(caption, caption.turns) });
      case "saved":
        return dateOf(caption.time);
      case "version":
        return t(caption.isRestored ? "notebook-version-restored" : "notebook-version", {
          time: timeOf(caption.time),
        });
      case "unreadable":
        return t("notebook-unreadable");
    }
  };
}

/** A row's three lines: what it is called, what it is, and when it is from. */
export function linesOf(write: CaptionWriter, row: NotebookRow): [string, string, string] {
  const { name, white, black, date } = row.details;
  const words = (...kinds: Caption["kind"][]): string | undefined =>
    row.captions.filter(({ kind }) => kinds.includes(kind)).map(write)[0];
  const players =
    (white ?? black) && [white, black].map((one) => one ?? words("unnamed")).join(" – ");
  const joined = (...parts: (string | null | undefined)[]): string =>
    parts.filter(Boolean).join(" · ");
  return [
    name ?? players ?? words("untitled", "unreadable") ?? "",
    joined(name && players, words("variant"), words("result", "length")),
    words("version") ?? joined(date ?? words("saved"), row.excerpt),
  ];
}
