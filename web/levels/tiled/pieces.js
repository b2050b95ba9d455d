// Breaks a placed tile or object into pieces: the shapes that `layerOf` is asked about.
import { finite } from '../checks.js';
import { compose, placement } from '../transform.js';
import { NO_LABELS, inherit, labelsOf } from './labels.js';
import { geometryOf, shapeOf } from './shapes.js';
import { GID_BITS, findTile, inCell, inObject } from './tiles.js';

/** @import { Transform } from '../transform.js' */
/** @import { TiledSource } from '../types.js' */
/** @import { Assets } from './assets.js' */
/** @import { MapData, MapObject } from './format.js' */
/** @import { Labels } from './labels.js' */
/** @import { Geometry } from './shapes.js' */
/** @import { Numbering, Tile } from './tiles.js' */

/**
 * @typedef {object} Piece
 * @property {TiledSource['shape']} shape
 * @property {Labels} labels
 * @property {() => Geometry[]} build Called only for a piece that is kept, so that a fault in scenery does no harm.
 * @property {Geometry[]} [geometry] What it built, which every cell with that tile shares.
 */

/**
 * An object, with what it takes from its template.
 * @param {MapObject} instance
 * @param {Assets} assets
 */
function resolve(instance, { templates, numbering }) {
  const template = templates.get(instance);
  if (!template) return { object: instance, labels: labelsOf(instance), numbering };

  const base = template.object;
  const { width, height } = instance.width && instance.height ? instance : base;
  /** @type {MapObject} */
  const object = {
    ...(shapeOf(instance) === 'rectangle' ? base : instance),
    x: instance.x,
    y: instance.y,
    width,
    height,
    name: instance.name || base.name,
    gid: instance.gid || base.gid,
    rotation: instance.rotation ?? base.rotation,
  };
  const labels = inherit(labelsOf(base), labelsOf(instance));
  return { object, labels, numbering: instance.gid ? numbering : template.numbering };
}

/** @param {MapObject} object */
function placementOf({ x, y, rotation }) {
  return placement(finite('x', x ?? 0), finite('y', y ?? 0), finite('rotation', rotation ?? 0));
}

/**
 * @param {number} gid
 * @param {Labels} labels
 * @returns {Piece}
 */
function missingTile(gid, labels) {
  const build = () => {
    throw new RangeError(`no tileset has the tile with gid ${gid & GID_BITS}; replace it, or leave it out in layerOf`);
  };
  return { shape: 'tile', labels, build };
}

/**
 * The shapes in a tile's collision editor, or else its rectangle.
 * @param {Tile} tile
 * @param {Transform} transform
 * @param {Labels} labels
 * @param {Assets} assets
 * @returns {Piece[]}
 */
function tilePieces(tile, transform, labels, assets) {
  /** @type {Piece[]} */
  const drawn = (tile.data.objectgroup?.objects ?? []).flatMap((instance) => {
    const { object, labels: own } = resolve(instance, assets);
    const shape = shapeOf(object);
    if (shape === 'point' || shape === 'text') return [];

    const build = () => geometryOf(shape, object, compose(transform, placementOf(object)));
    return { shape, labels: inherit(labels, own), build };
  });
  if (drawn.length) return drawn;

  const { width, height } = tile;
  return [{ shape: 'tile', labels, build: () => geometryOf('tile', { width, height }, transform) }];
}

/**
 * The pieces of a cell, measured from its top left.
 * @param {number} gid with its flip bits
 * @param {Labels} layerLabels
 * @param {MapData} map
 * @param {Assets} assets
 */
export function cellPieces(gid, layerLabels, map, assets) {
  const tile = findTile(assets.numbering, gid);
  if (!tile) return [missingTile(gid, layerLabels)];

  const transform = inCell(tile, gid, map.tilewidth, map.tileheight);
  return tilePieces(tile, transform, inherit(layerLabels, labelsOf(tile.data)), assets);
}

/**
 * The map's gid for a template's tile. An export that embeds the tilesets leaves only their names to go by.
 * @param {Tile} tile
 * @param {Numbering} numbering the map's
 */
function gidInMap({ tileset, data }, numbering) {
  const entry =
    numbering.find((other) => other.tileset === tileset) ??
    numbering.find((other) => other.tileset.data.name === tileset.data.name);
  return entry && entry.firstgid + data.id;
}

/**
 * The pieces of an object, measured from its layer's origin.
 * @param {MapObject} instance
 * @param {Labels} layerLabels
 * @param {Assets} assets
 * @returns {{ name?: string, gid?: number, pieces: Piece[] }}
 */
export function objectPieces(instance, layerLabels, assets) {
  const { object, labels: own, numbering } = resolve(instance, assets);
  const { name, gid } = object;
  const tile = gid ? findTile(numbering, gid) : undefined;
  const labels = inherit(inherit(layerLabels, tile ? labelsOf(tile.data) : NO_LABELS), own);

  if (!gid) {
    const shape = shapeOf(object);
    if (shape === 'text') return { pieces: [] };
    return { name, pieces: [{ shape, labels, build: () => geometryOf(shape, object, placementOf(object)) }] };
  }
  if (!tile) return { name, gid: gid & GID_BITS, pieces: [missingTile(gid, labels)] };

  const transform = compose(placementOf(object), inObject(tile, gid, object));
  return { name, gid: gidInMap(tile, assets.numbering), pieces: tilePieces(tile, transform, labels, assets) };
}
