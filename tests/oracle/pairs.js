// Every pair, by trying every pair.
import { toBodies } from './bodies.js';
import { overlaps } from './overlap.js';

export const layersAllow = (a, b) => (a.layer & b.mask) !== 0 && (b.layer & a.mask) !== 0;

// Bounds are whole and below 2^53, so doubles hold them exactly. They spare most pairs the BigInt test.
function withBounds(body) {
  const { x0, y0, x1, y1, r } = body;
  return { body, left: Number(x0 - r), top: Number(y0 - r), right: Number(x1 + r), bottom: Number(y1 + r) };
}

/** Calls visit(a, b), in order, for the pairs that pass the layer test and whose bounds touch or overlap. */
function forEachNearPair(set, { against, resolution }, visit) {
  const first = toBodies(set, resolution).map(withBounds);
  const second = against ? toBodies(against, resolution).map(withBounds) : first;
  first.forEach((a, i) => {
    for (let j = against ? 0 : i + 1; j < second.length; j++) {
      const b = second[j];
      if (a.right < b.left || b.right < a.left || a.bottom < b.top || b.bottom < a.top) continue;
      if (layersAllow(a.body, b.body)) visit(a.body, b.body);
    }
  });
}

/** What `findPairs(set, { against, resolution })` must return, as a plain array. `against` is a set of bodies. */
export function expectedPairs(set, options = {}) {
  const pairs = [];
  forEachNearPair(set, options, (a, b) => overlaps(a, b) && pairs.push(a.row, b.row));
  return pairs;
}

/** How many pairs pass the layer test and have bounding boxes that overlap. Two boxes that only touch do not. */
export function countBoundsOverlaps(set, options = {}) {
  let count = 0;
  forEachNearPair(set, options, (a, b) => {
    if (!a.isBox || !b.isBox || overlaps(a, b)) count++;
  });
  return count;
}
