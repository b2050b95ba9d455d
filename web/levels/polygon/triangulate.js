// Cuts a polygon into triangles in one sweep along x, and finds edges that cross on the way (as Shamos and Hoey do).
// The inside is every other gap between edges, so winding, repeated points and touching edges need no care.
import { turn } from './lattice.js';

/** @import { Edge, Vertex } from './lattice.js' */

/**
 * The room between two edges on the sweep line. Each chain runs from the start of one of them to the gap's latest
 * vertex, and what lies behind the chains is done.
 * @typedef {object} Gap
 * @property {Vertex[]} low On the side of lesser y.
 * @property {Vertex[]} high
 */

/**
 * @param {Edge} a
 * @param {Edge} b
 */
function cross(a, b) {
  const straddles = (/** @type {Edge} */ { from, to }, /** @type {Edge} */ other) =>
    turn(from, to, other.from) * turn(from, to, other.to) < 0;
  return straddles(a, b) && straddles(b, a);
}

/**
 * How many edges pass on the vertex's side of lesser y.
 * @param {Edge[]} active
 * @param {Vertex} vertex
 */
function countBelow(active, vertex) {
  let [low, high] = [0, active.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (turn(active[middle].from, active[middle].to, vertex) > 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Adds the vertex to a chain, and cuts off each triangle that it sees there.
 * @param {Vertex[]} chain
 * @param {Vertex} vertex
 * @param {boolean} isLow
 * @param {Vertex[][]} triangles
 */
function extend(chain, vertex, isLow, triangles) {
  for (; chain.length > 1; chain.pop()) {
    const [older, newer] = chain.slice(-2);
    const [a, b] = isLow ? [newer, older] : [older, newer];
    if (turn(a, b, vertex) <= 0) break;
    triangles.push([a, b, vertex]);
  }
  chain.push(vertex);
}

/**
 * Triangles that turn from +x towards +y, and meet corner to corner.
 * @param {Vertex[]} vertices by rank
 * @param {Edge[]} edges
 * @param {(a: Edge, b: Edge) => Error} crossingError
 */
export function triangulate(vertices, edges, crossingError) {
  const starting = vertices.map(() => /** @type {Edge[]} */ ([]));
  for (const edge of edges) starting[edge.from.rank].push(edge);

  /** @type {Vertex[][]} */
  const triangles = [];
  /** @type {Edge[]} The edges on the sweep line, by y. Gap k lies just before edge k, and is inside if k is odd. */
  const active = [];
  /** @type {Gap[]} */
  const gaps = [{ low: [], high: [] }];

  for (const vertex of vertices) {
    const leaving = starting[vertex.rank];
    const first = countBelow(active, vertex);
    let last = first;
    for (; last < active.length && turn(active[last].from, active[last].to, vertex) === 0; last++) {
      if (active[last].to !== vertex) leaving.push({ ...active[last], from: vertex });
    }
    leaving.sort((a, b) => turn(vertex, b.to, a.to));

    for (let inside = first | 1; inside <= last; inside += 2) {
      extend(gaps[inside].low, vertex, true, triangles);
      extend(gaps[inside].high, vertex, false, triangles);
    }

    const opened = Array.from({ length: leaving.length + 1 }, () => ({ low: [vertex], high: [vertex] }));
    opened[0].low = gaps[first].low;
    opened[leaving.length].high = gaps[last].high;
    gaps.splice(first, last - first + 1, ...opened);
    active.splice(first, last - first, ...leaving);

    for (const at of [first, first + leaving.length]) {
      const [a, b] = [active[at - 1], active[at]];
      if (a && b && cross(a, b)) throw crossingError(a, b);
    }
  }
  return triangles;
}
