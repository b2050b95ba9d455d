// A BigInt brute force of the manual's rules, which shares no code or method with the kernel.
export {
  DEFAULT_RESOLUTION,
  canTurn,
  pairsOfParts,
  partsOf,
  rowOf,
  splitUp,
  toBodies,
  toMove,
  toShape,
  toSteps,
  truePoints,
} from './bodies.js';
export { NEAR_TIE, cornersOf, distanceBetween, rightExits } from './convex.js';
export { contact, isInside, overlaps, touches } from './overlap.js';
export { countBoundsOverlaps, expectedPairs, layersAllow } from './pairs.js';
export { expectedNearest, expectedQuery, visibleBodies } from './queries.js';
export { castHits, getsInside, hasTouchedBy, hitNormals, isRay } from './sweep.js';
