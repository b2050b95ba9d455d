// Joins triangles into convex parts by dropping each diagonal that is not needed (Hertel and Mehlhorn).
import { distanceSquared, isInLine, liesBetween, turn } from './lattice.js';

/** @import { Vertex } from './lattice.js' */

/** The most that an outline may have. */
const MAX_POINTS = 64;

/**
 * The deepest dent that a part may have, as a share of its largest coordinate. The kernel allows a step, which is at
 * least 2^-31 of that at any resolution that holds the part. The rest leaves room for a tile to be stretched.
 */
const DENT = 2 ** -38;

/**
 * @param {Vertex} a
 * @param {Vertex} b
 * @param {Vertex} c
 */
function isConvex(a, b, c) {
  return turn(a, b, c) > 0 || liesBetween(a, b, c);
}

/**
 * Whether every point is within every side, by the caller's own numbers. The lattice is too coarse to say, and corners
 * that each look straight on it add up to a dent along a curve.
 * @param {Vertex[]} part
 * @param {number[]} xs
 * @param {number[]} ys
 */
function hasNoDent(part, xs, ys) {
  const reach = part.reduce((most, { point }) => Math.max(most, Math.abs(xs[point]), Math.abs(ys[point])), 0);
  return sidesOf(part).every(([{ point: from }, { point: to }]) => {
    const [dx, dy] = [xs[to] - xs[from], ys[to] - ys[from]];
    const least = -DENT * reach * Math.sqrt(dx * dx + dy * dy);
    return part.every(({ point }) => dx * (ys[point] - ys[from]) - dy * (xs[point] - xs[from]) >= least);
  });
}

/**
 * @param {Vertex[]} part
 * @param {Vertex} first
 */
function startingAt(part, first) {
  const at = part.indexOf(first);
  return [...part.slice(at), ...part.slice(0, at)];
}

/** @param {Vertex[]} part */
function sidesOf(part) {
  return part.map((from, at) => [from, part[(at + 1) % part.length]]);
}

/**
 * @param {Vertex} from
 * @param {Vertex} to
 */
function keyOf(from, to) {
  return `${from.rank} ${to.rank}`;
}

/**
 * False for a sliver between points that were in line until the lattice moved them.
 * @param {Vertex[]} part
 */
function hasArea(part) {
  /** @param {Vertex} from */
  const farthest = (from) => part.reduce((a, b) => (distanceSquared(from, a) < distanceSquared(from, b) ? b : a));
  const start = farthest(part[0]);
  const end = farthest(start);
  return part.some((vertex) => !isInLine(start, vertex, end));
}

/**
 * @param {Vertex[][]} triangles
 * @param {number[]} xs The caller's points.
 * @param {number[]} ys
 * @returns {Vertex[][]} each from its vertex of least rank
 */
export function mergeTriangles(triangles, xs, ys) {
  /** @type {Map<string, Vertex[]>} The part that each side belongs to. */
  const owners = new Map();
  /** @param {Vertex[]} part */
  const claimSides = (part) => sidesOf(part).forEach(([from, to]) => owners.set(keyOf(from, to), part));
  triangles.forEach(claimSides);

  // The longest go first, which leaves the fewest slivers.
  const diagonals = triangles
    .flatMap(sidesOf)
    .filter(([a, b]) => a.rank < b.rank && owners.has(keyOf(b, a)))
    .sort(([a, b], [c, d]) => distanceSquared(c, d) - distanceSquared(a, b));

  for (const [a, b] of diagonals) {
    const one = startingAt(/** @type {Vertex[]} */ (owners.get(keyOf(a, b))), b);
    const other = startingAt(/** @type {Vertex[]} */ (owners.get(keyOf(b, a))), a);
    if (one.length + other.length - 2 > MAX_POINTS) continue;
    if (!isConvex(one[one.length - 2], a, other[1]) || !isConvex(other[other.length - 2], b, one[1])) continue;

    const joined = [...one, ...other.slice(1, -1)];
    if (!hasNoDent(joined, xs, ys)) continue;

    owners.delete(keyOf(a, b));
    owners.delete(keyOf(b, a));
    claimSides(joined);
  }

  /** @param {Vertex[]} part */
  const leastOf = (part) => part.reduce((a, b) => (a.rank < b.rank ? a : b));
  return Array.from(new Set(owners.values()))
    .filter(hasArea)
    .map((part) => startingAt(part, leastOf(part)));
}
