/** How a long list stands in the room that it has, and which of its games are near the view. */

/** Large text is given less than its due, and no row is lower than its board needs. */
const ROW_REMS = { usual: 5.25, large: 3.5 };
const LEAST_ROW_PIXELS = 84;
const LEAST_ROW_WIDTH_REMS = 18;
const LEAST_TILE_WIDTH_REMS = 13.5;
/** A tile is as high as it is wide, and this much more for its words. */
const TILE_WORDS_REMS = 4.25;
const LEAST_TILES_ACROSS = 3;
const LEAST_HEIGHT_FOR_TILES_REMS = 28;

export interface Layout {
  /** Each game's words are under its board, and not beside it. */
  hasTiles: boolean;
  columns: number;
  /** In pixels, from the top of one line of games to the top of the next. */
  pitch: number;
  linesInView: number;
}

export interface Range {
  skip: number;
  count: number;
}

export function layoutIn(width: number, height: number, rem: number, isLargeText: boolean): Layout {
  const across = (rems: number): number => Math.max(1, Math.floor(width / (rems * rem)));
  const hasTiles =
    across(LEAST_TILE_WIDTH_REMS) >= LEAST_TILES_ACROSS &&
    height >= LEAST_HEIGHT_FOR_TILES_REMS * rem;
  const columns = across(hasTiles ? LEAST_TILE_WIDTH_REMS : LEAST_ROW_WIDTH_REMS);
  const row = Math.max(LEAST_ROW_PIXELS, ROW_REMS[isLargeText ? "large" : "usual"] * rem);
  const pitch = Math.round(hasTiles ? width / columns + TILE_WORDS_REMS * rem : row);
  return { hasTiles, columns, pitch, linesInView: Math.ceil(height / pitch) };
}

/** It moves by half a screen, and keeps as much to spare on each side. More would slow its opening. */
export function rangeAt({ columns, pitch, linesInView }: Layout, scrolled: number): Range {
  const step = Math.max(1, Math.ceil(linesInView / 2));
  const firstLine = Math.max(0, Math.floor(scrolled / pitch / step) - 1) * step;
  return { skip: firstLine * columns, count: (linesInView + 3 * step) * columns };
}
