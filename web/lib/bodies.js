// Copies a table or an array of objects into the kernel's columns, and loads it.
import {
  COLUMN_CONSTANT,
  COLUMN_DATA,
  COLUMN_TYPE,
  EXCHANGE_COLUMNS,
  EXCHANGE_TABLE,
  FIELDS,
  GH_BAD_VALUE,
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
  GH_OUTLINE_R,
  GH_R,
  GH_RECT,
  GH_REPEATED_ROW,
  GH_ROTATION,
  GH_SHAPE,
  GH_W,
  GH_X,
  GH_Y,
  RESULT_FIELD,
  RESULT_INDEX,
  SIZEOF_TABLE_COLUMN,
  TABLE_COLUMNS,
  TABLE_COLUMN_COUNT,
  TABLE_COLUMN_FIELD,
  TABLE_COLUMN_VALUES,
  TABLE_LENGTH,
  TABLE_OUTLINES,
  TABLE_OUTLINE_COUNT,
  TABLE_PACKED,
  TABLE_ROWS,
  TABLE_ROW_COUNT,
} from './abi.js';
import {
  checkObject,
  fieldError,
  isNumbers,
  lengthOf,
  numberError,
  numberOrNaN,
  sizeError,
  typeError,
  unreadSizes,
  wholeNumber,
} from './checks.js';
import { exchange, f32, f64, stage, statusError, u32, word } from './kernel.js';
import { loadTable, outlineError, writeOutlines } from './outlines.js';

/** @import { Bodies, Body, Numbers, Table } from './types.js' */

const BODIES_WANTED = 'a table with the columns x and y, or an array of objects';

/**
 * Each outline of a set, with its number as a shape.
 * @typedef {Map<object, number>} Outlines
 */

/**
 * Sets a word of the kernel's gh_table.
 * @param {number} member
 * @param {number} value
 */
function setTable(member, value) {
  u32[(exchange + EXCHANGE_TABLE + member) >> 2] = value;
}

/**
 * Begins a table with no columns. Those that follow hold only the chosen rows.
 * @param {number} count
 * @param {number} rowsAddress
 */
function startTable(count, rowsAddress) {
  setTable(TABLE_COLUMNS, exchange + EXCHANGE_COLUMNS);
  setTable(TABLE_COLUMN_COUNT, 0);
  setTable(TABLE_LENGTH, count);
  setTable(TABLE_ROWS, rowsAddress);
  setTable(TABLE_ROW_COUNT, count);
  setTable(TABLE_PACKED, 1);
  setTable(TABLE_OUTLINE_COUNT, 0);
}

/**
 * @param {number} field
 * @param {number} type
 * @param {number} value an address, or the constant
 */
function addColumn(field, type, value) {
  const place = u32[(exchange + EXCHANGE_TABLE + TABLE_COLUMN_COUNT) >> 2]++;
  const column = exchange + EXCHANGE_COLUMNS + place * SIZEOF_TABLE_COLUMN;
  u32[(column + TABLE_COLUMN_FIELD) >> 2] = field;
  u32[(column + TABLE_COLUMN_VALUES + COLUMN_TYPE) >> 2] = type;
  if (type === GH_CONSTANT) f64[(column + TABLE_COLUMN_VALUES + COLUMN_CONSTANT) >> 3] = value;
  else u32[(column + TABLE_COLUMN_VALUES + COLUMN_DATA) >> 2] = value;
}

/** @param {Outlines | undefined} outlines */
function addOutlines(outlines) {
  if (!outlines) return;
  setTable(TABLE_OUTLINES, writeOutlines(Array.from(outlines.keys())));
  setTable(TABLE_OUTLINE_COUNT, outlines.size);
}

/**
 * @param {Outlines} outlines
 * @param {object} outline
 */
function numberOfOutline(outlines, outline) {
  let number = outlines.get(outline);
  if (number === undefined) outlines.set(outline, (number = GH_OUTLINE + outlines.size));
  return number;
}

