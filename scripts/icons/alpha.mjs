import { PNG } from "pngjs";

const RGB = 2;

/**
 * Drops the alpha channel of an opaque picture, which Tauri always writes.
 * @param {Buffer} png
 */
export function withoutAlpha(png) {
  return PNG.sync.write(PNG.sync.read(png), { colorType: RGB });
}
