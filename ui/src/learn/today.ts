/** What is said of today's puzzle, on its card, on its board and to a friend. */

import type { DayResult, DayView } from "../core/bindings";
import type { Translate } from "../i18n/messages";
import { dateWriter } from "../kit/dates";
import { TODAY } from "../state/friends/links";

const DAY_MS = 86_400_000;

export function dateText({ date }: DayView, language: string): string {
  return dateWriter(language, { dateStyle: "long", timeZone: "UTC" })(date);
}

/** The seven days that end with this one, each with its weekday's letter. */
export function weekOf(day: DayView, language: string): { letter: string; isSolved: boolean }[] {
  const letterOf = dateWriter(language, { weekday: "narrow", timeZone: "UTC" });
  return day.week.map((isSolved, index) => ({
    letter: letterOf(day.date - (day.week.length - 1 - index) * DAY_MS),
    isSolved,
  }));
}

/** How a day was solved. */
export function resultText(t: Translate, { shown, tries }: DayResult): string {
  return shown ? t("daily-shown") : t("daily-solved", { count: tries });
}

export function runText(t: Translate, { run }: DayView): string {
  return t("daily-run", { count: run });
}

/** It names no move, point or theme, so that it gives nothing away. */
export function textToShare(t: Translate, day: DayView, language: string, address: string): string {
  const week = day.week.map((isSolved) => (isSolved ? "🟢" : "⚪")).join("");
  return [
    t("daily-heading", { date: dateText(day, language) }),
    resultText(t, day.result),
    `${week} ${runText(t, day)}`,
    address + TODAY,
  ].join("\n");
}