/**
 * Any other value must not pass for the number of an outline.
 * @param {unknown} shape
 */
const numberOfConstant = (shape) => (shape === GH_CIRCLE || shape === GH_BOX || shape === GH_RECT ? shape : -1);

/**
 * Whether a table's hitShape is one outline for all rows.
 * @param {any} hitShape
 */
const isOneOutline = (hitShape) => typeof hitShape === 'object' && !Array.isArray(hitShape) && 'points' in hitShape;

/** @param {number} count */
function checkRowCount(count) {
  if (count > GH_MAX_ROWS)
    throw new RangeError(`bodies has ${count} rows; a set holds at most ${GH_MAX_ROWS}, so split it`);
}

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
 * @param {number} rowsAddress
 */
function copyColumn(field, column, count, address, rowsAddress) {
  const type = rowsAddress ? GH_FLOAT64 : typeOf(column, field);
  const [numbers, first] = [f64, address >> 3];
  if (rowsAddress) {
    const [rows, firstRow] = [u32, rowsAddress >> 2];
    for (let at = 0; at < count; at++) numbers[first + at] = numberOrNaN(column[rows[firstRow + at]]);
  } else if (Array.isArray(column)) {
    for (let at = 0; at < count; at++) numbers[first + at] = numberOrNaN(column[at]);
  } else {
    const used = column.length === count ? column : column.subarray(0, count);
    if (type === GH_FLOAT64) numbers.set(used, first);
    else (type === GH_INT32 ? u32 : f32).set(used, address >> 2);
  }
  addColumn(field, type, address);
}

/**
 * The same for a hitShape that is a plain array, and so may hold outlines.
 * @param {unknown[]} shapes
 * @param {number} count
 * @param {number} address
 * @param {number} rowsAddress
 */
function copyShapes(shapes, count, address, rowsAddress) {
  const [words, first, firstRow] = [u32, address >> 2, rowsAddress >> 2];
  let outlines;
  for (let at = 0; at < count; at++) {
    const shape = shapes[rowsAddress ? words[firstRow + at] : at];
    words[first + at] =
      typeof shape === 'object' && shape ? numberOfOutline((outlines ??= new Map()), shape) : numberOfConstant(shape);
  }
  addColumn(GH_SHAPE, GH_INT32, address);
  addOutlines(outlines);
}

/**
 * Returns one more than the highest row.
 * @param {Numbers} rows
 * @param {number} count
 * @param {number} length
 * @param {number} address
 */
function copyRows(rows, count, length, address) {
  let needed = 0;
  for (let at = 0; at < count; at++) {
    const row = rows[at];
    if (typeof row !== 'number' || row >>> 0 !== row || row >= length)
      throw numberError(`rows[${at}]`, row, `one of the table's ${length} rows, counted from 0`);
    u32[(address >> 2) + at] = row;
    if (row >= needed) needed = row + 1;
  }
  return needed;
}

/**
 * @param {number} field
 * @param {unknown} column
 * @param {number} needed rows
 */
function checkLength(field, column, needed) {
  const have = lengthOf(FIELDS[field], column);
  if (have < needed) throw new TypeError(`${FIELDS[field]} is too short: it has ${have} values, for ${needed} rows`);
}

/**
 * A table may have a `rotation` of its own that no row reads. So what is wrong with it becomes NaN, which the kernel
 * refuses only where it is read.
 * @param {Table} table
 * @param {number} needed rows
 */
function rotationOf({ rotation }, needed) {
  if (rotation == null || typeof rotation === 'number') return rotation;
  if (!isNumbers(rotation)) return NaN;
  return rotation.length < needed ? Array.from({ length: needed }, (_, row) => rotation[row]) : rotation;
}

const TABLE_FIELDS = [GH_X, GH_Y, GH_R, GH_W, GH_H, GH_SHAPE, GH_LAYER, GH_MASK, GH_ROTATION];

