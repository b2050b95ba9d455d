// Finding pairs between kernel spaces, for Space, findPairs and the fixed grid.
import {
  GH_DEFAULT_MAX_PAIRS,
  GH_BRUTE,
  GH_DEFAULT_RESOLUTION,
  GH_MAX_RESOLUTION,
  GH_OUT_OF_MEMORY,
  GH_TOO_MANY_PAIRS,
  GH_UNSORTED,
} from './abi.js';
import { loadBodies } from './bodies.js';
import { bits, checkFlag, isNumbers, limit, numberError, optionsOf, typeError } from './checks.js';
import { api, exchange, guarded, statusError } from './kernel.js';
import { checkReuse, readPairs } from './lists.js';

/** @import { Bodies, PairOptions, SpaceOptions } from './types.js' */

export const SPACE_OPTIONS = ['resolution', 'maxPairs', 'moving'];
export const PAIR_OPTIONS = ['against', 'between', 'sorted', 'method', 'reuse'];
const FIND_OPTIONS = /* @__PURE__ */ PAIR_OPTIONS.concat(SPACE_OPTIONS);

/**
 * @param {SpaceOptions} options
 * @param {number} [usual] the resolution if they give none
 */
export function settingsOf(options, usual = GH_DEFAULT_RESOLUTION) {
  const resolution = options.resolution ?? usual;
  if (
    !Number.isInteger(resolution) ||
    resolution < 1 ||
    resolution > GH_MAX_RESOLUTION ||
    resolution & (resolution - 1)
  )
    throw numberError('resolution', resolution, `a power of two from 1 to ${GH_MAX_RESOLUTION}`);
  checkFlag('moving', options.moving);
  return { resolution, maxPairs: limit('maxPairs', options.maxPairs ?? GH_DEFAULT_MAX_PAIRS) };
}

/**
 * @param {number} resolution
 * @param {boolean} [isMoving]
 */
export function createHandle(resolution, isMoving) {
  const handle = isMoving ? api.gh_space_create_moving(resolution) : api.gh_space_create(resolution);
  if (!handle) throw statusError(GH_OUT_OF_MEMORY);
  return handle;
}

/**
 * Loads the bodies into a space that lasts for one call.
 * @template T
 * @param {Bodies} bodies
 * @param {number} resolution
 * @param {(handle: number) => T} use
 * @param {string} [label] starts the message of an error in these bodies, where a call has two sets
 */
export function withBodies(bodies, resolution, use, label) {
  const handle = createHandle(resolution);
  try {
    try {
      loadBodies(handle, bodies, resolution);
    } catch (error) {
      if (label && error instanceof Error) error.message = label + error.message;
      throw error;
    }
    return use(handle);
  } finally {
    api.gh_space_destroy(handle);
  }
}

/**
 * @param {number} status
 * @param {number} maxPairs
 */
export function pairsError(status, maxPairs) {
  if (status !== GH_TOO_MANY_PAIRS) return statusError(status);
  return new RangeError(
    `more than ${maxPairs} pairs overlap; raise maxPairs, or use hitLayer and hitMask to leave out pairs you do not need`,
  );
}

/**
 * @param {any} between
 * @param {number} side
 */
function layersOf(between, side) {
  if (!isNumbers(between) || between.length !== 2) throw typeError('between', between, 'two layers, as [a, b]');
  return bits(side ? 'between[1]' : 'between[0]', between[side]);
}

/**
 * @param {number} handle
 * @param {number} against 0 for none
 * @param {number} maxPairs
 * @param {PairOptions} options
 */
export function listPairs(handle, against, maxPairs, { between, sorted, method, reuse }) {
  checkFlag('sorted', sorted);
  if (method != null && method !== 'auto' && method !== 'brute') throw typeError('method', method, "'auto' or 'brute'");
  checkReuse(reuse, 'Uint32Array');
  const flags = (sorted === false ? GH_UNSORTED : 0) | (method === 'brute' ? GH_BRUTE : 0);
  const status =
    between == null
      ? api.gh_space_pairs(handle, against, flags, maxPairs, exchange)
      : api.gh_space_pairs_between(
          handle,
          against,
          layersOf(between, 0),
          layersOf(between, 1),
          flags,
          maxPairs,
          exchange,
        );
  if (status) throw pairsError(status, maxPairs);
  return readPairs(reuse);
}

/**
 * The whole of a call to findPairs. It knows nothing of Space, so that `gridhit/pairs` can leave that out.
 * @param {Bodies} bodies
 * @param {SpaceOptions & PairOptions & { against?: unknown } | null} [options]
 * @param {(against: unknown, resolution: number) => number} [handleOfSpace] 0 for anything but a Space
 */
export function findPairsOnce(bodies, options, handleOfSpace) {
  return guarded(() => {
    const given = optionsOf(options, FIND_OPTIONS);
    const { against } = given;
    const { resolution, maxPairs } = settingsOf(given);

    return withBodies(bodies, resolution, (own) => {
      /** @param {number} other */
      const pairWith = (other) => listPairs(own, other, maxPairs, given);
      const handle = handleOfSpace?.(against, resolution) ?? 0;
      if (against == null || handle) return pairWith(handle);
      return withBodies(/** @type {Bodies} */ (against), resolution, pairWith, 'against: ');
    });
  });
}
