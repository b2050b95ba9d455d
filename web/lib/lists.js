// Copies lists of numbers into the kernel, and its results out into arrays that the caller owns.
import {
  BUFFER_DATA,
  HIT_INSIDE,
  HIT_NX,
  HIT_NY,
  HIT_ROW,
  HIT_T,
  HIT_X,
  HIT_Y,
  MAX_UINT32,
  RESULT_COUNT,
  RESULT_ITEMS,
  SIZEOF_HIT,
  SIZEOF_PAIR,
} from './abi.js';
import { lengthOf, typeError, wholeNumber } from './checks.js';
import { f64, u32, u8, word } from './kernel.js';

/** @import { Hit, Numbers } from './types.js' */

/**
 * @param {string} name
 * @param {Numbers} pairs
 */
export function pairCountOf(name, pairs) {
  const length = lengthOf(name, pairs);
  if (length % 2) throw new TypeError(`${name} has an odd length, ${length}; it must list i0, j0, i1, j1 and so on`);
  return length / 2;
}

/**
 * @param {string} name
 * @param {Numbers} list
 * @param {number} at
 * @param {number} address of the whole list
 */
export function writeUint(name, list, at, address) {
  const value = list[at];
  const fits = typeof value === 'number' && value >>> 0 === value;
  u32[(address >> 2) + at] = fits ? value : wholeNumber(`${name}[${at}]`, value, 0, MAX_UINT32);
}

/**
 * @param {string} name
 * @param {Numbers} list
 * @param {number} length
 * @param {number} address
 */
export function writeUints(name, list, length, address) {
  if (list instanceof Uint32Array && list.length === length) u32.set(list, address >> 2);
  else for (let at = 0; at < length; at++) writeUint(name, list, at, address);
}

const itemsAddress = () => word(RESULT_ITEMS + BUFFER_DATA);

/** Only these may be overwritten through `reuse`. */
const ownBuffers = /* @__PURE__ */ new WeakSet();

/**
 * Goes by name, so that arrays from another frame or realm pass.
 * @param {any} reuse
 * @param {string} type
 * @param {string} [column] where the result is a table
 * @param {string} [call] that gives such a table
 */
export function checkReuse(reuse, type, column, call) {
  const list = column ? reuse?.[column] : reuse;
  if (reuse == null || type === (Array.isArray(list) ? 'Array' : list?.[Symbol.toStringTag])) return;
  throw typeError('reuse', reuse, call ? `an earlier result of ${call}` : `an earlier ${type} result`);
}

/**
 * @param {ArrayBufferView | null | undefined} reuse
 * @param {number} size in bytes
 */
export function bufferFor(reuse, size) {
  const old = reuse?.buffer;
  // A buffer that was transferred away has no bytes, and takes no view.
  if (old && ownBuffers.has(old) && old.byteLength >= (size || 1)) return old;
  // Those who reuse get room to grow, so that the next frames fit too.
  const buffer = new ArrayBuffer(reuse ? size + (size >> 5) * 8 + 64 : size);
  ownBuffers.add(buffer);
  return buffer;
}

/**
 * @param {Uint32Array | null} [reuse]
 * @returns {Uint32Array}
 */
export function readPairs(reuse) {
  const first = itemsAddress() >> 2;
  const length = word(RESULT_COUNT) * (SIZEOF_PAIR / 4);
  const pairs = new Uint32Array(bufferFor(reuse, length * 4), 0, length);
  pairs.set(new Uint32Array(u32.buffer, first * 4, length));
  return pairs;
}

/**
 * @param {number} size of one item, in bytes
 * @param {Float64Array | null} [reuse]
 * @returns {Float64Array}
 */
export function readDoubles(size, reuse) {
  const first = itemsAddress() >> 3;
  const length = word(RESULT_COUNT) * (size / 8);
  const doubles = new Float64Array(bufferFor(reuse, length * 8), 0, length);
  doubles.set(f64.subarray(first, first + length));
  return doubles;
}

/** @param {number[] | null} [reuse] */
export function readNumbers(reuse) {
  const first = itemsAddress() >> 2;
  const count = word(RESULT_COUNT);
  const numbers = reuse ?? [];
  // Popping keeps the array's storage, which setting its length to 0 would drop.
  while (numbers.length > count) numbers.pop();
  for (let at = 0; at < count; at++) numbers[at] = u32[first + at];
  return numbers;
}

/**
 * @param {number} place
 * @returns {Hit}
 */
export function readHit(place) {
  const hit = itemsAddress() + place * SIZEOF_HIT;
  return {
    index: u32[(hit + HIT_ROW) >> 2],
    t: f64[(hit + HIT_T) >> 3],
    x: f64[(hit + HIT_X) >> 3],
    y: f64[(hit + HIT_Y) >> 3],
    nx: f64[(hit + HIT_NX) >> 3],
    ny: f64[(hit + HIT_NY) >> 3],
    inside: u8[hit + HIT_INSIDE] === 1,
  };
}

/** @returns {Hit[]} */
export function readHits() {
  // Pushing would make room for 17.
  const hits = new Array(word(RESULT_COUNT));
  for (let place = 0; place < hits.length; place++) hits[place] = readHit(place);
  return hits;
}
