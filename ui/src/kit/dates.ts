/** Gives the function that writes a time as its day, and its hour if asked. A time past all dates gets no words. */
export function dateWriter(language: string, timeStyle?: "short"): (time: number) => string {
  const format = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle });
  return (time) => (Number.isNaN(new Date(time).getTime()) ? "" : format.format(time));
}
