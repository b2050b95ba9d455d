// Reads bodies and shapes as the manual describes them, into BigInt steps.
// Each becomes a core rectangle x0..x1, y0..y1 grown by r: a circle's core is its centre, and a box has r 0.
// A turned rectangle or an outline also has the `corners` of its core, and x0..y1 are then their bounds.
// A concave body has `parts` of those kinds, and x0..y1 are the bounds of them all, radii included.
import { hullOf } from './convex.js';

const BOX = 1;
const RECT = 2;
const COLUMNS = ['x', 'y', 'r', 'w', 'h', 'rotation', 'hitShape', 'hitLayer', 'hitMask'];

export const DEFAULT_RESOLUTION = 256;

export const toSteps = (value, resolution = DEFAULT_RESOLUTION) => BigInt(Math.round(value * resolution));

/** A move is rounded by its end, and is no longer than the limit. */
export function toMove({ x, y }, { dx, dy }, resolution = DEFAULT_RESOLUTION) {
  const limit = 2 ** 29;
  const steps = (at, by) => Math.round((at + by) * resolution) - Math.round(at * resolution);
  const [across, down] = [steps(x, dx), steps(y, dy)].map((by) => BigInt(Math.max(-limit, Math.min(by, limit))));
  return { dx: across, dy: down };
}

const toPairs = (points) =>
  typeof points[0] === 'object'
    ? points.map(({ x, y }) => [x, y])
    : Array.from({ length: points.length / 2 }, (_, k) => [points[2 * k], points[2 * k + 1]]);

export const canTurn = ({ hitShape }) => hitShape === RECT || hitShape?.points != null || hitShape?.parts != null;

/** Each part of a concave body as a body of its own. Any other is its own one part. */
export const splitUp = (shape) =>
  shape.hitShape?.parts?.map((hitShape, at) => ({ ...shape, hitShape, held: shape.held?.parts[at] })) ?? [shape];

/** The same for what toShape gives. */
export const partsOf = (shape) => shape.parts ?? [shape];

/** Every pair of a part of `a` and a part of `b`. */
export const pairsOfParts = (a, b) => partsOf(a).flatMap((first) => partsOf(b).map((second) => [first, second]));

/** Where the points of a RECT or an outline truly lie, before any rounding. */
export function truePoints(shape) {
  const { x, y, w, h, rotation, hitShape } = shape;
  if (hitShape.parts) return splitUp(shape).flatMap(truePoints);
  const offsets = toPairs(hitShape === RECT ? [-w, -h, w, -h, w, h, -w, h].map((size) => size / 2) : hitShape.points);
  if (!rotation) return offsets.map(([px, py]) => [x + px, y + py]);
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return offsets.map(([px, py]) => [x + (cos * px - sin * py), y + (sin * px + cos * py)]);
}

/** The manual lets a turned vertex round to any step near it, so such a shape must bring `held`, from shapeOf. */
function toConvexShape(shape, resolution) {
  const points = shape.rotation ? toPairs(shape.held.points) : truePoints(shape);
  const corners = hullOf(points.map((point) => point.map((value) => toSteps(value, resolution))));
  const r = toSteps(shape.hitShape.r ?? 0, resolution);

  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]).sort((a, b) => Number(a - b)));
  const isBox = shape.hitShape === RECT || (r === 0n && corners.length > 2);
  const core = { isBox, x0: xs[0], y0: ys[0], x1: xs.at(-1), y1: ys.at(-1), r };
  const isUpright = corners.every(([x, y], k) => x === corners.at(k - 1)[0] || y === corners.at(k - 1)[1]);
  return isUpright && (isBox || corners.length === 1) ? core : { ...core, corners };
}

function toUnion(shape, resolution) {
  const parts = splitUp(shape).map((part) => toConvexShape(part, resolution));
  const edges = (name, sign) => parts.map((part) => Number(part[name] + sign * part.r));
  const [x0, y0] = ['x0', 'y0'].map((name) => BigInt(Math.min(...edges(name, -1n))));
  const [x1, y1] = ['x1', 'y1'].map((name) => BigInt(Math.max(...edges(name, 1n))));
  return { isBox: false, x0, y0, x1, y1, r: 0n, parts };
}

/** One shape of any kind. `isBox` says that touching it does not count. */
export function toShape(shape, resolution = DEFAULT_RESOLUTION) {
  if (shape.hitShape?.parts) return toUnion(shape, resolution);
  if (canTurn(shape)) return toConvexShape(shape, resolution);
  const { x, y, r, w, h, hitShape } = shape;
  const hasBoxSize = w != null && h != null;
  const isBox = hasBoxSize && (r == null || hitShape === BOX);
  const steps = (value) => toSteps(value, resolution);
  const [x0, y0] = [steps(x), steps(y)];
  if (isBox) return { isBox, x0, y0, x1: steps(x + w), y1: steps(y + h), r: 0n };
  return { isBox, x0, y0, x1: x0, y1: y0, r: steps(r ?? 0) };
}

/** One row of a table or of an array of objects, as an object. */
export function rowOf(set, row) {
  if (Array.isArray(set)) return set[row];
  const body = {};
  for (const name of COLUMNS) {
    if (set[name] != null) body[name] = set[name].length == null ? set[name] : set[name][row];
  }
  return body;
}

function chosenRows(set) {
  if (set.rows != null) return Array.from(set.rows).sort((a, b) => a - b);
  return Array.from({ length: set.count ?? (set.x ?? set).length }, (_, row) => row);
}

/** The rows of a set that are switched on, ascending: shapes with `row`, `layer` and `mask`. */
export function toBodies(set, resolution = DEFAULT_RESOLUTION) {
  return chosenRows(set).flatMap((row) => {
    const body = rowOf(set, row);
    const layer = (body.hitLayer ?? 1) | 0;
    if (layer === 0) return [];
    const { isBox, x0, y0, x1, y1, r, corners, parts } = toShape(body, resolution);
    return { isBox, x0, y0, x1, y1, r, corners, parts, row, layer, mask: (body.hitMask ?? -1) | 0 };
  });
}
