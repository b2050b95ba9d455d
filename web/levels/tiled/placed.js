// Goes through the pieces of a map's cells and objects, in the file's order.
import { within } from '../checks.js';
import { readGids } from './decode.js';
import { copyOf } from './labels.js';
import { cellPieces, objectPieces } from './pieces.js';
import { GID_BITS } from './tiles.js';

/** @import { TiledOptions, TiledSource } from '../types.js' */
/** @import { FlatLayer } from './layers.js' */
/** @import { Piece, Setting } from './pieces.js' */

/**
 * A cell or an object.
 * @typedef {object} Placed
 * @property {FlatLayer} layer
 * @property {Piece[]} pieces
 * @property {number} x The point that its pieces are measured from.
 * @property {number} y
 * @property {number} [gid]
 * @property {number} [tileX]
 * @property {number} [tileY]
 * @property {number} [id]
 * @property {string} [name]
 */

/** @typedef {(visit: (placed: Placed) => void) => void} Walk */

/** @param {Pick<Placed, 'layer' | 'id' | 'tileX' | 'tileY'>} placed */
export function placeOf({ layer, id, tileX, tileY }) {
  return `${layer.place}, ${tileX === undefined ? `object ${id ?? 'with no id'}` : `cell (${tileX}, ${tileY})`}`;
}

/**
 * @param {Placed} placed
 * @param {Piece} piece
 * @returns {TiledSource}
 */
export function sourceOf({ layer: { name: layer }, gid, tileX, tileY, id, name }, { shape, labels }) {
  const { type } = labels;
  const properties = copyOf(labels.properties);
  if (tileX !== undefined) return { layer, shape, properties, type, name: '', gid, tileX, tileY };
  return { layer, shape, properties, type, id, name: name ?? '', ...(gid ? { gid } : {}) };
}

/**
 * @param {FlatLayer} layer
 * @param {ArrayLike<number>[]} gidsByChunk
 * @param {Setting} setting
 * @returns {Walk}
 */
function cellWalk(layer, gidsByChunk, setting) {
  /** @type {Map<number, Piece[]>} */
  const known = new Map();
  /**
   * @param {number} flipped
   * @param {number} tileX
   * @param {number} tileY
   */
  function learn(flipped, tileX, tileY) {
    const pieces = within(placeOf({ layer, tileX, tileY }), () => cellPieces(flipped, layer.labels, setting));
    known.set(flipped, pieces);
    return pieces;
  }

  return (visit) =>
    layer.chunks.forEach((chunk, index) => {
      const gids = gidsByChunk[index];
      for (let at = 0; at < gids.length; at++) {
        const gid = gids[at] & GID_BITS;
        if (!gid) continue;

        const tileX = chunk.x + (at % chunk.width);
        const tileY = chunk.y + Math.floor(at / chunk.width);
        const pieces = known.get(gids[at]) ?? learn(gids[at], tileX, tileY);
        const [x, y] = setting.grid.originOf(layer.column + tileX, layer.row + tileY);
        visit({ layer, pieces, x: layer.x + x, y: layer.y + y, gid, tileX, tileY });
      }
    });
}

/**
 * @param {FlatLayer} layer
 * @param {Setting} setting
 * @returns {Walk}
 */
function objectWalk(layer, setting) {
  const objects = layer.objects.map((object) => {
    const placed = { layer, x: layer.x, y: layer.y, id: object.id };
    return { ...placed, ...within(placeOf(placed), () => objectPieces(object, layer.labels, setting)) };
  });
  return (visit) => objects.forEach(visit);
}

/**
 * Decodes every layer, and returns a walk that may be taken several times.
 * @param {FlatLayer[]} layers
 * @param {Setting} setting
 * @param {TiledOptions['decompress']} decompress
 * @returns {Promise<Walk>}
 */
export async function walkOf(layers, setting, decompress) {
  /** @type {Walk[]} */
  const walks = [];
  for (const layer of layers) {
    const gidsByChunk = [];
    for (const chunk of layer.chunks) gidsByChunk.push(await readGids(chunk, layer, decompress));
    walks.push(cellWalk(layer, gidsByChunk, setting), objectWalk(layer, setting));
  }
  return (visit) => walks.forEach((walk) => walk(visit));
}
