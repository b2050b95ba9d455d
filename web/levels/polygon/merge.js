// Joins triangles into convex parts by dropping each diagonal that is not needed (Hertel and Mehlhorn).
import { distanceSquared, liesBetween, turn } from './lattice.js';

/** @import { Vertex } from './lattice.js' */

/** The most that an outline may have. */
const MAX_POINTS = 64;

/**
 * @param {Vertex} a
 * @param {Vertex} b
 * @param {Vertex} c
 */
function isConvex(a, b, c) {
  return turn(a, b, c) > 0 || liesBetween(a, b, c);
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
  const { length } = part;
  const corners = part.filter((b, at) => !liesBetween(part[(at + length - 1) % length], b, part[(at + 1) % length]));
  return corners.length >= 3;
}

/**
 * @param {Vertex[][]} triangles
 * @returns {Vertex[][]} each from its vertex of least rank
 */
export function mergeTriangles(triangles) {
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

    owners.delete(keyOf(a, b));
    owners.delete(keyOf(b, a));
    claimSides([...one, ...other.slice(1, -1)]);
  }

  /** @param {Vertex[]} part */
  const leastOf = (part) => part.reduce((a, b) => (a.rank < b.rank ? a : b));
  return Array.from(new Set(owners.values()))
    .filter(hasArea)
    .map((part) => startingAt(part, leastOf(part)));
}
