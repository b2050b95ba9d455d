// Flattens a map's groups into a list of layers, and refuses a map that is too large before any is decoded.
import { wholeNumber } from '../../lib/checks.js';
import { MAX_CELLS, MAX_LAYER_CELLS, checkNesting, finite, listOf, within } from '../checks.js';
import { NO_LABELS, inherit, labelsOf } from './labels.js';

/** @import { Chunk, Layer, MapData, MapObject } from './format.js' */
/** @import { Labels } from './labels.js' */

/** @typedef {Chunk & { x: number, y: number }} PlacedChunk */

/**
 * A layer, with what its groups add to it.
 * @typedef {object} FlatLayer
 * @property {Layer} data
 * @property {string} name
 * @property {string} place For errors.
 * @property {number} x Its offset in pixels.
 * @property {number} y
 * @property {number} column A tile layer's offset in cells.
 * @property {number} row
 * @property {Labels} labels
 * @property {PlacedChunk[]} chunks
 * @property {number} cells
 * @property {MapObject[]} objects
 */

/** @typedef {Pick<FlatLayer, 'x' | 'y' | 'labels'>} Group */

/**
 * @param {string} name
 * @param {unknown} value
 */
function cellIndex(name, value) {
  return wholeNumber(name, value ?? 0, -(2 ** 31), 2 ** 31);
}

/**
 * Where a tile layer's cells are, and how many. The data that it has outside any chunk is one more chunk.
 * @param {Layer} layer
 */
function cellsOf(layer) {
  const own = !layer.chunks || layer.data?.length ? [{ ...layer, x: layer.startx, y: layer.starty }] : [];
  const chunks = [...own, ...listOf('chunks', layer.chunks)].map(({ x, y, width, height, data }) => ({
    x: cellIndex('x', x),
    y: cellIndex('y', y),
    width: wholeNumber('width', width, 0, 2 ** 31),
    height: wholeNumber('height', height, 0, 2 ** 31),
    data,
  }));

  const cells = chunks.reduce((sum, { width, height }) => sum + width * height, 0);
  if (cells > MAX_LAYER_CELLS) {
    throw new RangeError(`it has ${cells} cells, and the limit is ${MAX_LAYER_CELLS}; split the map`);
  }
  return { column: cellIndex('x', layer.x), row: cellIndex('y', layer.y), chunks, cells };
}

/**
 * @param {Layer} data
 * @param {Group} group
 * @returns {FlatLayer}
 */
function readLayer(data, group) {
  const name = data.name ?? '';
  const place = `layer "${name}"`;
  return within(place, () => ({
    data,
    name,
    place,
    x: group.x + finite('offsetx', data.offsetx ?? 0),
    y: group.y + finite('offsety', data.offsety ?? 0),
    // A layer's `type` is its kind, not its class.
    labels: inherit(group.labels, labelsOf({ class: data.class, properties: data.properties })),
    objects: listOf('objects', data.objects),
    ...(data.type === 'tilelayer' ? cellsOf(data) : { column: 0, row: 0, chunks: [], cells: 0 }),
  }));
}

/**
 * @param {Layer[] | undefined} layers
 * @param {Group} group
 * @param {number} depth how many groups hold these layers
 * @returns {FlatLayer[]}
 */
function flatten(layers, group, depth) {
  checkNesting('groups', depth);
  return listOf('layers', layers).flatMap((data) => {
    const layer = readLayer(data, group);
    return data.type === 'group' ? flatten(data.layers, layer, depth + 1) : layer;
  });
}

/** @param {MapData} map */
export function layersOf(map) {
  const layers = flatten(map.layers, { x: 0, y: 0, labels: NO_LABELS }, 0);
  const cells = layers.reduce((sum, layer) => sum + layer.cells, 0);
  if (cells > MAX_CELLS) {
    throw new RangeError(`the map's layers have ${cells} cells, and the limit is ${MAX_CELLS}; split the map`);
  }
  return layers;
}
