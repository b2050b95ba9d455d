// The findPairs of `gridhit/pairs`, which has no Space, and no shapes but circles and boxes.
import { numberError } from './checks.js';
import { findPairsOnce } from './pairs.js';

/** @import { Bodies, PairOptions, SpaceOptions } from './types.js' */

/** The `hitShape` of a rectangle that can turn. */
const RECT = 2;

/**
 * @param {any} column
 * @param {number} row
 */
const valueAt = (column, row) => (typeof column === 'object' && column && 'length' in column ? column[row] : column);

/**
 * The error for the first body in use whose shape needs the main entry, if there is one.
 * @param {any} bodies as given, so perhaps not bodies at all
 * @param {string} label
 */
function shapeError(bodies, label) {
  if (!bodies) return;
  const isList = Array.isArray(bodies);
  const length = isList ? bodies.length : (bodies.rows?.length ?? Math.min(bodies.count ?? Infinity, bodies.x?.length));

  for (let at = 0; at < length; at++) {
    const row = isList ? at : (bodies.rows?.[at] ?? at);
    /** @param {string} name */
    const read = (name) => (isList ? bodies[row]?.[name] : valueAt(bodies[name], row));
    const shape = read('hitShape');
    if ((shape === RECT || shape?.points) && read('hitLayer') !== 0)
      return numberError(
        `${label}hitShape[${row}]`,
        shape,
        "CIRCLE (0) or BOX (1) in 'gridhit/pairs'; import 'gridhit' for other shapes",
      );
  }
}

/**
 * The overlapping rows as `i0, j0, i1, j1, …`, sorted. With `against`, each `j` is a row of that set.
 * @param {Bodies} bodies Circles and boxes.
 * @param {SpaceOptions & PairOptions & { against?: Bodies | null } | null} [options]
 * @returns {Uint32Array}
 */
export function findPairs(bodies, options) {
  try {
    return findPairsOnce(bodies, options);
  } catch (error) {
    // The loader refuses these shapes in several ways. Looking for them only now costs a good call nothing.
    throw shapeError(bodies, '') ?? shapeError(options?.against, 'against: ') ?? error;
  }
}
