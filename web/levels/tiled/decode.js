// Decodes the gids of a tile layer, from any of the forms that Tiled saves.
import { typeError } from '../../lib/checks.js';

/** @import { TiledOptions } from '../types.js' */
/** @import { FlatLayer, PlacedChunk } from './layers.js' */

const GID_BYTES = 4;

/** @type {Map<string, CompressionFormat>} */
const STREAM_FORMATS = new Map([
  ['gzip', 'gzip'],
  ['zlib', 'deflate'],
]);

/** A browser unpacks all that it is given at once, which may be a thousand times as much. */
const SLICE_BYTES = 2 ** 14;

const SAVE_AS = "set the map's Tile Layer Format in Tiled to";

/**
 * @param {string} place
 * @param {string} reason
 */
function damageError(place, reason) {
  return new RangeError(`${place}: its data is damaged (${reason}); save the map again from Tiled`);
}

/**
 * @param {string} place
 * @param {string} compression
 */
function decoderError(place, compression) {
  const [cause, example, formats] = STREAM_FORMATS.has(compression)
    ? ['and this host has no DecompressionStream', 'decompressSync(bytes)` with the package fflate', 'CSV']
    : ['which gridhit does not read', 'decompress(bytes)` with the package fzstd', 'CSV, zlib or gzip'];
  const wayOut = `pass the option decompress, such as \`(bytes) => ${example}, or ${SAVE_AS} ${formats}`;
  return new RangeError(`${place}: its compression is ${compression}, ${cause}; ${wayOut}`);
}

/**
 * Unpacks with the host's decoder, and stops as soon as there is more than the layer has room for.
 * @param {Uint8Array<ArrayBuffer>} packed
 * @param {CompressionFormat} format
 * @param {number} room in bytes
 */
async function inflate(packed, format, room) {
  const { readable, writable } = new DecompressionStream(format);
  const [reader, writer] = [readable.getReader(), writable.getWriter()];

  // The reader is told of any fault too.
  const ignore = () => {};
  for (let at = 0; at < packed.length; at += SLICE_BYTES) {
    writer.write(packed.subarray(at, at + SLICE_BYTES)).catch(ignore);
  }
  writer.close().catch(ignore);

  const bytes = new Uint8Array(room);
  let length = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    if (length + piece.value.length > room) {
      await reader.cancel();
      throw new RangeError(`it unpacks to more than ${room} bytes`);
    }
    bytes.set(piece.value, length);
    length += piece.value.length;
  }
  return bytes.subarray(0, length);
}

/**
 * @param {Uint8Array<ArrayBuffer>} packed
 * @param {FlatLayer} layer
 * @param {number} room in bytes
 * @param {TiledOptions['decompress']} decompress
 */
async function unpack(packed, { data: { compression }, place }, room, decompress) {
  if (!compression || !packed.length) return packed;

  const format = STREAM_FORMATS.get(compression);
  if (format && typeof DecompressionStream !== 'undefined') {
    return inflate(packed, format, room).catch(({ message }) => {
      throw damageError(place, message || 'it does not unpack');
    });
  }

  if (!decompress) throw decoderError(place, compression);

  // A copy starts on a whole gid, and stays as it is if the decoder uses its buffer again.
  const result = await decompress(packed, /** @type {'zstd'} */ (compression));
  if (ArrayBuffer.isView(result)) return new Uint8Array(result.buffer, result.byteOffset, result.byteLength).slice();
  if (result?.byteLength >= 0) return new Uint8Array(result).slice();
  throw typeError(`the result of decompress for ${place}`, result, 'a Uint8Array or an ArrayBuffer');
}

/**
 * @param {string} text
 * @param {string} place
 */
function fromBase64(text, place) {
  if (typeof atob === 'undefined') {
    throw new RangeError(`${place}: its data is base64, and this host has no atob; ${SAVE_AS} CSV`);
  }
  try {
    const binary = atob(text);
    return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  } catch {
    throw damageError(place, 'it is not base64');
  }
}

/**
 * Reads one field at a time, since the strings of a large layer would not fit in memory together.
 * @param {string} text
 */
function fromCsv(text) {
  let count = text.trim() ? 1 : 0;
  for (let at = text.indexOf(','); at >= 0; at = text.indexOf(',', at + 1)) count++;

  let start = 0;
  return new Float64Array(count).map((_, at) => {
    const end = at + 1 < count ? text.indexOf(',', start) : text.length;
    const field = text.slice(start, end).trim();
    start = end + 1;
    return field ? Number(field) : NaN;
  });
}

/**
 * @param {ArrayLike<number>} gids
 * @param {PlacedChunk} chunk
 * @param {FlatLayer} layer
 */
function checked(gids, { width, height }, { data, place }) {
  // Tiled takes the cells after the last `<tile>` to be empty.
  const fits = data.encoding === 'xml' ? gids.length <= width * height : gids.length === width * height;
  if (!fits) throw damageError(place, `it has ${gids.length} cells, and not ${width} × ${height}`);

  for (let at = 0; at < gids.length; at++) {
    if (typeof gids[at] !== 'number' || gids[at] >>> 0 !== gids[at]) {
      throw damageError(place, `the gid in column ${at % width} of row ${Math.floor(at / width)} is ${gids[at]}`);
    }
  }
  return gids;
}

/**
 * The gids of a chunk, row by row, with their flip bits.
 * @param {PlacedChunk} chunk
 * @param {FlatLayer} layer
 * @param {TiledOptions['decompress']} decompress
 * @returns {Promise<ArrayLike<number>>}
 */
export async function readGids(chunk, layer, decompress) {
  const { data, width, height } = chunk;
  if (typeof data !== 'string') return checked(data ?? [], chunk, layer);
  if (layer.data.encoding === 'csv') return new Uint32Array(checked(fromCsv(data), chunk, layer));

  const { buffer, length } = await unpack(fromBase64(data, layer.place), layer, width * height * GID_BYTES, decompress);
  if (length % GID_BYTES) throw damageError(layer.place, `it has ${length} bytes, and a cell takes ${GID_BYTES}`);

  // Tiled's bytes are little-endian, as is every host that runs the kernel.
  return checked(new Uint32Array(buffer, 0, length / GID_BYTES), chunk, layer);
}
