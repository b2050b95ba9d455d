// Copies outlines to the kernel, and words what it refuses in one.
//
// Nothing here throws on the way in. A fault is passed on as a count of 0 or as NaN, since an outline that only rows
// which are off name is no error.
import {
  EXCHANGE_BODIES,
  EXCHANGE_OUTLINE,
  GH_FAULT_CORNERS,
  GH_FAULT_FIELD,
  GH_FAULT_OUTLINE_R,
  GH_FAULT_POINT,
  GH_FAULT_POINT_COUNT,
  GH_FAULT_SUNK_POINT,
  GH_MAX_POINTS,
  GH_MAX_STEPS,
  GH_R,
  GH_SHAPE,
  GH_STAGE_OUTLINES,
  GH_X,
  OUTLINE_COUNT,
  OUTLINE_POINTS,
  OUTLINE_R,
  SIZEOF_OUTLINE,
} from './abi.js';
import { SHAPES_WANTED, fieldError, isNumbers, memberError, numberOrNaN, typeError } from './checks.js';
import { api, exchange, f64, lastError, stage, u32, word } from './kernel.js';

/** @import { HeldShape } from './types.js' */

const POINTS_WANTED = '[x0, y0, x1, y1, …], [[x, y], …] or [{ x, y }, …]';

/** @param {any} points */
const isFlat = (points) => typeof points[0] !== 'object';

/**
 * How many points there are, or 0 if that is not a number that the kernel takes.
 * @param {any} points
 */
function countOf(points) {
  const count = isNumbers(points) ? points.length / (isFlat(points) ? 2 : 1) : 0;
  return Number.isInteger(count) && count <= GH_MAX_POINTS ? count : 0;
}

/**
 * @param {any} points
 * @param {number} at
 * @param {number} axis
 * @returns {unknown}
 */
function coordinateOf(points, at, axis) {
  if (isFlat(points)) return points[2 * at + axis];
  const point = points[at];
  if (!isNumbers(point)) return point?.[axis ? 'y' : 'x'];
  return point.length === 2 ? point[axis] : NaN;
}

/**
 * Other libraries call it `radius`, and that must not pass for 0.
 * @param {any} outline
 */
const radiusOf = (outline) => outline.r ?? (outline.radius == null ? 0 : NaN);

/**
 * Fills a gh_outline.
 * @param {number} address
 * @param {any} points
 * @param {number} count
 * @param {unknown} r
 * @param {number} pointsAddress with room for the points
 */
function writeAt(address, points, count, r, pointsAddress) {
  u32[(address + OUTLINE_POINTS) >> 2] = pointsAddress;
  u32[(address + OUTLINE_COUNT) >> 2] = count;
  f64[(address + OUTLINE_R) >> 3] = numberOrNaN(r);

  for (let at = 0; at < 2 * count; at++)
    f64[(pointsAddress >> 3) + at] = numberOrNaN(coordinateOf(points, at >> 1, at & 1));
}

/**
 * @param {number} address of a gh_outline
 * @param {any} outline
 */
export function writeOutline(address, outline) {
  const { points } = outline;
  writeAt(address, points, countOf(points), radiusOf(outline), stage(GH_MAX_POINTS * 16, GH_STAGE_OUTLINES));
}

/**
 * Loads the table in the exchange block, and returns the status.
 * @param {number} handle
 */
export const loadTable = (handle) => api.gh_space_load(handle, exchange + EXCHANGE_BODIES, exchange);

/**
 * Returns the address of an array of gh_outline.
 * @param {any[]} outlines
 */
export function writeOutlines(outlines) {
  const lists = outlines.map(({ points }) => points);
  const counts = lists.map(countOf);
  const size = counts.reduce((sum, count) => sum + SIZEOF_OUTLINE + count * 16, 0);

  const address = stage(size, GH_STAGE_OUTLINES);
  for (let at = 0, pointsAddress = address + outlines.length * SIZEOF_OUTLINE; at < outlines.length; at++) {
    writeAt(address + at * SIZEOF_OUTLINE, lists[at], counts[at], radiusOf(outlines[at]), pointsAddress);
    pointsAddress += counts[at] * 16;
  }
  return address;
}

/**
 * The outline that the kernel has just given, or `null` if it has no points.
 * @returns {HeldShape | null}
 */
export function readOutline() {
  const first = word(EXCHANGE_OUTLINE + OUTLINE_POINTS) >> 3;
  const points = Array.from(f64.subarray(first, first + 2 * word(EXCHANGE_OUTLINE + OUTLINE_COUNT)));
  return points.length ? { points, r: f64[(exchange + EXCHANGE_OUTLINE + OUTLINE_R) >> 3] } : null;
}

/**
 * @param {string} name
 * @param {any} outline
 */
function countError(name, outline) {
  const { points } = outline;
  if (points == null) return typeError(name, outline, SHAPES_WANTED);
  if (!isNumbers(points)) return typeError(`${name}.points`, points, POINTS_WANTED);
  if (isFlat(points) && points.length % 2)
    return new TypeError(`${name}.points has an odd length, ${points.length}; it must be ${POINTS_WANTED}`);

  const count = points.length / (isFlat(points) ? 2 : 1);
  const wayOut = count ? "; split it with convexParts of 'gridhit/levels'" : '';
  return new RangeError(`${name} has ${count} points; an outline has 1 to ${GH_MAX_POINTS}${wayOut}`);
}

/**
 * @param {string} name
 * @param {any} points
 * @param {number} at
 * @param {number} resolution
 */
function pointError(name, points, at, resolution) {
  const isPair = isNumbers(points[at]);
  if (isPair && points[at].length !== 2)
    return new TypeError(`${name}.points[${at}] has ${points[at].length} numbers; a point is [x, y]`);

  const [x, y] = [0, 1].map((axis) => Math.abs(numberOrNaN(coordinateOf(points, at, axis))));
  const axis = isNaN(x) || x >= y ? 0 : 1;
  const member = isFlat(points) ? `[${2 * at + axis}]` : isPair ? `[${at}][${axis}]` : `[${at}].${axis ? 'y' : 'x'}`;
  return fieldError(`${name}.points${member}`, coordinateOf(points, at, axis), GH_X, resolution);
}

/**
 * For the fault that the kernel has just named in a hitShape.
 * @param {string} name of the hitShape
 * @param {any} outline or any other hitShape
 * @param {number} resolution
 */
export function shapeError(name, outline, resolution) {
  const { fault, point: at } = lastError();
  if (fault === GH_FAULT_FIELD) return fieldError(name, outline, GH_SHAPE, resolution);
  const { points } = outline;
  if (fault === GH_FAULT_OUTLINE_R) return memberError(name, outline, GH_R, resolution);
  if (fault === GH_FAULT_POINT_COUNT) return countError(name, outline);
  if (fault === GH_FAULT_POINT) return pointError(name, points, at, resolution);
  if (fault === GH_FAULT_CORNERS)
    return new RangeError(
      `${name} has a corner past ±${GH_MAX_STEPS / resolution}, the limit at resolution ${resolution}; ` +
        `move it in, or use larger units${resolution > 1 ? ' or a Space of lower resolution' : ''}`,
    );

  /** @param {number} place */
  const describe = (place) => `point ${place} (${coordinateOf(points, place, 0)}, ${coordinateOf(points, place, 1)})`;
  const dent =
    fault === GH_FAULT_SUNK_POINT
      ? `${describe(at)} lies inside it`
      : `the edge from ${describe(at)} to ${describe((at + 1) % countOf(points))} runs through it`;
  return new RangeError(`${name} is not convex: ${dent}; split it with convexParts of 'gridhit/levels'`);
}
