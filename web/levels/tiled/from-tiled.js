// `fromTiled`: goes through a map in the file's order, and makes bodies of the pieces that the game keeps.
import { bits, optionsOf, typeError } from '../../lib/checks.js';
import { MAX_BODIES, finite, within } from '../checks.js';
import { loadAssets } from './assets.js';
import { readGids } from './cells.js';
import { fileReader, parseFile } from './files.js';
import { copyOf } from './labels.js';
import { layersOf } from './layers.js';
import { cellPieces, objectPieces } from './pieces.js';
import { GID_BITS } from './tiles.js';

/** @import { TiledBody, TiledOptions, TiledSource } from '../types.js' */
/** @import { Assets } from './assets.js' */
/** @import { MapData } from './format.js' */
/** @import { FlatLayer } from './layers.js' */
/** @import { Piece } from './pieces.js' */

/**
 * @typedef {object} Level
 * @property {MapData} map
 * @property {Assets} assets
 * @property {TiledOptions['layerOf']} layerOf
 * @property {TiledBody[]} bodies Those made so far.
 */

/**
 * @param {FlatLayer} layer
 * @param {Pick<TiledSource, 'id' | 'tileX' | 'tileY'>} source
 */
function placeOf(layer, { id, tileX, tileY }) {
  return `${layer.place}, ${tileX === undefined ? `object ${id ?? 'with no id'}` : `cell (${tileX}, ${tileY})`}`;
}

/**
 * Asks about a piece, and adds its bodies if it is kept.
 * @param {Level} level
 * @param {FlatLayer} layer
 * @param {Piece} piece
 * @param {TiledSource} source
 * @param {number} originX
 * @param {number} originY
 */
function offer({ layerOf, bodies }, layer, piece, source, originX, originY) {
  const hitLayer = layerOf(source);
  if (hitLayer == null || hitLayer === false || hitLayer === 0) return;
  if (typeof hitLayer !== 'number' || hitLayer >>> 0 !== hitLayer) {
    bits(`the result of layerOf for ${placeOf(layer, source)}`, hitLayer);
  }

  piece.geometry ??= within(placeOf(layer, source), piece.build);
  for (const { x: localX, y: localY, w, h, r, hitShape } of piece.geometry) {
    const [x, y] = [originX + localX, originY + localY];
    if (hitShape) bodies.push({ x, y, hitShape, hitLayer, source });
    else if (r === undefined) bodies.push({ x, y, w, h, hitLayer, source });
    else bodies.push({ x, y, r, hitLayer, source });
  }

  if (bodies.length > MAX_BODIES) {
    throw new RangeError(`the map makes more than the ${MAX_BODIES} bodies that a space holds; keep fewer in layerOf`);
  }
}

/**
 * @param {Level} level
 * @param {FlatLayer} layer
 * @param {FlatLayer['chunks'][number]} chunk
 * @param {ArrayLike<number>} gids
 * @param {Map<number, Piece[]>} known the pieces of each gid met so far in this layer
 */
function addCells(level, layer, chunk, gids, known) {
  const { map, assets } = level;
  for (let at = 0; at < gids.length; at++) {
    const flipped = gids[at];
    const gid = flipped & GID_BITS;
    if (!gid) continue;

    const tileX = chunk.x + (at % chunk.width);
    const tileY = chunk.y + Math.floor(at / chunk.width);
    let pieces = known.get(flipped);
    if (!pieces) {
      pieces = within(placeOf(layer, { tileX, tileY }), () => cellPieces(flipped, layer.labels, map, assets));
      known.set(flipped, pieces);
    }

    for (const piece of pieces) {
      const { shape, labels } = piece;
      const properties = copyOf(labels.properties);
      const source = { layer: layer.name, shape, properties, type: labels.type, name: '', gid, tileX, tileY };
      offer(level, layer, piece, source, layer.x + tileX * map.tilewidth, layer.y + tileY * map.tileheight);
    }
  }
}

/**
 * @param {Level} level
 * @param {FlatLayer} layer
 */
function addObjects(level, layer) {
  for (const object of layer.objects) {
    const { id } = object;
    const found = within(placeOf(layer, { id }), () => objectPieces(object, layer.labels, level.assets));

    for (const piece of found.pieces) {
      const { shape, labels } = piece;
      const properties = copyOf(labels.properties);
      /** @type {TiledSource} */
      const source = { layer: layer.name, shape, properties, type: labels.type, id, name: found.name ?? '' };
      if (found.gid) source.gid = found.gid;
      offer(level, layer, piece, source, layer.x, layer.y);
    }
  }
}

/** @param {TiledOptions} options */
function readOptions(options) {
  const given = optionsOf(options, ['layerOf', 'load', 'DOMParser']);
  const { layerOf, load } = given;
  const Parser = given.DOMParser ?? (typeof DOMParser === 'undefined' ? null : DOMParser);

  if (typeof layerOf !== 'function') throw typeError('layerOf', layerOf, "a function that returns a shape's hitLayer");
  if (load != null && typeof load !== 'function') throw typeError('load', load, 'a function that returns a file');
  if (Parser != null && typeof Parser !== 'function') throw typeError('DOMParser', Parser, 'the class itself');
  return { layerOf, load, Parser };
}

/** @param {MapData} map */
function checkGrid({ orientation, tilewidth, tileheight }) {
  if (orientation !== 'orthogonal') {
    throw new RangeError(`the map's orientation is ${orientation}; gridhit reads only orthogonal maps`);
  }
  finite("the map's tilewidth", tilewidth);
  finite("the map's tileheight", tileheight);
}

/**
 * Makes bodies for `Space.load` from an orthogonal Tiled map, in its pixels and the file's order.
 * @param {string | object} file The text of the map's file, XML or JSON, or parsed JSON.
 * @param {TiledOptions} options
 * @returns {Promise<TiledBody[]>}
 */
export async function fromTiled(file, options) {
  const { layerOf, load, Parser } = readOptions(options);
  const map = parseFile(file, 'map', 'the map', Parser);
  checkGrid(map);

  const layers = layersOf(map);
  const objects = layers.flatMap((layer) => layer.objects);
  const assets = await loadAssets(map, objects, fileReader(load, Parser));

  /** @type {Level} */
  const level = { map, assets, layerOf, bodies: [] };
  for (const layer of layers) {
    const known = new Map();
    for (const chunk of layer.chunks) {
      addCells(level, layer, chunk, await readGids(chunk, layer.data, layer.place), known);
    }
    addObjects(level, layer);
  }
  return level.bodies;
}
