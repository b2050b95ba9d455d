// The textbook uniform grid, in pixels at the default resolution.
import {
  EXCHANGE_GRID,
  EXCHANGE_SHAPES,
  FIELDS,
  FIXED_GRID_CELL_PX,
  FIXED_GRID_COLS,
  FIXED_GRID_ROWS,
  GH_BAD_VALUE,
  GH_BOX,
  GH_BRUTE,
  GH_CELL_TOO_SMALL,
  GH_CIRCLE,
  GH_DEFAULT_MAX_PAIRS,
  GH_DEFAULT_RESOLUTION,
  GH_MAX_CELLS,
  GH_MAX_ROWS,
  GH_MAX_STEPS,
  GH_NOT_A_CIRCLE,
  GH_TOO_MANY_PAIRS,
  GH_X,
  RESULT_CANDIDATES,
  RESULT_COUNT,
  SIZEOF_SHAPE,
} from './abi.js';
import { checkObject, fieldError, memberError, numberError, numberOrNaN, wholeNumber } from './checks.js';
import { api, exchange, f64, guarded, lastError, statusError, u32, word } from './kernel.js';
import { readNumbers, readPairs } from './lists.js';
import { withBodies } from './pairs.js';
import { writeShapeAt } from './queries.js';

/** @import { Bodies, Box, Circle, Grid, Shape } from './types.js' */

const MAX_PX = GH_MAX_STEPS / GH_DEFAULT_RESOLUTION;

/** @param {[string, Shape, number][]} sides the name, shape and type of each */
function overlap(...sides) {
  return guarded(() => {
    const [a, b] = sides.map(([name, shape, type], at) => {
      checkObject(name, shape, type === GH_BOX ? '{ x, y, w, h }' : '{ x, y, r }');
      return writeShapeAt(exchange + EXCHANGE_SHAPES + at * SIZEOF_SHAPE, shape, type, shape.r, shape.w, shape.h);
    });
    if (!api.gh_shapes_overlap(a, b, exchange)) return word(RESULT_COUNT) === 1;
    const [name, shape] = sides[lastError().index];
    throw memberError(name, shape, lastError().field, GH_DEFAULT_RESOLUTION);
  });
}

/**
 * Whether two boxes overlap. Boxes that only touch do not.
 * @param {Box} a
 * @param {Box} b
 */
export function aabbOverlap(a, b) {
  return overlap(['a', a, GH_BOX], ['b', b, GH_BOX]);
}

/**
 * Whether two circles overlap or touch.
 * @param {Circle} a
 * @param {Circle} b
 */
export function circleOverlap(a, b) {
  return overlap(['a', a, GH_CIRCLE], ['b', b, GH_CIRCLE]);
}

/**
 * Whether a box and a circle overlap or touch.
 * @param {Box} box
 * @param {Circle} circle
 */
export function aabbCircleOverlap(box, circle) {
  return overlap(['box', box, GH_BOX], ['circle', circle, GH_CIRCLE]);
}

/**
 * @param {Grid} grid
 * @returns {Grid} a checked copy
 */
function checkedGrid(grid) {
  checkObject('grid', grid, '{ cellPx, cols, rows }');
  const cellPx = wholeNumber('cellPx', grid.cellPx, 1, MAX_PX);
  const cols = wholeNumber('cols', grid.cols, 1, GH_MAX_CELLS);
  const rows = wholeNumber('rows', grid.rows, 1, GH_MAX_CELLS);
  if (cols * rows > GH_MAX_CELLS)
    throw new RangeError(`the grid has ${cols * rows} cells; use larger cells to keep within ${GH_MAX_CELLS}`);
  return { cellPx, cols, rows };
}

/**
 * Returns its address.
 * @param {Grid} grid
 */
function writeGrid(grid) {
  const { cellPx, cols, rows } = checkedGrid(grid);
  const address = exchange + EXCHANGE_GRID;
  u32[(address + FIXED_GRID_CELL_PX) >> 2] = cellPx;
  u32[(address + FIXED_GRID_COLS) >> 2] = cols;
  u32[(address + FIXED_GRID_ROWS) >> 2] = rows;
  return address;
}

/**
 * A square grid that covers the world.
 * @param {number} worldPx
 * @param {number} cellPx
 * @returns {Grid}
 */
export function gridOf(worldPx, cellPx) {
  const side = Math.ceil(wholeNumber('worldPx', worldPx, 1, MAX_PX) / wholeNumber('cellPx', cellPx, 1, MAX_PX));
  return checkedGrid({ cellPx, cols: side, rows: side });
}

/**
 * @param {Grid} grid
 * @param {number} x
 * @param {number} y
 * @param {number} reach
 */
function block(grid, x, y, reach) {
  return guarded(() => {
    const status = api.gh_fixed_grid_block(writeGrid(grid), numberOrNaN(x), numberOrNaN(y), reach, exchange);
    if (!status) return readNumbers();
    if (status !== GH_BAD_VALUE) throw statusError(status);
    const field = lastError().field;
    throw fieldError(FIELDS[field], field === GH_X ? x : y, field, GH_DEFAULT_RESOLUTION);
  });
}

