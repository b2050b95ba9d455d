// Flattens a map's groups into a list of layers, and refuses a map that is too large before any is decoded.
import { MAX_CELLS, checkNesting, finite, listOf, within } from '../checks.js';
import { chunksOf } from './cells.js';
import { NO_LABELS, inherit, labelsOf } from './labels.js';

/** @import { Chunk, Layer, MapData, MapObject } from './format.js' */
/** @import { Labels } from './labels.js' */

/**
 * A layer, with what its groups add to it.
 * @typedef {object} FlatLayer
 * @property {Layer} data
 * @property {string} name
 * @property {string} place For errors.
 * @property {number} x
 * @property {number} y
 * @property {Labels} labels
 * @property {(Chunk & { x: number, y: number })[]} chunks
 * @property {number} cells
 * @property {MapObject[]} objects
 */

/** @typedef {Pick<FlatLayer, 'x' | 'y' | 'labels'>} Group */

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
    ...(data.type === 'tilelayer' ? chunksOf(data) : { chunks: [], cells: 0 }),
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
