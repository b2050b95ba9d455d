// Finds the tile that a gid means, and the transform with which Tiled draws it.
import { wholeNumber } from '../../lib/checks.js';
import { finite, listOf, positive } from '../checks.js';
import { IDENTITY, compose, placement } from '../transform.js';
import { isometricProjection } from './grid.js';

/** @import { Transform } from '../transform.js' */
/** @import { TileData, TilesetData } from './format.js' */
/** @import { Grid } from './grid.js' */

const FLIP_HORIZONTAL = 1 << 31;
const FLIP_VERTICAL = 1 << 30;
const FLIP_DIAGONAL = 1 << 29;

/** On a hexagonal map. The second may be left set in any other, where it means nothing. */
const TURN_60 = FLIP_DIAGONAL;
const TURN_120 = 1 << 28;

export const GID_BITS = (1 << 28) - 1;

/**
 * @typedef {object} Tileset
 * @property {TilesetData} data
 * @property {string} path The file that it is written in, or '' for the map.
 * @property {boolean} isCollection Each tile has an image of its own, and the ids may have gaps.
 * @property {Map<number, TileData>} tiles Those that it says anything about, by id.
 */

/** @typedef {{ firstgid: number, tileset: Tileset }[]} Numbering By `firstgid`, from the highest. */

/**
 * @typedef {object} Tile
 * @property {Tileset} tileset
 * @property {TileData} data
 * @property {number} width
 * @property {number} height
 */

/**
 * @param {TilesetData} data
 * @param {string} path
 * @returns {Tileset}
 */
export function indexTiles(data, path) {
  const { tiles, tileproperties } = data;
  const list = Array.isArray(tiles)
    ? listOf('tiles', tiles)
    : Object.keys({ ...tiles, ...tileproperties }).map((id) => ({
        ...tiles?.[id],
        id: Number(id),
        properties: tileproperties?.[id],
      }));

  const isCollection = !data.image && list.some((tile) => tile.image);
  return { data, path, isCollection, tiles: new Map(list.map((tile) => [tile.id, tile])) };
}

/**
 * How many tiles an image is cut into. Tiled goes by the image, so a lower `tilecount` does not count against that.
 * @param {TilesetData} data
 */
function countOf({ tilecount, imagewidth = 0, imageheight = 0, tilewidth, tileheight, margin = 0, spacing = 0 }) {
  /** @type {(length: number, size: number) => number} */
  const fitting = (length, size) => Math.max(0, Math.floor((length - margin + spacing) / (size + spacing)));
  return Math.max(tilecount || Infinity, fitting(imagewidth, tilewidth) * fitting(imageheight, tileheight));
}

/**
 * @param {Numbering} numbering
 * @param {number} gid with any flip bits
 * @returns {Tile | undefined}
 */
export function findTile(numbering, gid) {
  const bare = wholeNumber('gid', gid, 0, 2 ** 32 - 1) & GID_BITS;
  const entry = numbering.find(({ firstgid }) => firstgid <= bare);
  if (!entry) return;

  const { tileset } = entry;
  const { tilewidth, tileheight } = tileset.data;
  const id = bare - entry.firstgid;
  const described = tileset.tiles.get(id);
  if (!described && (tileset.isCollection || id >= countOf(tileset.data))) return;

  const data = described ?? { id };
  const width = finite('tilewidth', data.width || data.imagewidth || tilewidth);
  const height = finite('tileheight', data.height || data.imageheight || tileheight);
  return { tileset, data, width, height };
}

/**
 * From a tile's own pixels to a frame that it is drawn in, measured from the frame's bottom left.
 * @param {Tile} tile
 * @param {number} gid with its flip bits
 * @param {number} width of the frame
 * @param {number} height
 * @param {Grid} grid
 */
function framed(tile, gid, width, height, { turnsBySixths }) {
  const { fillmode, tileoffset } = tile.tileset.data;
  let [scaleX, scaleY] = [width / tile.width, height / tile.height];
  if (fillmode === 'preserve-aspect-fit') scaleX = scaleY = Math.min(scaleX, scaleY);

  // The offset is scaled, and never flipped.
  const x = scaleX * finite('tileoffset.x', tileoffset?.x ?? 0);
  const y = scaleY * finite('tileoffset.y', tileoffset?.y ?? 0);
  const signX = gid & FLIP_HORIZONTAL ? -1 : 1;
  const signY = gid & FLIP_VERTICAL ? -1 : 1;
  const degrees = turnsBySixths ? (gid & TURN_60 ? 60 : 0) + (gid & TURN_120 ? 120 : 0) : 0;

  /** @type {Transform} */
  const aboutCentre =
    gid & FLIP_DIAGONAL && !turnsBySixths
      ? [0, signY * scaleX, signX * scaleY, 0, x + height / 2, y - width / 2]
      : compose(placement(x + width / 2, y - height / 2, degrees), [signX * scaleX, 0, 0, signY * scaleY, 0, 0]);
  return compose(aboutCentre, placement(-tile.width / 2, -tile.height / 2));
}

/**
 * From the coordinates of a tile's collision shapes to its own pixels. An isometric grid is one cell at its bottom left.
 * @param {Tile} tile
 * @returns {Transform}
 */
export function collisionProjection({ tileset, height }) {
  const { grid } = tileset.data;
  if (grid?.orientation !== 'isometric') return IDENTITY;

  const [cellWidth, cellHeight] = [positive('grid.width', grid.width), positive('grid.height', grid.height)];
  return compose(placement(0, height - cellHeight), isometricProjection(cellWidth, cellHeight, 1));
}

/**
 * From a tile's own pixels to its cell, measured from the cell's origin.
 * @param {Tile} tile
 * @param {number} gid with its flip bits
 * @param {Grid} grid
 */
export function inCell(tile, gid, grid) {
  const { width, height } = tile.tileset.data.tilerendersize === 'grid' ? grid : tile;
  return compose(placement(...grid.foot), framed(tile, gid, width, height, grid));
}

/**
 * From a tile's own pixels to its object, measured from the object's x and y before it is rotated.
 * @param {Tile} tile
 * @param {number} gid with its flip bits
 * @param {{ width?: number, height?: number }} object
 * @param {Grid} grid
 */
export function inObject(tile, gid, object, grid) {
  const width = finite('width', object.width || tile.width);
  const height = finite('height', object.height || tile.height);

  const { objectalignment = 'unspecified' } = tile.tileset.data;
  const alignment = objectalignment === 'unspecified' ? grid.alignment : objectalignment;
  const fromLeft = /left/.test(alignment) ? 0 : /right/.test(alignment) ? 1 : 0.5;
  const fromBottom = /bottom/.test(alignment) ? 0 : /top/.test(alignment) ? 1 : 0.5;
  return compose(placement(-fromLeft * width, fromBottom * height), framed(tile, gid, width, height, grid));
}
