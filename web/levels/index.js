// The `gridhit/levels` entry: plain JavaScript that makes bodies for `Space.load`.
export { convexParts } from './polygon/convex-parts.js';
export { fromTiled } from './tiled/from-tiled.js';
export * from './types.js';
