// Decodes the gids of a tile layer, from any of the forms that Tiled saves.
import { wholeNumber } from '../../lib/checks.js';
import { MAX_LAYER_BYTES, listOf } from '../checks.js';

/** @import { Chunk, Layer } from './format.js' */

const GID_BYTES = 4;

/** @type {Map<string, CompressionFormat>} */
const FORMATS = new Map([
  ['gzip', 'gzip'],
  ['zlib', 'deflate'],
]);

/**
 * A layer's chunks, and how many cells they hold. A finite layer is one chunk.
 * @param {Layer} layer
 */
export function chunksOf(layer) {
  const given = layer.chunks ? listOf('chunks', layer.chunks) : [{ ...layer, x: 0, y: 0 }];
  const chunks = given.map(({ x = 0, y = 0, width, height, data }) => ({
    x: wholeNumber('x', x, -(2 ** 31), 2 ** 31),
    y: wholeNumber('y', y, -(2 ** 31), 2 ** 31),
    width: wholeNumber('width', width, 0, 2 ** 31),
    height: wholeNumber('height', height, 0, 2 ** 31),
    data,
  }));

  const cells = chunks.reduce((sum, { width, height }) => sum + width * height, 0);
  const most = MAX_LAYER_BYTES / GID_BYTES;
  if (cells > most) throw new RangeError(`it has ${cells} cells, and the limit is ${most}; split the map`);
  return { chunks, cells };
}

/**
 * Stops as soon as there is more than the layer has room for.
 * @param {Uint8Array<ArrayBuffer>} packed
 * @param {CompressionFormat} format
 * @param {number} room in bytes
 */
async function decompress(packed, format, room) {
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream(format)).getReader();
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
 * @param {string} text
 * @param {CompressionFormat | undefined} format
 * @param {number} cells
 */
async function fromBase64(text, format, cells) {
  const binary = atob(text);
  const packed = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  const bytes = format && packed.length ? await decompress(packed, format, cells * GID_BYTES) : packed;
  if (bytes.length % GID_BYTES) throw new RangeError(`it has ${bytes.length} bytes, and a cell takes ${GID_BYTES}`);

  // Tiled's bytes are little-endian, as is every host that runs the kernel.
  return new Uint32Array(bytes.buffer, 0, bytes.length / GID_BYTES);
}

/** @param {string} text */
function fromCsv(text) {
  return text.trim() ? text.split(',').map((field) => (field.trim() ? Number(field) : NaN)) : [];
}

/**
 * The gids of a chunk, row by row, with their flip bits.
 * @param {Chunk} chunk
 * @param {Layer} layer
 * @param {string} place
 * @returns {Promise<ArrayLike<number>>}
 */
export async function readGids({ width, height, data = [] }, { encoding, compression }, place) {
  const isBase64 = typeof data === 'string' && encoding !== 'csv';
  const format = FORMATS.get(compression ?? '');
  if (isBase64 && compression && !format) {
    const wayOut = "set the map's Tile Layer Format to CSV, zlib or gzip";
    throw new RangeError(`${place}: its compression is ${compression}, which gridhit does not read; ${wayOut}`);
  }

  const cells = width * height;
  try {
    const gids = typeof data !== 'string' ? data : isBase64 ? await fromBase64(data, format, cells) : fromCsv(data);
    if (gids.length !== cells) throw new RangeError(`it has ${gids.length} cells, and not ${width} × ${height}`);

    for (let at = 0; at < cells; at++) {
      if (typeof gids[at] !== 'number' || gids[at] >>> 0 !== gids[at]) {
        throw new RangeError(`the gid in column ${at % width} of row ${Math.floor(at / width)} is ${gids[at]}`);
      }
    }
    return gids;
  } catch (error) {
    // A host that lacks a decoder says so itself.
    if (error instanceof ReferenceError) throw error;
    const reason = /** @type {Error} */ (error).message || 'it does not unpack';
    throw new RangeError(`${place}: its data is damaged (${reason}); save the map again from Tiled`);
  }
}
