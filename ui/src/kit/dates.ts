/** Gives the function that writes a time, by default as its day. One past all dates gets no words. */
export function dateWriter(
  language: string,
  style: Intl.DateTimeFormatOptions = { dateStyle: "medium" },
): (time: number) => string {
  const format = new Intl.DateTimeFormat(language, style);
  return (time) => (Number.isNaN(new Date(time).getTime()) ? "" : format.format(time));
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** Like `dateWriter`, but with the words for today and yesterday. */
export function dayWriter(language: string): (time: number) => string {
  const midnightOf = (time: number): number => new Date(time).setHours(0, 0, 0, 0);
  const relative = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  return (time) => {
    const days = Math.round((midnightOf(time) - midnightOf(Date.now())) / DAY_MS);
    return days === 0 || days === -1 ? relative.format(days, "day") : dateWriter(language)(time);
  };
}
