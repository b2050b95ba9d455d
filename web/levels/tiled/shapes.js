// Turns the shape of one Tiled object, under a transform, into the geometry of bodies.
import { finite } from '../checks.js';
import { coordinatesOf, splitPolygon } from '../polygon/convex-parts.js';
import { cosSin, turnPoints } from '../transform.js';

/** @import { Transform } from '../transform.js' */
/** @import { TiledBody, TiledSource } from '../types.js' */
/** @import { MapObject } from './format.js' */

/** @typedef {Omit<TiledBody, 'hitLayer' | 'source'>} Geometry */

const ELLIPSE_SIDES = 24;

/** Lengths that differ by less than this share of themselves differ only by rounding. */
const ROUNDING = 1e-9;

/** Tiled marks each of these with a field of its name. An object with none is a rectangle. */
const MARKED_SHAPES = /** @type {const} */ (['polygon', 'polyline', 'ellipse', 'capsule', 'point', 'text']);

/** @param {MapObject} object */
export function shapeOf(object) {
  return MARKED_SHAPES.find((shape) => object[shape]) ?? 'rectangle';
}

/**
 * Whether it is a point, or a shape with no size, such as a stray click leaves.
 * @param {MapObject} object
 */
export function isSpeck(object) {
  const path = object.polygon || object.polyline;
  if (!path) return object.point || (!object.width && !object.height);
  return Array.isArray(path) && new Set(path.map((point) => JSON.stringify(point))).size < 2;
}

/**
 * No fewer than the bodies that it makes, unless its edges touch.
 * @param {MapObject} object
 */
export function mostBodiesOf({ polygon, polyline }) {
  return (polygon || polyline)?.length || 1;
}

/**
 * @param {Transform} transform
 * @param {number[]} points
 * @returns {Geometry}
 */
function outline(transform, points) {
  return { x: transform[4], y: transform[5], hitShape: { points: turnPoints(transform, points) } };
}

/**
 * @param {Transform} transform
 * @param {number} centreX
 * @param {number} centreY
 * @param {number} r once transformed
 * @returns {Geometry}
 */
function circle(transform, centreX, centreY, r) {
  const [x, y] = turnPoints(transform, [centreX, centreY]);
  return { x: transform[4] + x, y: transform[5] + y, r };
}

/**
 * Each segment of a path once, or a point if it has no length.
 * @param {Transform} transform
 * @param {number[]} xs
 * @param {number[]} ys
 */
function segments(transform, xs, ys) {
  /** @type {Map<string, Geometry>} */
  const found = new Map();
  for (let at = 1; at < xs.length; at++) {
    const from = [xs[at - 1], ys[at - 1]];
    const to = [xs[at], ys[at]];
    const key = [`${from}`, `${to}`].sort().join(' ');
    if (`${from}` !== `${to}` && !found.has(key)) found.set(key, outline(transform, [...from, ...to]));
  }
  return found.size ? Array.from(found.values()) : [circle(transform, xs[0] ?? 0, ys[0] ?? 0, 0)];
}

/**
 * @param {Transform} transform
 * @param {number[]} xs
 * @param {number[]} ys
 */
export function polygonGeometry(transform, xs, ys) {
  const parts = splitPolygon(xs, ys);
  if (parts.length) return parts.map((points) => outline(transform, points));
  return segments(transform, [...xs, xs[0]], [...ys, ys[0]]);
}

/**
 * @param {Transform} transform
 * @param {number} w
 * @param {number} h
 * @returns {Geometry}
 */
function rectangle(transform, w, h) {
  const [a, b, c, d, x, y] = transform;
  const isUpright = (b === 0 && c === 0) || (a === 0 && d === 0);
  if (!isUpright) return outline(transform, [0, 0, w, 0, w, h, 0, h]);

  const [dx, dy] = turnPoints(transform, [w, h]);
  return { x: x + Math.min(dx, 0), y: y + Math.min(dy, 0), w: Math.abs(dx), h: Math.abs(dy) };
}

/**
 * The radius of a corner with these half-axes once transformed, or 0 if it is then no circle.
 * @param {Transform} transform
 * @param {number} rx
 * @param {number} ry
 */
function radiusOf(transform, rx, ry) {
  const [ax, ay, bx, by] = turnPoints(transform, [rx, 0, 0, ry]);
  const squared = ax * ax + ay * ay;
  const error = Math.abs(squared - (bx * bx + by * by)) + Math.abs(ax * bx + ay * by);
  return error <= ROUNDING * squared ? Math.sqrt(squared) : 0;
}

/**
 * The points inscribed in a rectangle whose corners are quarters of an ellipse.
 * @param {number} w
 * @param {number} h
 * @param {number} rx
 * @param {number} ry
 */
function inscribed(w, h, rx, ry) {
  const sides = ELLIPSE_SIDES / 4;
  const centres = [
    [w - rx, h - ry],
    [rx, h - ry],
    [rx, ry],
    [w - rx, ry],
  ];
  return centres.flatMap(([x, y], quarter) => {
    // Where two quarters share a centre, one ends where the next starts.
    const [nextX, nextY] = centres[(quarter + 1) % 4];
    const length = x === nextX && y === nextY ? sides : sides + 1;
    const directions = Array.from({ length }, (_, side) => cosSin(90 * (quarter + side / sides)));
    return directions.flatMap(([cos, sin]) => [x + rx * cos, y + ry * sin]);
  });
}

/**
 * @param {Transform} transform
 * @param {number} w
 * @param {number} h
 */
function ellipse(transform, w, h) {
  const r = radiusOf(transform, w / 2, h / 2);
  return r ? circle(transform, w / 2, h / 2, r) : outline(transform, inscribed(w, h, w / 2, h / 2));
}

/**
 * @param {Transform} transform
 * @param {number} w
 * @param {number} h
 * @returns {Geometry}
 */
function capsule(transform, w, h) {
  const half = Math.min(w, h) / 2;
  const r = radiusOf(transform, half, half);
  if (!r) return outline(transform, inscribed(w, h, half, half));

  const points = turnPoints(transform, [half, half, w - half, h - half]);
  return { x: transform[4], y: transform[5], hitShape: { points, r } };
}

/**
 * @param {TiledSource['shape']} shape
 * @param {MapObject} object
 * @param {Transform} transform from the object's own origin
 * @returns {Geometry[]}
 */
export function geometryOf(shape, object, transform) {
  if (shape === 'point') return [circle(transform, 0, 0, 0)];
  if (shape === 'polygon') return polygonGeometry(transform, ...coordinatesOf(object.polygon));
  if (shape === 'polyline') return segments(transform, ...coordinatesOf(object.polyline));

  const w = finite('width', object.width ?? 0);
  const h = finite('height', object.height ?? 0);
  if (w === 0 || h === 0) return segments(transform, [0, w], [0, h]);
  if (shape === 'ellipse') return [ellipse(transform, w, h)];
  if (shape === 'capsule') return [capsule(transform, w, h)];
  return [rectangle(transform, w, h)];
}
