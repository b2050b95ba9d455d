// Breaks a placed tile or object into pieces: the shapes that `layerOf` is asked about.
import { finite } from '../checks.js';
import { coordinatesOf } from '../polygon/convex-parts.js';
import { IDENTITY, compose, placement } from '../transform.js';
import { NO_LABELS, inherit, labelsOf } from './labels.js';
import { geometryOf, isSpeck, mostBodiesOf, polygonGeometry, shapeOf } from './shapes.js';
import { GID_BITS, collisionProjection, findTile, inCell, inObject } from './tiles.js';

/** @import { Transform } from '../transform.js' */
/** @import { TiledSource } from '../types.js' */
/** @import { Assets } from './assets.js' */
/** @import { MapObject } from './format.js' */
/** @import { Grid } from './grid.js' */
/** @import { Labels } from './labels.js' */
/** @import { Geometry } from './shapes.js' */
/** @import { Numbering, Tile } from './tiles.js' */

/**
 * @typedef {object} Piece
 * @property {TiledSource['shape']} shape
 * @property {Labels} labels
 * @property {number} mostBodies Known without building it.
 * @property {() => Geometry[]} build Called only for a piece that is kept, so that a fault in scenery does no harm.
 * @property {Geometry[]} [geometry] What it built, which every cell with that tile shares.
 */

/** @typedef {{ grid: Grid, assets: Assets }} Setting What all the pieces of a map share. */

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

/**
 * Puts an object at its place on the screen, and turns it there.
 * @param {MapObject} object
 * @param {Transform} projection
 */
function placementOf({ x, y, rotation }, projection) {
  const [, , , , screenX, screenY] = compose(projection, placement(finite('x', x ?? 0), finite('y', y ?? 0)));
  return placement(screenX, screenY, finite('rotation', rotation ?? 0));
}

/**
 * An object that is no tile. Tiled projects its shape first, and then turns it.
 * @param {MapObject} object
 * @param {Labels} labels
 * @param {Transform} projection
 * @param {Transform} outer applied last
 * @returns {Piece[]}
 */
function shapePieces(object, labels, projection, outer) {
  const shape = shapeOf(object);
  if (shape === 'text') return [];

  const [a, b, c, d] = projection;
  const build = () => {
    const transform = compose(compose(outer, placementOf(object, projection)), [a, b, c, d, 0, 0]);
    return geometryOf(shape, object, transform);
  };
  return [{ shape, labels, mostBodies: mostBodiesOf(object), build }];
}

/**
 * @param {Labels} labels
 * @param {Piece['build']} build
 * @returns {Piece[]}
 */
function wholeTile(labels, build) {
  return [{ shape: 'tile', labels, mostBodies: 1, build }];
}

/**
 * @param {number} gid
 * @param {Labels} labels
 */
function missingTile(gid, labels) {
  return wholeTile(labels, () => {
    const wayOut = 'save its tileset again if the image has grown, or else replace it or leave it out in layerOf';
    throw new RangeError(`no tileset has the tile with gid ${gid & GID_BITS}; ${wayOut}`);
  });
}

/**
 * Before Tiled 1.1 a tile's collision editor had properties too, which Tiled now takes as the tile's.
 * @param {Tile} tile
 */
function tileLabels({ data }) {
  return inherit(labelsOf({ properties: data.objectgroup?.properties }), labelsOf(data));
}

/**
 * The shapes in a tile's collision editor, or else the whole tile.
 * @param {Tile} tile
 * @param {Transform} transform
 * @param {Labels} labels
 * @param {Assets} assets
 * @param {number[]} [cell] The corners that stand for the whole tile, if not those of its image.
 */
function tilePieces(tile, transform, labels, assets, cell) {
  const drawn = (tile.data.objectgroup?.objects ?? []).flatMap((instance) => {
    const { object, labels: own } = resolve(instance, assets);
    return isSpeck(object) ? [] : shapePieces(object, inherit(labels, own), collisionProjection(tile), transform);
  });
  if (drawn.length) return drawn;

  const { width, height } = tile;
  return wholeTile(labels, () =>
    cell ? polygonGeometry(IDENTITY, ...coordinatesOf(cell)) : geometryOf('tile', { width, height }, transform),
  );
}

/**
 * The pieces of a cell, measured from its origin.
 * @param {number} gid with its flip bits
 * @param {Labels} layerLabels
 * @param {Setting} setting
 */
export function cellPieces(gid, layerLabels, { grid, assets }) {
  const tile = findTile(assets.numbering, gid);
  if (!tile) return missingTile(gid, layerLabels);
  return tilePieces(tile, inCell(tile, gid, grid), inherit(layerLabels, tileLabels(tile)), assets, grid.cell);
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
 * @param {Setting} setting
 * @returns {{ name?: string, gid?: number, pieces: Piece[] }}
 */
export function objectPieces(instance, layerLabels, { grid, assets }) {
  const { object, labels: own, numbering } = resolve(instance, assets);
  const { name, gid } = object;
  const tile = gid ? findTile(numbering, gid) : undefined;
  const labels = inherit(inherit(layerLabels, tile ? tileLabels(tile) : NO_LABELS), own);

  if (!gid) return { name, pieces: shapePieces(object, labels, grid.projection, IDENTITY) };
  if (!tile) return { name, gid: gid & GID_BITS, pieces: missingTile(gid, labels) };

  // A tile stays upright in every orientation. Only its place is projected.
  const transform = compose(placementOf(object, grid.projection), inObject(tile, gid, object, grid));
  return { name, gid: gidInMap(tile, assets.numbering), pieces: tilePieces(tile, transform, labels, assets) };
}
