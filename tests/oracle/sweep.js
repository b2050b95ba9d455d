// Casts, decided by the exact distance from a segment to a rectangle. No entry time is ever solved for.
// A shape moving by (dx, dy) against a body is the segment from the origin to (dx, dy) against their difference:
// a rectangle grown by both radii. A `move` here is `{ dx, dy }` in BigInt steps.
import * as convex from './convex.js';
import { contact, isInside, max, min, squaredGap, touches } from './overlap.js';

// A time that can matter is a ratio of 64-bit numbers, so one part in 2^80 of a move is "at once".
const TIME_BITS = 80n;

const pointAt = (x, y) => ({ x0: x, x1: x, y0: y, y1: y, r: 0n });
const ORIGIN = pointAt(0n, 0n);

const difference = (shape, body) => ({
  x0: body.x0 - shape.x1,
  x1: body.x1 - shape.x0,
  y0: body.y0 - shape.y1,
  y1: body.y1 - shape.y0,
  r: body.r + shape.r,
});

function magnified({ x0, y0, x1, y1, r }) {
  return { x0: x0 << TIME_BITS, y0: y0 << TIME_BITS, x1: x1 << TIME_BITS, y1: y1 << TIME_BITS, r: r << TIME_BITS };
}

const cornersOf = ({ x0, y0, x1, y1 }) => [x0, x1].flatMap((x) => [y0, y1].map((y) => [x, y]));

/** Separating axes: x, y and the segment's normal. `below` is < for the open rectangle and <= for the closed one. */
function crossesCore(core, { dx, dy }, below) {
  if (!below(core.x0, max(0n, dx)) || !below(min(0n, dx), core.x1)) return false;
  if (!below(core.y0, max(0n, dy)) || !below(min(0n, dy), core.y1)) return false;
  if (dx === 0n && dy === 0n) return true;
  const sides = cornersOf(core).map(([x, y]) => dx * y - dy * x);
  return sides.some((side) => below(side, 0n)) && sides.some((side) => below(0n, side));
}

/** A segment that misses a rectangle is nearest to it at one of its own ends or at a corner. */
function comesWithinRadius(obstacle, { dx, dy }, below) {
  const reach = obstacle.r ** 2n;
  if (below(squaredGap(ORIGIN, obstacle), reach) || below(squaredGap(pointAt(dx, dy), obstacle), reach)) return true;
  const length = dx * dx + dy * dy;
  return cornersOf(obstacle).some(([x, y]) => {
    const along = x * dx + y * dy;
    return along > 0n && along < length && below((dx * y - dy * x) ** 2n, reach * length);
  });
}

const lessThan = (a, b) => a < b;
const atMost = (a, b) => a <= b;

const reaches = (obstacle, move) => crossesCore(obstacle, move, atMost) || comesWithinRadius(obstacle, move, atMost);

const enters = (obstacle, move) =>
  crossesCore(obstacle, move, obstacle.r > 0n ? atMost : lessThan) || comesWithinRadius(obstacle, move, lessThan);

export const isRay = (shape) =>
  shape.corners ? convex.isRay(shape) : shape.r === 0n && (shape.x0 === shape.x1 || shape.y0 === shape.y1);

/** Whether the depth is above 0 at some time on the way. Without area between the two, it never is. */
export function getsInside(shape, move, body) {
  if (!convex.hasCorners(shape, body)) return enters(difference(shape, body), move);
  return convex.getsInside(shape, move, body) && convex.haveAreaBetween(shape, body);
}

/** Whether the cast hits the body. */
export function castHits(shape, move, body) {
  if (convex.hasCorners(shape, body)) return convex.castHits(shape, move, body);
  const obstacle = difference(shape, body);
  if (!isRay(shape)) return enters(obstacle, move);
  if (!touches(ORIGIN, obstacle)) return reaches(obstacle, move);
  // The obstacle is convex, so a ray that starts on it touches it later only if it still does a moment on.
  return touches(pointAt(move.dx, move.dy), magnified(obstacle));
}

/** Whether the shape has touched the body by time t, a double. */
export function hasTouchedBy(shape, move, body, t) {
  if (convex.hasCorners(shape, body)) return convex.hasTouchedBy(shape, move, body, t);
  const share = BigInt(Math.round(t * 2 ** Number(TIME_BITS)));
  return reaches(magnified(difference(shape, body)), { dx: move.dx * share, dy: move.dy * share });
}

