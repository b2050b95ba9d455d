// `convexParts`: any polygon as convex outlines.
import { checkObject, isNumbers, lengthOf } from '../../lib/checks.js';
import { finite } from '../checks.js';
import { onLattice } from './lattice.js';
import { mergeTriangles } from './merge.js';
import { triangulate } from './triangulate.js';

/** @import { LevelOutline } from '../types.js' */

/**
 * Reads points in any of their forms.
 * @param {any} points
 * @returns {[xs: number[], ys: number[]]}
 */
export function coordinatesOf(points) {
  const length = lengthOf('points', points);
  if (typeof points[0] === 'object') {
    const list = Array.from(points, (/** @type {any} */ point, at) => {
      const name = `points[${at}]`;
      checkObject(name, point, '{ x, y } or [x, y]');
      if (isNumbers(point)) return [finite(`${name}[0]`, point[0]), finite(`${name}[1]`, point[1])];
      return [finite(`${name}.x`, point.x), finite(`${name}.y`, point.y)];
    });
    return [list.map(([x]) => x), list.map(([, y]) => y)];
  }

  if (length % 2) throw new TypeError(`points has ${length} numbers; it must have an x and a y for each point`);
  const list = Array.from(points, (value, at) => finite(`points[${at}]`, value));
  return [list.filter((_, at) => at % 2 === 0), list.filter((_, at) => at % 2 === 1)];
}

/**
 * The flat points of each convex part. There are none if the polygon has no area.
 * @param {number[]} xs
 * @param {number[]} ys
 */
export function splitPolygon(xs, ys) {
  /** @param {number} at */
  const describePoint = (at) => `point ${at} (${xs[at]}, ${ys[at]})`;
  /** @param {number} at */
  const describeEdge = (at) => `the edge from ${describePoint(at)} to ${describePoint((at + 1) % xs.length)}`;

  const { vertices, edges } = onLattice(xs, ys);
  const triangles = triangulate(vertices, edges, (a, b) => {
    const [first, second] = [Math.min(a.point, b.point), Math.max(a.point, b.point)].map(describeEdge);
    return new RangeError(`${first} crosses ${second}; move a point, or draw two polygons`);
  });
  return mergeTriangles(triangles, xs, ys).map((part) => part.flatMap(({ point }) => [xs[point], ys[point]]));
}

/**
 * Splits a polygon into convex outlines that have area, meet corner to corner and use only its own points.
 * @param {ArrayLike<number> | readonly ({ x: number, y: number } | ArrayLike<number>)[]} points `[x0, y0, x1, y1, …]`, `[[x, y], …]` or `[{ x, y }, …]`, in either winding.
 * @returns {LevelOutline[]}
 */
export function convexParts(points) {
  const [xs, ys] = coordinatesOf(points);
  const parts = splitPolygon(xs, ys);
  if (parts.length) return parts.map((part) => ({ points: part }));

  const shown = xs.slice(0, 6).map((x, at) => `(${x}, ${ys[at]})`);
  const list = `${shown.join(', ')}${xs.length > shown.length ? ', …' : ''}`;
  throw new RangeError(`the points [${list}] enclose no area; give a line as outlines of two points each`);
}
