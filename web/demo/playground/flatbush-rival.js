// The JS rival: flatbush for the broad phase, and exact tests written by hand for the narrow phase.
import Flatbush from 'flatbush';
import { placePolygons, polygonsOverlap } from './rival-polygons.js';

/** @import { Table } from './methods.js' */
/** @typedef {(a: Table, i: number, b: Table, j: number) => boolean} Overlap */

/** @type {Overlap} */
function circlesOverlap(a, i, b, j) {
  const dx = a.x[i] - b.x[j];
  const dy = a.y[i] - b.y[j];
  const reach = a.r[i] + b.r[j];
  return dx * dx + dy * dy <= reach * reach;
}

/**
 * Treats each body as a box grown by a radius: a box has `r` 0, and a circle has `w` and `h` 0.
 * @type {Overlap}
 */
function shapesOverlap(bodies, i, _, j) {
  const { x, y, r, w, h } = /** @type {Required<Table>} */ (bodies);
  const gapX = Math.max(x[i] - x[j] - w[j], x[j] - x[i] - w[i]);
  const gapY = Math.max(y[i] - y[j] - h[j], y[j] - y[i] - h[i]);
  const reach = r[i] + r[j];
  if (reach === 0) return gapX < 0 && gapY < 0;
  return Math.max(gapX, 0) ** 2 + Math.max(gapY, 0) ** 2 <= reach * reach;
}

/**
 * Left, top, right and bottom for each body.
 * @param {Table} bodies
 */
function boundsOf({ x, y, r, w, h, rotation, hitShape }) {
  if (rotation && Array.isArray(hitShape)) return placePolygons({ x, y, rotation }, hitShape);
  const bounds = new Float32Array(4 * x.length);
  for (let row = 0; row < x.length; row++) {
    bounds[4 * row] = x[row] - r[row];
    bounds[4 * row + 1] = y[row] - r[row];
    bounds[4 * row + 2] = x[row] + r[row] + (w ? w[row] : 0);
    bounds[4 * row + 3] = y[row] + r[row] + (h ? h[row] : 0);
  }
  return bounds;
}

let found = new Uint32Array(1024);

/**
 * Overlapping pairs in no particular order. The array is overwritten by the next call.
 * @param {Table} bodies
 * @param {Table} [against] a second set; both must then be circles
 */
export function flatbushPairs(bodies, against) {
  const { w, rotation } = bodies;
  /** @type {Overlap} */
  const overlap = rotation ? polygonsOverlap : w ? shapesOverlap : circlesOverlap;
  const bounds = boundsOf(bodies);
  const indexed = against ? boundsOf(against) : bounds;

  const index = new Flatbush(indexed.length / 4, 16, Float32Array);
  for (let at = 0; at < indexed.length; at += 4)
    index.add(indexed[at], indexed[at + 1], indexed[at + 2], indexed[at + 3]);
  index.finish();

  let [i, length, candidates] = [0, 0, 0];
  /** @param {number} j */
  function visit(j) {
    if (!against && j <= i) return false;
    candidates++;
    if (!overlap(bodies, i, against ?? bodies, j)) return false;
    if (length === found.length) {
      const larger = new Uint32Array(2 * length);
      larger.set(found);
      found = larger;
    }
    found[length++] = i;
    found[length++] = j;
    // Keeps flatbush from building a list of its own.
    return false;
  }
  for (; 4 * i < bounds.length; i++)
    index.search(bounds[4 * i], bounds[4 * i + 1], bounds[4 * i + 2], bounds[4 * i + 3], visit);
  return { pairs: found.subarray(0, length), candidates };
}
