// Shapes with corners, by brute force: every corner against every edge, and projections on every axis.
// No Minkowski difference is built. A shape that moves is the hull of its two places.
// A point is [x, y] in BigInt steps, and a fraction is [top, bottom] with a bottom above 0.

// A ray can start 2^-92 steps inside a round body, and move 2^30. So one part in 2^128 of a move is "at once".
const TIME_BITS = 128n;

const minus = ([ax, ay], [bx, by]) => [ax - bx, ay - by];
const opposite = ([x, y]) => [-x, -y];
const dot = ([ax, ay], [bx, by]) => ax * bx + ay * by;
const cross = ([ax, ay], [bx, by]) => ax * by - ay * bx;
const sign = (value) => (value > 0n ? 1 : value < 0n ? -1 : 0);
const leastBy = (items, compare) => items.reduce((best, item) => (compare(item, best) < 0 ? item : best));

/** Whether either shape needs this file. */
export const hasCorners = (a, b) => Boolean(a.corners ?? b.corners);

export const compareFractions = ([a, b], [c, d]) => sign(a * d - c * b);

function unit([x, y]) {
  const length = Math.hypot(Number(x), Number(y));
  return { nx: Number(x) / length, ny: Number(y) / length };
}

/** The corners of the convex hull, from the least x and then y, by gift wrapping. */
export function hullOf(points) {
  const corners = [leastBy(points, (a, b) => sign(a[0] - b[0]) || sign(a[1] - b[1]))];
  for (;;) {
    const from = corners.at(-1);
    const next = leastBy(points, (a, b) => {
      const [toA, toB] = [minus(a, from), minus(b, from)];
      return sign(cross(toB, toA)) || sign(dot(toB, toB) - dot(toA, toA));
    });
    if (next[0] === corners[0][0] && next[1] === corners[0][1]) return corners;
    corners.push(next);
  }
}

/** The corners of any shape's core. */
export const cornersOf = ({ corners, x0, y0, x1, y1 }) =>
  corners ?? hullOf([x0, x1].flatMap((x) => [y0, y1].map((y) => [x, y])));

const edgesOf = (corners) => corners.map((from, k) => [from, corners[(k + 1) % corners.length]]);

const normalsOf = (corners) =>
  corners.length < 2 ? [] : edgesOf(corners).map(([from, to]) => [to[1] - from[1], from[0] - to[0]]);

/** The directions in which b can leave a through an edge of either. */
const exitsOf = (a, b) => [...normalsOf(cornersOf(a)), ...normalsOf(cornersOf(b)).map(opposite)];

/** How far b must move along the axis to be clear of a, times the axis's length. */
function overlapOn(axis, a, b) {
  const farthest = (shape, direction) =>
    cornersOf(shape)
      .map((corner) => dot(corner, direction))
      .reduce((most, value) => (value > most ? value : most));
  return farthest(a, axis) + farthest(b, opposite(axis));
}

/** The least overlap on any axis that could part the cores, as a sign. x and y part segments that lie in line. */
function coreOverlap(a, b) {
  // prettier-ignore
  const axes = [...exitsOf(a, b), [1n, 0n], [-1n, 0n], [0n, 1n], [0n, -1n]];
  return Math.min(...axes.map((axis) => sign(overlapOn(axis, a, b))));
}

/** The shortest way from a segment to a point: its direction, and its length squared as a fraction. */
function wayTo(point, [from, to]) {
  const [edge, offset] = [minus(to, from), minus(point, from)];
  const along = dot(edge, offset);
  if (along > 0n && along < dot(edge, edge)) {
    const side = cross(edge, offset);
    return { direction: [-edge[1] * side, edge[0] * side], squared: [side * side, dot(edge, edge)] };
  }
  const direction = along > 0n ? minus(point, to) : offset;
  return { direction, squared: [dot(direction, direction), 1n] };
}

/** The shortest way from core a to core b. */
export function gapBetween(a, b) {
  if (coreOverlap(a, b) >= 0) return { squared: [0n, 1n] };
  const ways = (from, to) => edgesOf(cornersOf(from)).flatMap((edge) => cornersOf(to).map((end) => wayTo(end, edge)));
  const back = ways(b, a).map((way) => ({ ...way, direction: opposite(way.direction) }));
  return leastBy([...ways(a, b), ...back], (p, q) => compareFractions(p.squared, q.squared));
}

const compareGap = (a, b) => compareFractions(gapBetween(a, b).squared, [(a.r + b.r) ** 2n, 1n]);

export const touches = (a, b) => compareGap(a, b) <= 0;

export const isInside = (a, b) => (a.r + b.r > 0n ? compareGap(a, b) < 0 : coreOverlap(a, b) > 0);

/** The largest |nx| first, then +x, then +y. */
function compareNormals(a, b) {
  const steepness = compareFractions([b[0] ** 2n, dot(b, b)], [a[0] ** 2n, dot(a, a)]);
  return steepness || sign(b[0]) - sign(a[0]) || sign(b[1]) - sign(a[1]);
}

const rootOf = ([top, bottom]) => Math.sqrt(Number(top) / Number(bottom));

