// The `gridhit/pairs` entry.
export { BOX, CIRCLE } from './abi.js';
export { init } from './kernel.js';
export { findPairs } from './plain-pairs.js';
export { Touches } from './touches.js';

/** @typedef {import('./types.js').Bodies} Bodies */
/** @typedef {import('./types.js').Body} Body */
/** @typedef {import('./types.js').Column} Column */
/** @typedef {import('./types.js').Numbers} Numbers */
/** @typedef {import('./types.js').PairOptions} PairOptions */
/** @typedef {import('./types.js').SpaceOptions} SpaceOptions */
/** @typedef {import('./types.js').Table} Table */
/** @typedef {import('./types.js').TouchOptions} TouchOptions */

/**
 * @template A, B
 * @typedef {import('./types.js').TouchEvents<A, B>} TouchEvents
 */
