// Copies the columns of a table call's answer out of the kernel, into arrays that the caller owns.
import { RESULT_COUNT } from './abi.js';
import { u32, word } from './kernel.js';
import { bufferFor, checkReuse } from './lists.js';

/**
 * Each column's name, with the place of its address in the exchange block.
 * @typedef {Record<string, number>} Layout
 */

const ROW_COLUMNS = ['index', 'row', 'other', 'wall'];

/** @param {string} name */
const typeOf = (name) => (ROW_COLUMNS.includes(name) ? Int32Array : Float64Array);

/**
 * @param {any} reuse
 * @param {Layout} layout
 * @param {string} call
 */
export function checkAnswer(reuse, layout, call) {
  for (const name in layout) checkReuse(reuse, typeOf(name).name, name, call);
}

/**
 * Whether a column of the answer lies in this buffer.
 * @param {any} answer
 * @param {unknown} buffer
 */
function uses(answer, buffer) {
  for (const name in answer) if (answer[name].buffer === buffer) return true;
  return false;
}

/**
 * Makes the columns, in those of `reuse` where it can. Nothing is written yet, so running out of memory leaves `reuse`
 * as it was.
 * @param {Layout} layout
 * @param {any} reuse
 * @param {number} length
 * @param {object} [beside] other columns of the same answer
 * @returns {any}
 */
export function makeAnswer(layout, reuse, length, beside) {
  /** @type {Record<string, Int32Array | Float64Array>} */
  const answer = {};
  for (const name in layout) {
    const Column = typeOf(name);
    let spare = reuse?.[name];
    if (spare && (uses(answer, spare.buffer) || uses(beside, spare.buffer))) spare = undefined;

    const buffer = /** @type {ArrayBuffer} */ (bufferFor(spare, length * Column.BYTES_PER_ELEMENT));
    const fits = spare instanceof Column && spare.buffer === buffer && spare.length === length;
    answer[name] = fits ? spare : new Column(buffer, 0, length);
  }
  return answer;
}

/**
 * @param {any} answer
 * @param {Layout} layout
 */
export function fillAnswer(answer, layout) {
  const memory = /** @type {ArrayBuffer} */ (u32.buffer);
  for (const name in layout) answer[name].set(new (typeOf(name))(memory, word(layout[name]), answer[name].length));
  return answer;
}

/**
 * @param {Layout} layout
 * @param {object | null | undefined} reuse
 */
export const readAnswer = (layout, reuse) => fillAnswer(makeAnswer(layout, reuse, word(RESULT_COUNT)), layout);
