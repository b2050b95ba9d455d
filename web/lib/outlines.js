// Copies outlines to the kernel, and words what it refuses in one.
//
// No outline throws on the way in. A fault is passed on as a count of 0 or as NaN, since an outline that only rows
// which are off name is no error.
import {
  ERROR_PART,
  EXCHANGE_BODIES,
  EXCHANGE_OUTLINE,
  GH_FAULT_CORNERS,
  GH_FAULT_FIELD,
  GH_FAULT_OUTLINE_R,
  GH_FAULT_PARTS,
  GH_FAULT_POINT,
  GH_FAULT_POINT_COUNT,
  GH_FAULT_SUNK_POINT,
  GH_MAX_PARTS,
  GH_MAX_POINTS,
  GH_MAX_STEPS,
  GH_R,
  GH_SHAPE,
  GH_STAGE_OUTLINES,
  GH_X,
  OUTLINE_COUNT,
  OUTLINE_PARTS,
  OUTLINE_PART_COUNT,
  OUTLINE_POINTS,
  OUTLINE_R,
  RESULT_ERROR,
  SIZEOF_OUTLINE,
} from './abi.js';
import { SHAPES_WANTED, fieldError, isNumbers, memberError, numberOrNaN, typeError } from './checks.js';
import { api, exchange, f64, lastError, stage, u32, u8, word } from './kernel.js';

/** @import { HeldOutline, HeldShape } from './types.js' */

const POINTS_WANTED = '[x0, y0, x1, y1, …], [[x, y], …] or [{ x, y }, …]';
const USE_PARTS = "; give it as { parts: convexParts(points) }, with convexParts of 'gridhit/levels'";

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
  u32[(address + OUTLINE_PARTS) >> 2] = 0;
  f64[(address + OUTLINE_R) >> 3] = numberOrNaN(r);

  for (let at = 0; at < 2 * count; at++)
    f64[(pointsAddress >> 3) + at] = numberOrNaN(coordinateOf(points, at >> 1, at & 1));
}

/**
 * @param {number} address of a gh_outline
 * @param {any} outline
 */
export function writeOutline(address, outline) {
  const { points, parts } = outline;
  if (parts == null) {
    writeAt(address, points, countOf(points), radiusOf(outline), stage(GH_MAX_POINTS * 16, GH_STAGE_OUTLINES));
  } else {
    const staged = writeOutlines([outline]);
    u8.copyWithin(address, staged, staged + SIZEOF_OUTLINE);
  }
}

/**
 * Loads the table in the exchange block, and returns the status.
 * @param {number} handle
 */
export const loadTable = (handle) => api.gh_space_load(handle, exchange + EXCHANGE_BODIES, exchange);

/**
 * The parts that the kernel is to check, which are none if it would refuse the list itself.
 * @param {any} outline
 * @param {unknown} parts
 */
const partsOf = (outline, parts) =>
  outline.points == null && Array.isArray(parts) && parts.length <= GH_MAX_PARTS ? Array.from(parts, Object) : [];

/**
 * Returns the address of an array of gh_outline. Their parts follow them in it.
 * @param {any[]} outlines
 */
export function writeOutlines(outlines) {
  const all = outlines.slice();
  /** @type {[at: number, first: number, count: number][]} */
  const compounds = [];
  for (let at = 0; at < all.length; at++) {
    const { parts } = all[at];
    if (parts == null) continue;
    const listed = at < outlines.length ? partsOf(all[at], parts) : [];
    compounds.push([at, all.length, listed.length]);
    all.push(...listed);
  }

  const lists = all.map(({ points }) => points);
  const counts = lists.map(countOf);
  const size = counts.reduce((sum, count) => sum + SIZEOF_OUTLINE + count * 16, 0);

  const address = stage(size, GH_STAGE_OUTLINES);
  for (let at = 0, pointsAddress = address + all.length * SIZEOF_OUTLINE; at < all.length; at++) {
    writeAt(address + at * SIZEOF_OUTLINE, lists[at], counts[at], radiusOf(all[at]), pointsAddress);
    pointsAddress += counts[at] * 16;
  }
  for (const [at, first, count] of compounds) {
    u32[(address + at * SIZEOF_OUTLINE + OUTLINE_PARTS) >> 2] = address + first * SIZEOF_OUTLINE;
    u32[(address + at * SIZEOF_OUTLINE + OUTLINE_PART_COUNT) >> 2] = count;
  }
  return address;
}

