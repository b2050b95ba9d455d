// Where Tiled draws cells and objects in each orientation.
import { wholeNumber } from '../../lib/checks.js';
import { finite, positive } from '../checks.js';
import { IDENTITY } from '../transform.js';

/** @import { Transform } from '../transform.js' */
/** @import { MapData } from './format.js' */

/**
 * @typedef {object} Grid
 * @property {number} width The map's tile size.
 * @property {number} height
 * @property {(column: number, row: number) => [x: number, y: number]} originOf The point that a cell is measured from.
 * @property {[x: number, y: number]} foot Where in a cell the bottom left of its tile's image goes.
 * @property {number[]} [cell] A cell's corners. On an orthogonal map a tile is its image instead.
 * @property {Transform} projection From the coordinates of objects to the screen.
 * @property {string} alignment The point of a tile object that its x and y name, unless its tileset says.
 * @property {boolean} [turnsBySixths] Two of a gid's flip bits then turn its tile by 60° and 120°.
 */

/**
 * @param {number} width
 * @param {number} height
 * @returns {Grid}
 */
function orthogonal(width, height) {
  return {
    width,
    height,
    originOf: (column, row) => [column * width, row * height],
    foot: [0, height],
    projection: IDENTITY,
    alignment: 'bottomleft',
  };
}

/**
 * Objects measure a cell as `height` along both of its sides.
 * @param {number} width of a cell on the screen
 * @param {number} height
 * @param {number} rows
 * @returns {Transform}
 */
export function isometricProjection(width, height, rows) {
  const across = width / height / 2;
  return [across, 0.5, -across, 0.5, Math.floor((rows * width) / 2), 0];
}

/**
 * @param {Grid} base
 * @param {MapData} map
 * @returns {Grid}
 */
function isometric(base, map) {
  const { width, height } = base;
  const projection = isometricProjection(width, height, finite("the map's height", map.height));
  return {
    ...base,
    originOf: (column, row) => [projection[4] + ((column - row - 1) * width) / 2, ((column + row) * height) / 2],
    cell: [width / 2, 0, width, height / 2, width / 2, height, 0, height / 2],
    projection,
    alignment: 'bottom',
  };
}

/**
 * Until 1.10.1, Tiled rounded a hexagon's size down to even first. With an odd side, that can take a pixel off each line.
 * @param {MapData} map
 */
function roundsHexagonsFirst({ tiledversion }) {
  const [major, minor = 0, patch = 0] = String(tiledversion).split('.').map(Number);
  return !(major * 1e4 + minor * 100 + patch >= 11001);
}

/**
 * Diamonds or hexagons, in lines of which every other one is shifted by half a cell.
 * @param {Grid} base
 * @param {MapData} map
 * @param {number} side The length of a hexagon's two sides that run from line to line.
 * @returns {Grid}
 */
function staggered(base, map, side) {
  const inColumns = map.staggeraxis === 'x';
  const shiftedParity = map.staggerindex === 'even' ? 0 : 1;
  /** @type {(along: number, across: number) => [number, number]} */
  const swap = (along, across) => (inColumns ? [across, along] : [along, across]);

  const [length, thickness] = swap(base.width, base.height);
  const isRounded = roundsHexagonsFirst(map);
  const half = Math.floor(length / 2);
  const tip = Math.floor(((isRounded ? thickness & ~1 : thickness) - side) / 2);
  const pitch = tip + side;
  const [, bottom] = swap(2 * half, isRounded ? thickness & ~1 : pitch + tip);

  return {
    ...base,
    originOf(column, row) {
      const [place, line] = swap(column, row);
      return swap((2 * place + ((line & 1) === shiftedParity ? 1 : 0)) * half, line * pitch);
    },
    foot: [0, bottom],
    cell: [
      swap(0, tip),
      swap(half, 0),
      swap(2 * half, tip),
      swap(2 * half, pitch),
      swap(half, pitch + tip),
      swap(0, pitch),
    ].flat(),
  };
}

/**
 * @param {Grid} base
 * @param {MapData} map
 * @returns {Grid}
 */
function hexagonal(base, map) {
  const side = wholeNumber("the map's hexsidelength", map.hexsidelength ?? 0, 0, 2 ** 31);
  return { ...staggered(base, map, side), turnsBySixths: true };
}

/**
 * @param {Grid} base
 * @param {MapData} map
 * @returns {Grid}
 */
function oblique(base, map) {
  const { width, height } = base;
  const skewX = finite("the map's skewx", map.skewx ?? 0);
  const skewY = finite("the map's skewy", map.skewy ?? 0);
  return {
    ...base,
    originOf: (column, row) => [column * width + row * skewX, row * height + column * skewY],
    foot: [skewX, height],
    cell: [0, 0, width, skewY, width + skewX, height + skewY, skewX, height],
    projection: [1, skewY / width, skewX / height, 1, 0, 0],
  };
}

/** @type {Map<string, (base: Grid, map: MapData) => Grid>} */
const ORIENTATIONS = new Map([
  ['orthogonal', (base) => base],
  ['isometric', isometric],
  ['staggered', (base, map) => staggered(base, map, 0)],
  ['hexagonal', hexagonal],
  ['oblique', oblique],
]);

/** @param {MapData} map */
export function gridOf(map) {
  const { orientation } = map;
  const arrange = ORIENTATIONS.get(orientation);
  if (!arrange) {
    const known = Array.from(ORIENTATIONS.keys()).join(', ');
    throw new RangeError(`the map's orientation is ${orientation}; it must be one of ${known}`);
  }

  // The others divide by the tile size.
  const size = orientation === 'orthogonal' ? finite : positive;
  const base = orthogonal(size("the map's tilewidth", map.tilewidth), size("the map's tileheight", map.tileheight));
  return arrange(base, map);
}
