// Copies a table or an array of objects into the kernel's columns, and loads it.
import {
  BODIES_COLUMNS,
  BODIES_COUNT,
  BODIES_ROWS,
  COLUMN_CONSTANT,
  COLUMN_DATA,
  COLUMN_TYPE,
  EXCHANGE_BODIES,
  FIELDS,
  GH_ABSENT,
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
  GH_R,
  GH_REPEATED_ROW,
  GH_SHAPE,
  GH_W,
  GH_X,
  GH_Y,
  RESULT_FIELD,
  RESULT_INDEX,
  SIZEOF_COLUMN,
} from './abi.js';
import {
  checkObject,
  fieldError,
  lengthOf,
  numberError,
  numberOrNaN,
  sizeError,
  typeError,
  wholeNumber,
} from './checks.js';
import { api, exchange, f32, f64, stage, statusError, u32, word } from './kernel.js';

/** @import { Bodies, Body, Numbers, Table } from './types.js' */

const BODIES_WANTED = 'a table with the columns x and y, or an array of objects';

/**
 * The address of a gh_column.
 * @param {number} field
 */
const columnAt = (field) => exchange + EXCHANGE_BODIES + BODIES_COLUMNS + field * SIZEOF_COLUMN;

/**
 * @param {number} field
 * @param {number} type
 * @param {number} address
 */
function setColumn(field, type, address) {
  u32[(columnAt(field) + COLUMN_TYPE) >> 2] = type;
  u32[(columnAt(field) + COLUMN_DATA) >> 2] = address;
}

/**
 * @param {number} count
 * @param {number} rowsAddress
 */
function setRows(count, rowsAddress) {
  u32[(exchange + EXCHANGE_BODIES + BODIES_COUNT) >> 2] = count;
  u32[(exchange + EXCHANGE_BODIES + BODIES_ROWS) >> 2] = rowsAddress;
}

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
  if (column instanceof Uint32Array) return field >= GH_SHAPE ? GH_INT32 : GH_FLOAT64;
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
  setColumn(field, type, address);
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

/** @param {Table} table */
function copyTable(table) {
  const { x, y, r, w, h, hitShape, hitLayer, hitMask, count: given, rows } = table;
  if (x == null && y == null) throw typeError('bodies', table, BODIES_WANTED);
  const tableLength = lengthOf('x', x);
  const hasBoxes = w != null && h != null;
  if (r == null ? !hasBoxes : hasBoxes && hitShape == null) throw sizeError('the table', table);
  if (given != null && rows != null) throw new TypeError('the table has both count and rows; give one or the other');
  const length = given == null ? tableLength : wholeNumber('count', given, 0, GH_MAX_ROWS);
  const count = rows == null ? length : lengthOf('rows', rows);
  checkRowCount(Math.max(length, count));

  // In the order of gh_field.
  const columns = [x, y, r, w, h, hitShape, hitLayer, hitMask];
  let arrays = rows == null ? 0 : 1;
  for (let field = 0; field < columns.length; field++) if (typeof columns[field] === 'object') arrays++;
  let address = stage(arrays * count * 8);
  const rowsAddress = rows == null ? 0 : address;
  const needed = rows == null ? count : copyRows(rows, count, length, address);
  if (rowsAddress) address += count * 8;

  for (let field = 0; field < columns.length; field++) {
    const column = columns[field];
    if (field >= GH_R && column == null) {
      setColumn(field, GH_ABSENT, 0);
    } else if (field >= GH_R && typeof column === 'number') {
      setColumn(field, GH_CONSTANT, 0);
      f64[(columnAt(field) + COLUMN_CONSTANT) >> 3] = column;
    } else {
      const have = lengthOf(FIELDS[field], column);
      if (have < needed)
        throw new TypeError(`${FIELDS[field]} is too short: it has ${have} values, for ${needed} rows`);
      copyColumn(field, column, count, address, rowsAddress);
      address += count * 8;
    }
  }
  setRows(count, rowsAddress);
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
  const address = stage(count * 8 * (GH_MASK + 1));
  const [numbers, words] = [f64, u32];
  const shapes = (address >> 2) + GH_SHAPE * count * 2;
  // Most games leave most columns at their defaults, and the kernel is then spared them.
  let hasCircles = false;
  let hasOthers = false;
  let hasLayers = false;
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
    } else {
      hasOthers = true;
      words[shapes + row] = shape === GH_BOX ? GH_BOX : -1;
      numbers[at + GH_W * count] = numberOrNaN(body.w);
      numbers[at + GH_H * count] = numberOrNaN(body.h);
    }
  }
  for (let field = 0; field <= GH_MASK; field++) setColumn(field, GH_FLOAT64, address + field * count * 8);
  setColumn(GH_SHAPE, hasOthers ? GH_INT32 : GH_ABSENT, shapes * 4);
  if (hasOthers && !hasCircles) setColumn(GH_R, GH_ABSENT, 0);
  if (!hasLayers) for (const field of [GH_LAYER, GH_MASK]) setColumn(field, GH_ABSENT, 0);
  setRows(count, 0);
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
  const name = FIELDS[field];
  const rowsAddress = word(EXCHANGE_BODIES + BODIES_ROWS);
  const row = rowsAddress ? u32[(rowsAddress >> 2) + place] : place;
  const wayOut = `set hitLayer[${row}] to 0 to switch this body off`;
  if (Array.isArray(bodies)) return fieldError(`${name}[${row}]`, bodies[row][name], field, resolution, wayOut);
  const column = bodies[name];
  if (column == null) return new TypeError(`the table has no ${name}, which hitShape[${row}] calls for`);
  if (typeof column === 'number') return fieldError(name, column, field, resolution);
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
  const status = api.gh_space_load(handle, exchange + EXCHANGE_BODIES, exchange);
  if (status) throw loadError(status, bodies, resolution);
  return count;
}
