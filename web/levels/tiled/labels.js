// The class and custom properties of a thing, and how it inherits them.
import { checkNesting, listOf } from '../checks.js';

/** @import { Described } from './format.js' */

/**
 * @typedef {object} Labels
 * @property {string} type
 * @property {Record<string, unknown>} properties
 */

/** @type {Labels} */
export const NO_LABELS = { type: '', properties: {} };

/**
 * A deep copy, in which a list holds bare values. `fromEntries` makes `__proto__` a property like any other.
 * @param {any} value
 * @param {number} depth
 * @returns {any}
 */
function plainValue(value, depth) {
  checkNesting('properties', depth);
  if (typeof value !== 'object' || !value) return value;

  // Tiled saves each item of a list with its type.
  if (Array.isArray(value)) return value.map((item) => plainValue(item?.type ? item.value : item, depth + 1));
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, plainValue(member, depth + 1)]));
}

/**
 * @param {Described} thing
 * @returns {Labels}
 */
export function labelsOf(thing) {
  const given = thing.properties ?? {};
  const byName = Array.isArray(given)
    ? Object.fromEntries(listOf('properties', given).map(({ name, value }) => [name, value]))
    : given;
  return { type: thing.class || thing.type || '', properties: plainValue(byName, 0) };
}

/**
 * @param {Labels} outer
 * @param {Labels} inner which overrides it
 * @returns {Labels}
 */
export function inherit(outer, inner) {
  return { type: inner.type || outer.type, properties: { ...outer.properties, ...inner.properties } };
}

/**
 * Each source has its own, so that a game can count down one brick's `hits`.
 * @template T
 * @param {T} value
 * @returns {T}
 */
export function copyOf(value) {
  if (typeof value !== 'object' || !value) return value;

  const copy = /** @type {T} */ (Array.isArray(value) ? [...value] : { ...value });
  for (const name in copy) copy[name] = copyOf(copy[name]);
  return copy;
}

/**
 * Whether a value still equals a plain one, at every depth.
 * @param {any} value
 * @param {any} plain
 * @returns {boolean}
 */
export function isCopyOf(value, plain) {
  if (typeof plain !== 'object' || !plain) return Object.is(value, plain);
  if (typeof value !== 'object' || !value || Object.keys(value).length !== Object.keys(plain).length) return false;

  for (const name in plain) if (!isCopyOf(value[name], plain[name])) return false;
  return true;
}
