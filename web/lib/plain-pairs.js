// The findPairs of `gridhit/pairs`, which has no Space, and no shapes but circles and boxes.
import { findPairsOnce } from './pairs.js';

/** @import { Bodies, PairOptions, SpaceOptions } from './types.js' */

/**
 * The overlapping rows as `i0, j0, i1, j1, …`, sorted. With `against`, each `j` is a row of that set.
 * @param {Bodies} bodies Circles and boxes.
 * @param {SpaceOptions & PairOptions & { against?: Bodies | null } | null} [options]
 * @returns {Uint32Array}
 */
export function findPairs(bodies, options) {
  return findPairsOnce(bodies, options);
}
