import { crc32, deflateSync, inflateSync } from "node:zlib";

const SIGNATURE_BYTES = 8;
const [RGB, RGBA] = [2, 6];

/**
 * @param {Buffer} png
 * @returns {Generator<{ type: string, data: Buffer }>}
 */
function* chunksOf(png) {
  for (let start = SIGNATURE_BYTES; start < png.length; ) {
    const end = start + 8 + png.readUInt32BE(start);
    yield {
      type: png.toString("latin1", start + 4, start + 8),
      data: png.subarray(start + 8, end),
    };
    start = end + 4;
  }
}

/**
 * @param {string} type
 * @param {Uint8Array} data
 */
function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/**
 * Drops the alpha channel of an opaque picture, which Tauri always writes.
 * @param {Buffer} png
 */
export function withoutAlpha(png) {
  const chunks = [...chunksOf(png)];
  const header = Buffer.from(chunks[0]?.data ?? []);
  const [depth, colours, , , interlaced] = header.subarray(8);
  if (depth !== 8 || colours !== RGBA || interlaced) throw new Error("Not a plain RGBA picture.");
  header[9] = RGB;

  const packed = chunks.filter(({ type }) => type === "IDAT").map(({ data }) => data);
  const rowBytes = 1 + 4 * header.readUInt32BE(0);
  // A row's first byte names its filter. Filters treat each channel apart, so they still hold.
  const rows = inflateSync(Buffer.concat(packed)).filter((_, index) => {
    const column = index % rowBytes;
    return column === 0 || column % 4 !== 0;
  });
  return Buffer.concat([
    png.subarray(0, SIGNATURE_BYTES),
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(rows)),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
