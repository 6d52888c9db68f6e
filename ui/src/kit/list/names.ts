/** Marks the names in a line of words, so that they can be cut short while the rest stays whole. */

const MARK = "\u0000";

export function asName(text: string): string {
  return MARK + text.split(MARK).join("") + MARK;
}

/** The names are at the odd places. */
export function partsOf(line: string): string[] {
  return line.split(MARK);
}

export function unmarked(line: string): string {
  return partsOf(line).join("");
}

export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