/** @param {Table} table */
function copyTable(table) {
  const { x, y, r, w, h, hitShape, hitLayer, hitMask, count: given, rows } = table;
  if (x == null && y == null) throw typeError('bodies', table, BODIES_WANTED);
  const tableLength = lengthOf('x', x);
  if (hitShape == null && (r != null) === (w != null && h != null)) throw sizeError('the table', table);
  if (given != null && rows != null) throw new TypeError('the table has both count and rows; give one or the other');
  const length = given == null ? tableLength : wholeNumber('count', given, 0, GH_MAX_ROWS);
  const count = rows == null ? length : lengthOf('rows', rows);
  checkRowCount(Math.max(length, count));

  // In the order of TABLE_FIELDS. Room is kept for the rotation, which is read once the rows are known.
  const mayTurn = hitShape != null && hitShape !== GH_CIRCLE && hitShape !== GH_BOX;
  /** @type {any[]} */
  const columns = [x, y, r, w, h, hitShape, hitLayer, hitMask, undefined];
  let arrays = (rows == null ? 0 : 1) + (mayTurn ? 1 : 0);
  for (let at = 0; at < columns.length; at++) if (typeof columns[at] === 'object') arrays++;

  let address = stage(arrays * count * 8);
  const rowsAddress = rows == null ? 0 : address;
  const needed = rows == null ? count : copyRows(rows, count, length, address);
  if (rowsAddress) address += count * 8;
  if (mayTurn) columns[columns.length - 1] = rotationOf(table, needed);

  startTable(count, rowsAddress);
  for (let at = 0; at < columns.length; at++) {
    const [field, column] = [TABLE_FIELDS[at], columns[at]];
    if (field > GH_Y && column == null) continue;

    if (field > GH_Y && typeof column === 'number') {
      addColumn(field, GH_CONSTANT, column);
    } else if (field === GH_SHAPE && isOneOutline(column)) {
      addColumn(field, GH_CONSTANT, GH_OUTLINE);
      addOutlines(new Map().set(column, GH_OUTLINE));
    } else {
      checkLength(field, column, needed);
      if (field === GH_SHAPE && Array.isArray(column)) copyShapes(column, count, address, rowsAddress);
      else copyColumn(field, column, count, address, rowsAddress);
      address += count * 8;
    }
  }
  return length;
}

/**
 * Named here, since an optimiser would build a name that two errors share once for every body.
 * @param {unknown} body
 * @param {number} row
 */
function bodyError(body, row) {
  const name = `bodies[${row}]`;
  return typeof body === 'object' && body ? sizeError(name, body) : typeError(name, body, 'an object with x and y');
}

