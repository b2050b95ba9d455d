// Copies a table of columns to the kernel.
import {
  FIELDS,
  GH_BOX,
  GH_CIRCLE,
  GH_CONSTANT,
  GH_FLOAT32,
  GH_FLOAT64,
  GH_H,
  GH_INT32,
  GH_LAYER,
  GH_MASK,
  GH_MAX_ROWS,
  GH_OUTLINE,
  GH_PREV_ROTATION,
  GH_R,
  GH_ROTATION,
  GH_SHAPE,
  GH_STAGE_ROWS,
  GH_W,
  GH_X,
  GH_Y,
} from './abi.js';
import { hasNoSize, isNumbers, lengthOf, numberError, numberOrNaN, sizeError, wholeNumber } from './checks.js';
import { f32, f64, stage, u32 } from './kernel.js';
import { checkShapeColumn } from './outlines.js';
import { checkRowCount, numberOfConstant, numberOfOutline, setColumn, setOutlines, startTable } from './table.js';

/** @import { Reading } from './table.js' */
/** @import { Numbers, Table } from './types.js' */

/** Copying a typed column whole costs less than picking from it, unless fewer than one row in this many is chosen. */
const SPARSE = 8;

const ONE_BODY = { count: null, rows: null };

/**
 * The narrowest of the kernel's column types that holds every value unchanged.
 * @param {Numbers} column
 * @param {number} field
 */
function typeOf(column, field) {
  if (column instanceof Int32Array) return GH_INT32;
  if (column instanceof Float32Array) return GH_FLOAT32;
  if (column instanceof Uint32Array) return field >= GH_SHAPE && field <= GH_MASK ? GH_INT32 : GH_FLOAT64;
  return column instanceof Uint8Array || column instanceof Int16Array || column instanceof Uint16Array
    ? GH_INT32
    : GH_FLOAT64;
}

/**
 * @param {number} field
 * @param {any} column
 * @param {number} count
 * @param {number} address
 * @param {number} picked the address of the rows to pick, or 0 for the first `count`
 */
function copyColumn(field, column, count, address, picked) {
  const [numbers, first] = [f64, address >> 3];
  let type = GH_FLOAT64;

  if (picked) {
    const [rows, firstRow] = [u32, picked >> 2];
    for (let at = 0; at < count; at++) numbers[first + at] = numberOrNaN(column[rows[firstRow + at]]);
  } else if (Array.isArray(column) || column.length < count) {
    for (let at = 0; at < count; at++) numbers[first + at] = numberOrNaN(column[at]);
  } else {
    const used = column.length === count ? column : column.subarray(0, count);
    type = typeOf(column, field);
    if (type === GH_FLOAT64) numbers.set(used, first);
    else (type === GH_INT32 ? u32 : f32).set(used, address >> 2);
  }
  setColumn(field, type, address);
}

/**
 * The same for a hitShape that is a plain array, and so may hold outlines.
 * @param {unknown[]} shapes
 * @param {number} count
 * @param {number} address
 * @param {number} picked
 */
function copyShapes(shapes, count, address, picked) {
  const [words, first, firstRow] = [u32, address >> 2, picked >> 2];
  let outlines;

  // Most rows of a large set tend to be circles. Asking for the type first keeps that comparison fast.
  words.fill(GH_CIRCLE, first, first + count);
  for (let at = 0; at < count; at++) {
    const shape = shapes[picked ? words[firstRow + at] : at];
    if (typeof shape === 'number' && shape === GH_CIRCLE) continue;
    words[first + at] =
      typeof shape === 'object' && shape ? numberOfOutline((outlines ??= new Map()), shape) : numberOfConstant(shape);
  }
  setColumn(GH_SHAPE, GH_INT32, address);
  setOutlines(outlines);
}

/**
 * Returns one more than the highest row.
 * @param {Numbers} rows
 * @param {number} count
 * @param {number} length
 * @param {number} address
 */
function copyRows(rows, count, length, address) {
  const [words, first] = [u32, address >> 2];
  let needed = 0;
  for (let at = 0; at < count; at++) {
    const row = rows[at];
    if (typeof row !== 'number' || row >>> 0 !== row || row >= length)
      throw numberError(`rows[${at}]`, row, `one of the table's ${length} rows, counted from 0`);
    words[first + at] = row;
    if (row >= needed) needed = row + 1;
  }
  return needed;
}