/**
 * @param {number} address of a gh_outline
 * @returns {HeldOutline}
 */
function readAt(address) {
  const first = u32[(address + OUTLINE_POINTS) >> 2] >> 3;
  const points = Array.from(f64.subarray(first, first + 2 * u32[(address + OUTLINE_COUNT) >> 2]));
  return { points, r: f64[(address + OUTLINE_R) >> 3] };
}

/**
 * The outline that the kernel has just given, or `null` if it has neither points nor parts.
 * @returns {HeldShape | null}
 */
export function readOutline() {
  if (word(EXCHANGE_OUTLINE + OUTLINE_COUNT)) return readAt(exchange + EXCHANGE_OUTLINE);
  const [first, length] = [word(EXCHANGE_OUTLINE + OUTLINE_PARTS), word(EXCHANGE_OUTLINE + OUTLINE_PART_COUNT)];
  return length ? { parts: Array.from({ length }, (_, at) => readAt(first + at * SIZEOF_OUTLINE)) } : null;
}

/**
 * Whether it is what convexParts gives, with no `{ parts }` around it.
 * @param {unknown} list
 */
const isBareParts = (list) => Array.isArray(list) && list.some((part) => (part?.points ?? part?.parts) != null);

/** @param {string} name of the list */
const bareParts = (name) =>
  `${name} is an array of outlines; for one concave body, write hitShape: { parts: outlines }`;

/**
 * Where only hitShape is an array, its outlines could be the rows of a table or the parts of one body.
 * @param {unknown[]} columns by gh_field
 */
export function checkShapeColumn(columns) {
  if (isBareParts(columns[GH_SHAPE]) && columns.filter(isNumbers).length === 1)
    throw new TypeError(`${bareParts('hitShape')}, or for a table with a row for each, make x an array too`);
}

/**
 * @param {string} name
 * @param {any} outline
 */
function partsError(name, { points, parts }) {
  if (points != null) return new TypeError(`${name} has both points and parts; keep one`);
  if (!Array.isArray(parts)) return typeError(`${name}.parts`, parts, 'an array of outlines, as convexParts gives');
  return new RangeError(`${name} has ${parts.length} parts; a body has 1 to ${GH_MAX_PARTS}`);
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
  return new RangeError(`${name} has ${count} points; an outline has 1 to ${GH_MAX_POINTS}${count ? USE_PARTS : ''}`);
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
 * @returns {Error}
 */
export function shapeError(name, outline, resolution) {
  const { fault, point: at } = lastError();
  if (fault === GH_FAULT_FIELD) return fieldError(name, outline, GH_SHAPE, resolution);
  const { points, parts } = outline;
  const nth = word(RESULT_ERROR + ERROR_PART);
  if (parts != null && nth < GH_MAX_PARTS) {
    const [partName, part] = [`${name}.parts[${nth}]`, parts[nth]];
    if (part?.parts != null) return new TypeError(`${partName} has parts of its own; list them all in one array`);
    if (part?.points == null) return typeError(partName, part, 'an outline, { points, r }');
    return shapeError(partName, part, resolution);
  }

  if (isBareParts(outline)) return new TypeError(bareParts(name));
  if (isBareParts(points) && parts == null) return new TypeError(bareParts(`${name}.points`));
  if (fault === GH_FAULT_PARTS) return partsError(name, outline);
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
  return new RangeError(`${name} is not convex: ${dent}${USE_PARTS}`);
}
