// The `gridhit` entry.
export { BOX, CIRCLE, RECT } from './abi.js';
export { collide } from './collide.js';
export { backend, init } from './kernel.js';
export { Space, findPairs } from './space.js';
export { separate } from './table-calls.js';
export { Touches } from './touches.js';
export { PairTracker } from './tracker.js';
export * from './types.js';
