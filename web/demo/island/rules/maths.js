// Engines disagree in the last bit of sines and powers, which would split a replay.
// The rules keep to + - * / and square roots, which every engine rounds alike.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {() => number} Random Gives numbers from 0 up to, but not including, 1. */

/**
 * A counter passed through an integer hash, so that close seeds give unlike games.
 * @param {number} seed
 */
export function seededRandom(seed) {
  let counter = seed;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 0x100000000;
  };
}

/**
 * The unit vector along x, y, or +x if there is none.
 * @param {number} x
 * @param {number} y
 */
export function unit(x, y) {
  const length = Math.sqrt(x * x + y * y);
  return length > 0 ? { x: x / length, y: y / length } : { x: 1, y: 0 };
}

/** @param {Random} random */
export function randomDirection(random) {
  // Sums of two draws favour no direction by much.
  return unit(random() + random() - 1, random() + random() - 1);
}

/**
 * `start`, multiplied by `factor` so many times.
 * @param {number} start
 * @param {number} factor
 * @param {number} times
 */
export function grown(start, factor, times) {
  let value = start;
  for (let i = 0; i < times; i++) value *= factor;
  return value;
}
