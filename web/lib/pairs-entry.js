// The `gridhit/pairs` entry.
export { BOX, CIRCLE } from './abi.js';
export { init } from './kernel.js';
export { findPairs } from './plain-pairs.js';
export { Touches } from './touches.js';

/** @typedef {import('./types.js').Bodies} Bodies */
/** @typedef {import('./types.js').Body} Body */
/** @typedef {import('./types.js').Table} Table */
