// Copies the columns of a table call's answer out of the kernel, into arrays that the caller owns.
import { RESULT_COUNT } from './abi.js';
import { u32, word } from './kernel.js';
import { bufferFor, checkReuse } from './lists.js';

/**
 * Each column's name, with the place of its address in the exchange block.
 * @typedef {Record<string, number>} Layout
 */

/** @param {string} name */
const typeOf = (name) => (name === 'index' ? Int32Array : Float64Array);

/**
 * @param {any} reuse
 * @param {Layout} layout
 * @param {string} call
 */
export function checkAnswer(reuse, layout, call) {
  for (const name in layout) checkReuse(reuse, typeOf(name).name, name, call);
}

/**
 * The column of `reuse` that may be overwritten, if there is one.
 * @param {any} reuse
 * @param {string} name
 * @param {any} answer its columns so far, which no other may share a buffer with
 */
function spareOf(reuse, name, answer) {
  const spare = reuse?.[name];
  for (const other in answer) if (answer[other].buffer === spare?.buffer) return undefined;
  return spare;
}

/**
 * @param {Layout} layout
 * @param {object | null | undefined} reuse
 * @returns {any}
 */
export function readAnswer(layout, reuse) {
  const length = word(RESULT_COUNT);

  // Every array is made before any is written, so running out of memory leaves `reuse` as it was.
  /** @type {Record<string, Int32Array | Float64Array>} */
  const answer = {};
  for (const name in layout) {
    const Column = typeOf(name);
    const spare = spareOf(reuse, name, answer);
    const buffer = /** @type {ArrayBuffer} */ (bufferFor(spare, length * Column.BYTES_PER_ELEMENT));
    const fits = spare instanceof Column && spare.buffer === buffer && spare.length === length;
    answer[name] = fits ? spare : new Column(buffer, 0, length);
  }

  const memory = /** @type {ArrayBuffer} */ (u32.buffer);
  for (const name in layout) answer[name].set(new (typeOf(name))(memory, word(layout[name]), length));
  return answer;
}
