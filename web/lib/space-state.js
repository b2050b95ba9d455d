// What a Space keeps, and how a call gets at that of a space which it is given.
import { typeError } from './checks.js';

/**
 * @typedef {object} State
 * @property {number} handle 0 once the space is disposed.
 * @property {number} resolution
 * @property {number} maxPairs
 * @property {boolean} isMoving
 * @property {number} count
 * @property {number} candidates
 * @property {number} pairs
 */

/** Those of this copy of gridhit. Another's handles are addresses in another kernel. */
export const ownStates = /* @__PURE__ */ new WeakSet();

/**
 * @param {any} space
 * @param {string} [name] of the option that gave it, if that is yet to be checked
 * @returns {State}
 */
export function stateOf(space, name) {
  if (name && !ownStates.has(space._state?.())) throw typeError(name, space, 'a Space');
  const state = space._state();
  if (!state.handle) throw new Error('this Space was disposed; make a new one');
  return state;
}

/**
 * The handle of an option that is a second space, or 0 if that is absent.
 * @param {string} name
 * @param {unknown} space
 * @param {number} resolution
 * @param {State} [own] of the space that is called
 */
export function handleOf(name, space, resolution, own) {
  if (space == null) return 0;
  const state = stateOf(space, name);
  if (state === own) {
    const wayOut = name === 'against' ? 'leave it out for pairs within one set' : 'give what blocks a space of its own';
    throw new TypeError(`${name} is the space itself; ${wayOut}`);
  }
  if (state.resolution !== resolution)
    throw new RangeError(`${name} has resolution ${state.resolution}, not ${resolution}; give both sets the same`);
  return state.handle;
}