/**
 * The point's cell, as `row * cols + col`. Positions outside fall into the edge cells.
 * @param {Grid} grid
 * @param {number} x
 * @param {number} y
 */
export function cellIndex(grid, x, y) {
  return block(grid, x, y, 0)[0];
}

/**
 * The 3×3 block round the point's cell, ascending, less what lies outside the grid.
 * @param {Grid} grid
 * @param {number} x
 * @param {number} y
 */
export function neighborCells(grid, x, y) {
  return block(grid, x, y, 1);
}

/** @param {number} status */
function gridError(status) {
  const row = lastError().index;
  if (status === GH_NOT_A_CIRCLE)
    return new TypeError(`row ${row} is a box or another shape, and the grid takes circles; use findPairs`);
  if (status === GH_TOO_MANY_PAIRS)
    return new RangeError(`more than ${GH_DEFAULT_MAX_PAIRS} pairs overlap; use findPairs with a higher maxPairs`);
  if (status !== GH_CELL_TOO_SMALL) return statusError(status);
  return new RangeError(
    `cellPx is ${word(EXCHANGE_GRID + FIXED_GRID_CELL_PX)}, less than twice the radius r[${row}], so a 3×3 search could miss pairs; ` +
      'use cells of twice the largest radius, or findPairs, which takes any sizes',
  );
}

/**
 * @template T
 * @param {Bodies} bodies
 * @param {(handle: number) => number} call
 * @param {() => T} read
 */
function runOn(bodies, call, read) {
  return guarded(() =>
    withBodies(bodies, GH_DEFAULT_RESOLUTION, (handle) => {
      const status = call(handle);
      if (status) throw gridError(status);
      return read();
    }),
  );
}

/**
 * For each cell, the ascending rows of the circles whose centre is in it.
 * @param {Grid} grid
 * @param {Bodies} bodies
 * @returns {number[][]}
 */
export function buildGrid(grid, bodies) {
  const checked = checkedGrid(grid);
  const binned = runOn(bodies, (handle) => api.gh_fixed_grid_cells(writeGrid(checked), handle, exchange), readPairs);
  /** @type {number[][]} */
  const cells = Array.from({ length: checked.cols * checked.rows }, () => []);
  for (let at = 0; at < binned.length; at += 2) cells[binned[at]].push(binned[at + 1]);
  return cells;
}

/** @param {Uint32Array} pairs */
function asStrings(pairs) {
  return Array.from({ length: pairs.length / 2 }, (_, at) => `${pairs[2 * at]},${pairs[2 * at + 1]}`);
}

/**
 * The overlapping pairs as `"i,j"`, in numeric order, from testing every pair.
 * @param {Bodies} bodies
 */
export function bruteOverlapPairs(bodies) {
  return asStrings(
    runOn(bodies, (handle) => api.gh_space_pairs(handle, 0, GH_BRUTE, GH_DEFAULT_MAX_PAIRS, exchange), readPairs),
  );
}

/**
 * Not exported by the package. The growth report times it.
 * @param {Grid} grid
 * @param {Bodies} bodies
 */
export function gridPairList(grid, bodies) {
  return runOn(
    bodies,
    (handle) => api.gh_fixed_grid_pairs(writeGrid(grid), handle, GH_DEFAULT_MAX_PAIRS, exchange),
    readPairs,
  );
}

/**
 * The overlapping pairs as `"i,j"`, in numeric order, from a 3×3 search. `cellPx` must be at least twice the largest
 * radius.
 * @param {Grid} grid
 * @param {Bodies} bodies
 */
export function gridOverlapPairs(grid, bodies) {
  return asStrings(gridPairList(grid, bodies));
}

/**
 * How many pairs have centres in the same or neighbouring cells.
 * @param {Grid} grid
 * @param {Bodies} bodies
 */
export function gridCandidates(grid, bodies) {
  const count = (/** @type {number} */ handle) => api.gh_fixed_grid_candidates(writeGrid(grid), handle, exchange);
  return runOn(bodies, count, () => f64[(exchange + RESULT_CANDIDATES) >> 3]);
}

/**
 * Equal circles scattered over a square world, the same for the same seed.
 * @param {number} n
 * @param {number} worldPx
 * @param {number} r
 * @param {number} seed
 * @returns {{ id: number, x: number, y: number, r: number }[]}
 */
export function makeBodies(n, worldPx, r, seed) {
  const length = wholeNumber('n', n, 0, GH_MAX_ROWS);
  if (!(numberOrNaN(r) >= 0 && r < MAX_PX)) throw numberError('r', r, `a size from 0 to ${MAX_PX}`);
  const room = wholeNumber('worldPx', worldPx, 1, MAX_PX) - 2 * r;
  if (room <= 0) throw numberError('worldPx', worldPx, `more than ${2 * r} to hold a body of radius ${r}`);
  let state = wholeNumber('seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER) >>> 0;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return r + (state % room);
  };
  return Array.from({ length }, (_, id) => ({ id, x: next(), y: next(), r }));
}
