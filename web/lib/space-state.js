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
 * @property {number} bodyCount At most this many rows are on.
 * @property {ArrayBuffer | null} ballast Never read. See `weigh`.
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

/** About what the kernel keeps for a space, and for each of its bodies. */
const SPACE_BYTES = 1000;
const BODY_BYTES = 50;

/**
 * The collector cannot see wasm memory, so it would be in no hurry to find the spaces that a game has dropped. An
 * untouched buffer of like size shows it their weight.
 * @param {State} state
 * @param {number} bodyCount
 */
export function weigh(state, bodyCount) {
  state.bodyCount = bodyCount;
  const size = SPACE_BYTES + BODY_BYTES * bodyCount;
  // Replacing it only when the space has doubled keeps a running game free of garbage.
  if (size <= 2 * (state.ballast?.byteLength ?? 0)) return;
  try {
    state.ballast = new ArrayBuffer(size);
  } catch {
    // The bodies are loaded by now, so the call must not fail for want of a hint.
  }
}
