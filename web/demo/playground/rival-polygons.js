// The JS rival's polygons: turning them, and testing two by separating axes.

/** @import { Polygon } from './scenes.js' */

/** gridhit's default. */
const RESOLUTION = 256;
const PARTS_OF_A_STEP = 256;

/**
 * gridhit rounds a turned corner to a part of a step, and then to a step. Doing the same gives the very same pairs.
 * @param {number} px
 */
const toSteps = (px) => Math.round(Math.round(px * RESOLUTION * PARTS_OF_A_STEP) / PARTS_OF_A_STEP);

/** Every body's corners as x, y, x, y, …, and where each body's begin. Both are kept from frame to frame. */
let [corners, starts] = [new Int32Array(), new Uint32Array()];

/**
 * Places every polygon, and returns their bounds as left, top, right and bottom, in steps.
 * @param {Record<'x' | 'y' | 'rotation', Float32Array>} bodies
 * @param {Polygon[]} polygons
 */
export function placePolygons({ x, y, rotation }, polygons) {
  if (starts.length <= x.length) starts = new Uint32Array(x.length + 1);
  for (let row = 0; row < x.length; row++) starts[row + 1] = starts[row] + polygons[row].points.length;
  if (corners.length < starts[x.length]) corners = new Int32Array(starts[x.length]);

  const bounds = new Float32Array(4 * x.length);
  for (let row = 0; row < x.length; row++) {
    const { points } = polygons[row];
    const sine = Math.sin(rotation[row]);
    const cosine = Math.cos(rotation[row]);
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let k = 0, at = starts[row]; k < points.length; k += 2) {
      const cornerX = (corners[at++] = toSteps(x[row] + points[k] * cosine - points[k + 1] * sine));
      const cornerY = (corners[at++] = toSteps(y[row] + points[k] * sine + points[k + 1] * cosine));
      left = Math.min(left, cornerX);
      top = Math.min(top, cornerY);
      right = Math.max(right, cornerX);
      bottom = Math.max(bottom, cornerY);
    }
    bounds[4 * row] = left;
    bounds[4 * row + 1] = top;
    bounds[4 * row + 2] = right;
    bounds[4 * row + 3] = bottom;
  }
  return bounds;
}

/**
 * Whether an edge of polygon `i` has all of polygon `j` on or beyond it.
 * @param {number} i
 * @param {number} j
 */
function hasSeparatingEdge(i, j) {
  for (let to = starts[i], from = starts[i + 1] - 2; to < starts[i + 1]; from = to, to += 2) {
    const x = corners[from];
    const y = corners[from + 1];
    const dx = corners[to] - x;
    const dy = corners[to + 1] - y;
    let at = starts[j];
    while (at < starts[j + 1] && dx * (corners[at + 1] - y) <= dy * (corners[at] - x)) at += 2;
    if (at === starts[j + 1]) return true;
  }
  return false;
}

/** @type {import('./flatbush-rival.js').Overlap} */
export const polygonsOverlap = (_a, i, _b, j) => !hasSeparatingEdge(i, j) && !hasSeparatingEdge(j, i);
