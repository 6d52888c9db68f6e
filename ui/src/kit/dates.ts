/** Gives the function that writes a time, by default as its day. One past all dates gets no words. */
export function dateWriter(
  language: string,
  style: Intl.DateTimeFormatOptions = { dateStyle: "medium" },
): (time: number) => string {
  const format = new Intl.DateTimeFormat(language, style);
  return (time) => (Number.isNaN(new Date(time).getTime()) ? "" : format.format(time));
}