/** @param {readonly Body[]} bodies */
function copyObjects(bodies) {
  const count = bodies.length;
  checkRowCount(count);

  // Each field up to GH_MASK has the column of its own number, and the rotation has the next.
  const address = stage(count * 8 * (GH_MASK + 2));
  const rotations = (address >> 3) + (GH_MASK + 1) * count;
  const [numbers, words] = [f64, u32];
  const shapes = (address >> 2) + GH_SHAPE * count * 2;
  // Most games leave most columns at their defaults, and the kernel is then spared them.
  let hasCircles = false;
  let hasOthers = false;
  let hasLayers = false;
  let hasRotations = false;
  let outlines;
  for (let row = 0, at = address >> 3; row < count; row++, at++) {
    const body = bodies[row];
    if (typeof body !== 'object' || body === null) throw bodyError(body, row);
    const layer = body.hitLayer ?? 1;
    const mask = layer === 0 ? 0 : (body.hitMask ?? -1);
    if (!hasLayers && (layer !== 1 || mask !== -1)) {
      hasLayers = true;
      numbers.fill(1, at - row + GH_LAYER * count, at + GH_LAYER * count);
      numbers.fill(-1, at - row + GH_MASK * count, at + GH_MASK * count);
    }
    if (hasLayers) {
      numbers[at + GH_LAYER * count] = numberOrNaN(layer);
      numbers[at + GH_MASK * count] = numberOrNaN(mask);
      if (layer === 0) continue;
    }
    let shape = body.hitShape;
    if (shape == null) {
      shape = body.w != null && body.h != null ? GH_BOX : GH_CIRCLE;
      if ((shape === GH_BOX) === (body.r != null)) throw bodyError(body, row);
    }
    numbers[at + GH_X * count] = numberOrNaN(body.x);
    numbers[at + GH_Y * count] = numberOrNaN(body.y);
    if (shape === GH_CIRCLE) {
      hasCircles = true;
      words[shapes + row] = GH_CIRCLE;
      numbers[at + GH_R * count] = numberOrNaN(body.r);
      continue;
    }

    hasOthers = true;
    if (typeof shape === 'object') {
      words[shapes + row] = numberOfOutline((outlines ??= new Map()), shape);
    } else {
      words[shapes + row] = numberOfConstant(shape);
      numbers[at + GH_W * count] = numberOrNaN(body.w);
      numbers[at + GH_H * count] = numberOrNaN(body.h);
      if (shape !== GH_RECT) continue;
    }

    if (!hasRotations) numbers.fill(0, rotations, rotations + count);
    hasRotations = true;
    numbers[rotations + row] = numberOrNaN(body.rotation ?? 0);
  }

  startTable(count, 0);
  for (let field = 0; field <= GH_MASK; field++) {
    const isUsed = field <= GH_Y || (field === GH_R ? hasCircles : field <= GH_SHAPE ? hasOthers : hasLayers);
    if (isUsed) addColumn(field, field === GH_SHAPE ? GH_INT32 : GH_FLOAT64, address + field * count * 8);
  }
  if (hasRotations) addColumn(GH_ROTATION, GH_FLOAT64, rotations * 8);
  addOutlines(outlines);
  return count;
}

/**
 * @param {number} status
 * @param {any} bodies
 * @param {number} resolution
 */
function loadError(status, bodies, resolution) {
  const [field, place] = [word(RESULT_FIELD), word(RESULT_INDEX)];
  if (status === GH_REPEATED_ROW) return new RangeError(`rows lists row ${place} twice; list each row once`);
  if (status !== GH_BAD_VALUE) return statusError(status);
  const rowsAddress = word(EXCHANGE_TABLE + TABLE_ROWS);
  const row = rowsAddress ? u32[(rowsAddress >> 2) + place] : place;

  if (field >= GH_OUTLINE_R) {
    const shapes = Array.isArray(bodies) ? bodies[row].hitShape : bodies.hitShape;
    const isColumn = !Array.isArray(bodies) && isNumbers(shapes);
    return outlineError(`hitShape[${row}]`, isColumn ? shapes[row] : shapes, field, resolution);
  }

  const name = FIELDS[field];
  const wayOut = `set hitLayer[${row}] to 0 to switch this body off`;
  if (Array.isArray(bodies)) return fieldError(`${name}[${row}]`, bodies[row][name], field, resolution, wayOut);
  const column = bodies[name];
  if (column == null)
    return new TypeError(`the table has no ${name}, which hitShape[${row}] calls for${unreadSizes(bodies)}`);
  if (typeof column === 'number') return fieldError(name, column, field, resolution);
  checkLength(field, column, row + 1);
  return fieldError(`${name}[${row}]`, column[row], field, resolution, wayOut);
}

/**
 * Returns the space's new `count`.
 * @param {number} handle
 * @param {Bodies} bodies
 * @param {number} resolution
 */
export function loadBodies(handle, bodies, resolution) {
  checkObject('bodies', bodies, BODIES_WANTED);
  const count = Array.isArray(bodies) ? copyObjects(bodies) : copyTable(/** @type {Table} */ (bodies));
  const status = loadTable(handle);
  if (status) throw loadError(status, bodies, resolution);
  return count;
}
