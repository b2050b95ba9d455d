// The `gridhit` entry.
export { BOX, CIRCLE, RECT } from './abi.js';
export { collide } from './collide.js';
export { backend, init } from './kernel.js';
export { Space, findPairs } from './space.js';
export { separate } from './table-calls.js';
export { Touches } from './touches.js';
export { PairTracker } from './tracker.js';

/** @typedef {import('./types.js').Bodies} Bodies */
/** @typedef {import('./types.js').Body} Body */
/** @typedef {import('./types.js').Casts} Casts */
/** @typedef {import('./types.js').Collisions} Collisions */
/** @typedef {import('./types.js').Hit} Hit */
/** @typedef {import('./types.js').Move} Move */
/** @typedef {import('./types.js').Neighbours} Neighbours */
/** @typedef {import('./types.js').Outline} Outline */
/** @typedef {import('./types.js').Compound} Compound */
/** @typedef {import('./types.js').Point} Point */
/** @typedef {import('./types.js').Positions} Positions */
/** @typedef {import('./types.js').Shape} Shape */
/** @typedef {import('./types.js').Slides} Slides */
/** @typedef {import('./types.js').Table} Table */
/** @typedef {import('./types.js').WalkEnd} WalkEnd */
/** @typedef {import('./types.js').WalkOptions} WalkOptions */