/** The faces of a sharp rectangle that a hit may name: the one it comes in by, x first, else any it starts on. */
function faceNormals(core, move) {
  const faces = [
    { nx: -1, ny: 0, side: { ...core, x1: core.x0 }, isApproached: move.dx > 0n },
    { nx: 1, ny: 0, side: { ...core, x0: core.x1 }, isApproached: move.dx < 0n },
    { nx: 0, ny: -1, side: { ...core, y1: core.y0 }, isApproached: move.dy > 0n },
    { nx: 0, ny: 1, side: { ...core, y0: core.y1 }, isApproached: move.dy < 0n },
  ];
  const entered = faces.find((face) => face.isApproached && reaches(face.side, move));
  return entered ? [entered] : faces.filter((face) => touches(ORIGIN, face.side));
}

/** Whether a box that abuts the body holds the point half a step out from this face, and half a step from the corner. */
function isCovered(body, [sideX, sideY], axis, others) {
  const twice = (side, low, high, isAcross) =>
    2n * (side < 0 ? low : high) + BigInt(isAcross ? side : low < high ? -side : 0);
  const [x, y] = [twice(sideX, body.x0, body.x1, axis === 'x'), twice(sideY, body.y0, body.y1, axis === 'y')];
  const [own, theirs] = (axis === 'x' ? sideX : sideY) < 0 ? [0, 1] : [1, 0];
  return others.some(
    (other) =>
      other.isBox &&
      !other.corners &&
      other[axis + theirs] === body[axis + own] &&
      [2n * other.x0 <= x, x <= 2n * other.x1, 2n * other.y0 <= y, y <= 2n * other.y1].every(Boolean),
  );
}

/** The normal once a face that a neighbour covers has given way, where the hit is at an exact corner. */
function withoutSeam(normal, core, move, t, body, others) {
  const [x, y] = cornersOf(core).find(
    ([x, y]) =>
      move.dx * y === move.dy * x &&
      Math.hypot(Number(x) - t * Number(move.dx), Number(y) - t * Number(move.dy)) < 1e-4,
  ) ?? [null, null];
  if (x === null || !body.isBox) return normal;

  const sideOf = (at, low, high, by) => (low === high ? (by > 0n ? -1 : 1) : at === low ? -1 : 1);
  const sides = [sideOf(x, core.x0, core.x1, move.dx), sideOf(y, core.y0, core.y1, move.dy)];
  const [coveredX, coveredY] = ['x', 'y'].map((axis) => isCovered(body, sides, axis, others));
  if (normal.nx !== 0) return coveredX && sides[1] * Number(move.dy) <= 0 ? { nx: 0, ny: sides[1] } : normal;
  return t === 0 && coveredY && !coveredX && sides[0] * Number(move.dx) <= 0 ? { nx: sides[0], ny: 0 } : normal;
}

/**
 * The normals, each `{ nx, ny }`, that are right for a hit on the body at time t. Nearly always there is one.
 * `others` are the bodies that the call can meet.
 */
export function hitNormals(shape, move, body, t, others = []) {
  if (isInside(shape, body))
    return convex.hasCorners(shape, body) ? convex.rightExits(body, shape) : [contact(body, shape)];
  const own = convex.hasCorners(shape, body)
    ? [convex.hitNormal(shape, move, body, t)]
    : uprightNormals(shape, move, body, t, others);
  return [...own, ...convex.neighbourNormals(shape, move, body, t, others)];
}

function uprightNormals(shape, move, body, t, others) {
  const obstacle = difference(shape, body);
  if (obstacle.r === 0n)
    return faceNormals(obstacle, move).map((normal) => withoutSeam(normal, obstacle, move, t, body, others));
  const beyond = (at, low, high) => at - Math.min(Math.max(at, Number(low)), Number(high));
  const x = beyond(t * Number(move.dx), obstacle.x0, obstacle.x1);
  const y = beyond(t * Number(move.dy), obstacle.y0, obstacle.y1);
  return [{ nx: x / Math.hypot(x, y), ny: y / Math.hypot(x, y) }];
}