/** Every way for b to leave a, as `{ nx, ny, depth }`. The first is the shortest, by the rule for ties. */
export function exits(a, b) {
  const reach = a.r + b.r;
  const { direction, squared } = gapBetween(a, b);
  if (squared[0] > 0n) {
    const spare = Number(reach * reach * squared[1] - squared[0]) / Number(squared[1]);
    return [{ ...unit(direction), depth: spare / (Number(reach) + rootOf(squared)) }];
  }
  return exitsOf(a, b)
    .map((axis) => ({ axis, squared: [overlapOn(axis, a, b) ** 2n, dot(axis, axis)] }))
    .sort((p, q) => compareFractions(p.squared, q.squared) || compareNormals(p.axis, q.axis))
    .map((exit) => ({ ...unit(exit.axis), depth: Number(reach) + rootOf(exit.squared) }));
}

/** In steps: depths or distances this close may rank either way. */
export const NEAR_TIE = 1e-3;

/** The exits that a contact may give. Only huge shapes have near ties that are not ties, so others get no leeway. */
export function rightExits(a, b) {
  const all = exits(a, b);
  const isHuge = [a, b].some(({ x0, y0, x1, y1 }) => x1 - x0 + y1 - y0 > 100000n);
  return isHuge ? all.filter(({ depth }) => depth <= all[0].depth + NEAR_TIE) : all.slice(0, 1);
}

export const distanceBetween = (a, b) => Math.max(rootOf(gapBetween(a, b).squared) - Number(a.r + b.r), 0);

const shifted = (shape, dx, dy) => ({ r: shape.r, corners: cornersOf(shape).map(([x, y]) => [x + dx, y + dy]) });

const swept = (shape, dx, dy) => ({
  r: shape.r,
  corners: hullOf([...cornersOf(shape), ...shifted(shape, dx, dy).corners]),
});

const magnified = (shape) => ({
  r: shape.r << TIME_BITS,
  corners: cornersOf(shape).map(([x, y]) => [x << TIME_BITS, y << TIME_BITS]),
});

export const isRay = (shape) => shape.r === 0n && cornersOf(shape).length < 3;

/** Whether any move at all would put one inside the other. */
export const haveAreaBetween = (a, b) =>
  a.r + b.r > 0n || hullOf(cornersOf(a).flatMap((from) => cornersOf(b).map((to) => minus(to, from)))).length > 2;

export const getsInside = (shape, { dx, dy }, body) => isInside(swept(shape, dx, dy), body);

export function castHits(shape, { dx, dy }, body) {
  if (!isRay(shape)) return getsInside(shape, { dx, dy }, body);
  if (!touches(shape, body)) return touches(swept(shape, dx, dy), body);
  // Both are convex, so a ray that starts on the body touches it later only if it still does a moment on.
  return touches(shifted(magnified(shape), dx, dy), magnified(body));
}

const shareOf = (t) => BigInt(Math.round(t * 2 ** Number(TIME_BITS)));

export const hasTouchedBy = (shape, { dx, dy }, body, t) =>
  touches(swept(magnified(shape), dx * shareOf(t), dy * shareOf(t)), magnified(body));

/** The normal of a hit from outside at time t, as `{ nx, ny }`. */
export function hitNormal(shape, { dx, dy }, body, t) {
  if (shape.r + body.r > 0n) {
    const there = shifted(magnified(shape), dx * shareOf(t), dy * shareOf(t));
    return unit(gapBetween(magnified(body), there).direction);
  }

  // Of the edges that it has yet to cross, the last one lets it in.
  const crossings = exitsOf(body, shape)
    .map((axis) => ({ axis, time: [-overlapOn(axis, body, shape), -dot(axis, [dx, dy])] }))
    .filter(({ time }) => time[0] >= 0n && time[1] > 0n)
    .sort((p, q) => compareFractions(q.time, p.time) || compareNormals(p.axis, q.axis));
  if (crossings.length > 0) return unit(crossings[0].axis);

  // Otherwise it glides from the start, or meets a segment end on.
  return touches(shape, body) ? exits(body, shape)[0] : unit([-dx, -dy]);
}

/**
 * The normals that other bodies may put in the place of a hit's own. There are some only where a sharp corner of the
 * shape meets one of the body, and another body touches both, with something other than a box among them.
 */
export function neighbourNormals(shape, { dx, dy }, body, t, others) {
  const travel = [dx, dy].map((by) => BigInt(Math.round(t * Number(by))));
  if (shape.r + body.r > 0n || cross(travel, [dx, dy]) !== 0n) return [];

  const there = shifted(shape, ...travel);
  const corner = there.corners.find(([x, y]) => cornersOf(body).some((own) => own[0] === x && own[1] === y));
  const holds = (other) => other.r === 0n && touches(other, { r: 0n, corners: [corner] }) && !isInside(other, there);
  const meeting = corner ? others.filter(holds) : [];
  if (meeting.length < 2 || !meeting.some((other) => hasCorners(other, shape))) return [];

  const isMet = (other) => (axis) => overlapOn(axis, other, there) === 0n && dot(axis, [dx, dy]) <= 0n;
  return meeting.flatMap((other) => exitsOf(other, there).filter(isMet(other)).map(unit));
}