/**
 * @param {number} field
 * @param {unknown} column
 * @param {number} needed rows
 */
export function checkLength(field, column, needed) {
  const have = lengthOf(FIELDS[field], column);
  if (have < needed) throw new TypeError(`${FIELDS[field]} is too short: it has ${have} values, for ${needed} rows`);
}

/**
 * Whether a table's hitShape is meant as one outline for all rows.
 * @param {any} hitShape
 */
const isOneOutline = (hitShape) => typeof hitShape === 'object' && !isNumbers(hitShape);

/**
 * A table may have a rotation of its own that no row reads, so whatever is wrong with one is left to the kernel.
 * @param {unknown} column
 */
const anglesOf = (column) => (column == null ? undefined : isNumbers(column) ? column : numberOrNaN(column));

/**
 * The columns that the call reads, by gh_field.
 * @param {any} table
 * @param {Reading} reading
 * @returns {any[]}
 */
function columnsOf(table, { extras, answersEachRow, takesPoints }) {
  const columns = [];
  columns[GH_X] = table.x;
  columns[GH_Y] = table.y;

  for (let at = 0; at < extras.length; at++) columns[extras[at]] = table[FIELDS[extras[at]]];

  if (!takesPoints) {
    const { w, h, hitShape } = table;
    const r = answersEachRow && hitShape == null && hasNoSize(table) ? 0 : table.r;
    if (hitShape == null && (r != null) === (w != null && h != null)) throw sizeError('the table', table);
    columns[GH_R] = r;
    columns[GH_W] = w;
    columns[GH_H] = h;
    columns[GH_SHAPE] = hitShape;

    const mayTurn = hitShape != null && hitShape !== GH_CIRCLE && hitShape !== GH_BOX;
    if (mayTurn) columns[GH_ROTATION] = anglesOf(table.rotation);
    if (columns[GH_PREV_ROTATION] != null) columns[GH_PREV_ROTATION] = anglesOf(columns[GH_PREV_ROTATION]);
  }

  columns[GH_LAYER] = table.hitLayer;
  columns[GH_MASK] = table.hitMask;
  return columns;
}

/**
 * Returns the table's length, or its `count`.
 * @param {Table} table
 * @param {Reading} reading
 */
export function copyColumns(table, reading) {
  const columns = columnsOf(table, reading);
  const first = columns.findIndex(isNumbers);
  if (first === GH_SHAPE) checkShapeColumn(columns);

  // With no array it is one body, and any count or rows that it has is the game's own.
  const { count: given, rows } = first < 0 ? ONE_BODY : table;
  const tableLength = first < 0 ? 1 : lengthOf(FIELDS[first], columns[first]);
  if (given != null && rows != null) throw new TypeError('the table has both count and rows; give one or the other');
  const length = given == null ? tableLength : wholeNumber('count', given, 0, GH_MAX_ROWS);
  const count = rows == null ? length : lengthOf('rows', rows);
  checkRowCount(Math.max(length, count));

  const rowsAddress = rows == null ? 0 : stage(count * 4, GH_STAGE_ROWS);
  const needed = rows == null ? length : copyRows(rows, count, length, rowsAddress);
  const isPacked = rows != null && !reading.answersEachRow && (needed > SPARSE * count || Array.isArray(columns[GH_X]));
  const [copied, picked] = [reading.answersEachRow ? length : isPacked ? count : needed, isPacked ? rowsAddress : 0];

  let arrays = 0;
  for (let field = 0; field < columns.length; field++) if (typeof columns[field] === 'object') arrays++;
  let address = stage(arrays * copied * 8);

  startTable(copied, rowsAddress, count, isPacked);
  for (let field = 0; field < columns.length; field++) {
    const column = columns[field];
    if (field > GH_Y && column == null) continue;

    if (typeof column === 'number') {
      setColumn(field, GH_CONSTANT, column);
    } else if (field === GH_SHAPE && isOneOutline(column)) {
      setColumn(field, GH_CONSTANT, GH_OUTLINE);
      setOutlines(new Map().set(column, GH_OUTLINE));
    } else {
      if (field !== GH_ROTATION && field !== GH_PREV_ROTATION) checkLength(field, column, needed);
      if (field === GH_SHAPE && Array.isArray(column)) copyShapes(column, copied, address, picked);
      else copyColumn(field, column, copied, address, picked);
      address += copied * 8;
    }
  }
  return length;
}
