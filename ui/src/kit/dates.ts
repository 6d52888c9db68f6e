/** Gives the function that writes a time as its day. A time past all dates gets no words. */
export function dateWriter(language: string): (time: number) => string {
  const format = new Intl.DateTimeFormat(language, { dateStyle: "medium" });
  return (time) => (Number.isNaN(new Date(time).getTime()) ? "" : format.format(time));
}
