/** The words of the notebook's rows. The search looks through the same ones. */

import type { Caption, NotebookRow, Side } from "../core/bindings";
import type { Translate } from "../i18n/messages";
import { movesPlayed } from "../i18n/moves";
import { levelText } from "../i18n/wording";
import { dateWriter } from "../kit/dates";
import { asName, dotted } from "../kit/list/names";

export type CaptionWriter = (caption: Caption) => string;

export function captionWriter(t: Translate, language: string): CaptionWriter {
  const dateOf = dateWriter(language);
  const monthOf = dateWriter(language, { year: "numeric", month: "short" });
  const timeOf = dateWriter(language, { dateStyle: "medium", timeStyle: "short" });
  return (caption) => {
    switch (caption.kind) {
      case "untitled":
        return t(caption.isAnalysis ? "notebook-analysis" : "notebook-game");
      case "unnamed":
        return t(`side-${caption.side}`);
      case "you":
        return t("player-name", { who: "you" });
      case "computer":
        return levelText(t, caption.level);
      case "variant":
        return t(`variant-${caption.variant}-short`);
      case "result":
        return t("result", { winner: caption.winner ?? "nobody" });
      case "own-result":
        return t(`ending-${caption.value}`);
      case "length":
        return t("history-turns", { count: movesPlayed(caption, caption.turns) });
      case "dated": {
        const { year, month, day } = caption;
        if (!month) return `${year}`;
        const noon = (date: number): Date => new Date(year, month - 1, date, 12);
        // A day that its month lacks would run on into the next.
        const isDay = day && noon(day).getDate() === day;
        return isDay ? dateOf(noon(day).getTime()) : monthOf(noon(1).getTime());
      }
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

/** A row's three lines, with their names marked: what it is called, what it is, and when it is from. */
export function linesOf(write: CaptionWriter, row: NotebookRow): [string, string, string] {
  const { name, white, black, date } = row.details;
  const words = (...kinds: Caption["kind"][]): string | undefined =>
    row.captions.filter(({ kind }) => kinds.includes(kind)).map(write)[0];
  function player(side: Side): string {
    const known = row.captions.find((caption) => "side" in caption && caption.side === side);
    return asName(known ? write(known) : (row.details[side] ?? ""));
  }
  const players = (white ?? black) && `${player("white")} – ${player("black")}`;
  const course = words("result", "own-result", "length");
  const when = words("dated", "saved") ?? (date && asName(date));
  // Beside the players there is no room for the variant, which then goes with the date.
  const isCrowded = Boolean(name && players);
  return [
    (name ? asName(name) : players) ?? words("untitled", "unreadable") ?? "",
    dotted(isCrowded ? players : words("variant"), course),
    words("version") ??
      dotted(when, isCrowded && asName(words("variant") ?? ""), row.excerpt && asName(row.excerpt)),
  ];
}
