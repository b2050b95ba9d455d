// The limits of a level, and the checks that its readers share.
import { numberError, typeError } from '../lib/checks.js';

/** In all the tile layers of a map. */
export const MAX_CELLS = 2 ** 26;

/** In one tile layer. */
export const MAX_LAYER_CELLS = 2 ** 24;

/** Of groups in groups, and of properties in properties. */
export const MAX_NESTING = 100;

/** As many as a space holds. */
export const MAX_BODIES = 2 ** 22;

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {number}
 */
export function finite(name, value) {
  if (typeof value === 'number' && isFinite(value)) return value;
  throw numberError(name, value, 'a finite number');
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {number}
 */
export function positive(name, value) {
  if (typeof value === 'number' && value > 0 && value < Infinity) return value;
  throw numberError(name, value, 'a number above 0');
}

/**
 * A list of objects, which a file may leave out.
 * @template T
 * @param {string} name
 * @param {T[] | null | undefined} list
 * @returns {T[]}
 */
export function listOf(name, list) {
  if (list == null) return [];
  if (Array.isArray(list) && list.every((item) => item && typeof item === 'object')) return list;
  throw typeError(name, list, 'an array of objects');
}

/**
 * @param {string} what
 * @param {number} depth
 */
export function checkNesting(what, depth) {
  if (depth > MAX_NESTING) throw new RangeError(`${what} are nested more than ${MAX_NESTING} deep, which is the limit`);
}

/**
 * Runs a step, and adds the place to the message of any error in it.
 * @template T
 * @param {string} place
 * @param {() => T} step
 */
export function within(place, step) {
  try {
    return step();
  } catch (error) {
    if (error instanceof Error) error.message = `${place}: ${error.message}`;
    throw error;
  }
}
