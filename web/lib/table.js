// Writes the gh_table of the exchange block, one column at a time.
import {
  COLUMN_CONSTANT,
  COLUMN_DATA,
  COLUMN_TYPE,
  EXCHANGE_COLUMNS,
  EXCHANGE_TABLE,
  GH_BOX,
  GH_CIRCLE,
  GH_CONSTANT,
  GH_MAX_ROWS,
  GH_OUTLINE,
  GH_RECT,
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
import { exchange, f64, u32, word } from './kernel.js';
import { writeOutlines } from './outlines.js';

/**
 * Each outline of a set, with its number as a shape.
 * @typedef {Map<object, number>} Outlines
 */

/**
 * What one kind of call reads of its bodies.
 * @typedef {object} Reading
 * @property {number[]} extras The gh_fields beyond those of a body.
 * @property {boolean} [answersEachRow] So the kernel needs every row, chosen or not.
 * @property {boolean} [takesPoints] So shapes and sizes are not read.
 */

/**
 * @param {number} member
 * @param {number} value
 */
function setWord(member, value) {
  u32[(exchange + EXCHANGE_TABLE + member) >> 2] = value;
}

/** @param {number} count */
export function checkRowCount(count) {
  if (count > GH_MAX_ROWS)
    throw new RangeError(`bodies has ${count} rows; a set holds at most ${GH_MAX_ROWS}, so split it`);
}

/**
 * Begins a table with no columns.
 * @param {number} length of each column to come
 * @param {number} rowsAddress 0 to use every row
 * @param {number} rowCount
 * @param {boolean} isPacked
 */
export function startTable(length, rowsAddress, rowCount, isPacked) {
  setWord(TABLE_COLUMNS, exchange + EXCHANGE_COLUMNS);
  setWord(TABLE_COLUMN_COUNT, 0);
  setWord(TABLE_LENGTH, length);
  setWord(TABLE_ROWS, rowsAddress);
  setWord(TABLE_ROW_COUNT, rowCount);
  setWord(TABLE_PACKED, +isPacked);
  setWord(TABLE_OUTLINE_COUNT, 0);
}

/**
 * Adds a column, or replaces the one that the field has.
 * @param {number} field
 * @param {number} type
 * @param {number} value an address, or the constant
 */
export function setColumn(field, type, value) {
  const count = word(EXCHANGE_TABLE + TABLE_COLUMN_COUNT);
  let place = 0;
  while (place < count && word(EXCHANGE_COLUMNS + place * SIZEOF_TABLE_COLUMN + TABLE_COLUMN_FIELD) !== field) place++;
  if (place === count) setWord(TABLE_COLUMN_COUNT, count + 1);

  const column = exchange + EXCHANGE_COLUMNS + place * SIZEOF_TABLE_COLUMN;
  u32[(column + TABLE_COLUMN_FIELD) >> 2] = field;
  u32[(column + TABLE_COLUMN_VALUES + COLUMN_TYPE) >> 2] = type;
  if (type === GH_CONSTANT) f64[(column + TABLE_COLUMN_VALUES + COLUMN_CONSTANT) >> 3] = value;
  else u32[(column + TABLE_COLUMN_VALUES + COLUMN_DATA) >> 2] = value;
}

/** @param {Outlines | undefined} outlines */
export function setOutlines(outlines) {
  if (!outlines) return;
  setWord(TABLE_OUTLINES, writeOutlines(Array.from(outlines.keys())));
  setWord(TABLE_OUTLINE_COUNT, outlines.size);
}

/**
 * The caller's row at this place in the columns.
 * @param {number} place
 */
export function rowAt(place) {
  return word(EXCHANGE_TABLE + TABLE_PACKED) ? u32[(word(EXCHANGE_TABLE + TABLE_ROWS) >> 2) + place] : place;
}

/**
 * @param {Outlines} outlines
 * @param {object} outline
 */
export function numberOfOutline(outlines, outline) {
  let number = outlines.get(outline);
  if (number === undefined) outlines.set(outline, (number = GH_OUTLINE + outlines.size));
  return number;
}

/**
 * Any other value must not pass for the number of an outline.
 * @param {unknown} shape
 */
export const numberOfConstant = (shape) => (shape === GH_CIRCLE || shape === GH_BOX || shape === GH_RECT ? shape : -1);
