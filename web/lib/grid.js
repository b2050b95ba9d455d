// The `gridhit/grid` entry.
export {
  aabbCircleOverlap,
  aabbOverlap,
  bruteOverlapPairs,
  buildGrid,
  cellIndex,
  circleOverlap,
  gridCandidates,
  gridOf,
  gridOverlapPairs,
  makeBodies,
  neighborCells,
} from './fixed-grid.js';
export * from './types.js';
