// Writes the gh_bodies of the exchange block, one column at a time.
import {
  BODIES_CHOSEN,
  BODIES_CHOSEN_COUNT,
  BODIES_COLUMNS,
  BODIES_COUNT,
  BODIES_OUTLINES,
  BODIES_OUTLINE_COUNT,
  BODIES_ROWS,
  COLUMN_CONSTANT,
  COLUMN_DATA,
  COLUMN_TYPE,
  EXCHANGE_BODIES,
  GH_ABSENT,
  GH_BOX,
  GH_CIRCLE,
  GH_CONSTANT,
  GH_FIELD_COUNT,
  GH_MAX_ROWS,
  GH_OUTLINE,
  GH_RECT,
  SIZEOF_COLUMN,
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
 * @property {boolean} [answersEachRow] So the kernel needs every row, chosen or not, and one with no size is a point.
 * @property {number} [bounce] Of an object that has none of its own.
 * @property {number} [friction] Likewise.
 * @property {boolean} [takesPoints] So shapes and sizes are not read.
 */

/**
 * @param {number} member
 * @param {number} value
 */
function setWord(member, value) {
  u32[(exchange + EXCHANGE_BODIES + member) >> 2] = value;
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
 * @param {boolean} isPacked the columns hold only the listed rows
 */
export function startTable(length, rowsAddress, rowCount, isPacked) {
  for (let field = 0; field < GH_FIELD_COUNT; field++) setColumn(field, GH_ABSENT, 0);
  setWord(BODIES_COUNT, length);
  setWord(BODIES_ROWS, isPacked ? rowsAddress : 0);
  setWord(BODIES_CHOSEN, isPacked ? 0 : rowsAddress);
  setWord(BODIES_CHOSEN_COUNT, rowCount);
  setWord(BODIES_OUTLINE_COUNT, 0);
}

/**
 * @param {number} field
 * @param {number} type
 * @param {number} value an address, or the constant
 */
export function setColumn(field, type, value) {
  const column = exchange + EXCHANGE_BODIES + BODIES_COLUMNS + field * SIZEOF_COLUMN;
  u32[(column + COLUMN_TYPE) >> 2] = type;
  if (type === GH_CONSTANT) f64[(column + COLUMN_CONSTANT) >> 3] = value;
  else u32[(column + COLUMN_DATA) >> 2] = value;
}

/** @param {Outlines | undefined} outlines */
export function setOutlines(outlines) {
  if (!outlines) return;
  setWord(BODIES_OUTLINES, writeOutlines(Array.from(outlines.keys())));
  setWord(BODIES_OUTLINE_COUNT, outlines.size);
}

/** How many rows of the table are in use. */
export const chosenCount = () => word(EXCHANGE_BODIES + BODIES_CHOSEN_COUNT);

/**
 * The caller's row at this place in the columns.
 * @param {number} place
 */
export function rowAt(place) {
  const rows = word(EXCHANGE_BODIES + BODIES_ROWS);
  return rows ? u32[(rows >> 2) + place] : place;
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
