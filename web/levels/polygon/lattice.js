// Puts a polygon on a lattice of whole numbers, where every test of a turn is exact.

/**
 * A place that the polygon visits once or more.
 * @typedef {object} Vertex
 * @property {number} x On the lattice.
 * @property {number} y
 * @property {number} point The first of the caller's points that lies here.
 * @property {number} rank Its place in the order by x and then y.
 */

/**
 * An edge of the polygon, or a piece of one, in the order of rank.
 * @typedef {object} Edge
 * @property {Vertex} from
 * @property {Vertex} to
 * @property {number} point The caller's point at which the whole edge starts.
 */

/** Products of two differences then fit a double. */
const SPAN = 2 ** 26;

/** How far the lattice can move a point from an edge that it lay on. */
const SLACK = 1.5;

/**
 * Above 0 if the path turns from +x towards +y at `b`.
 * @param {Vertex} a
 * @param {Vertex} b
 * @param {Vertex} c
 */
export function turn(a, b, c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/**
 * @param {Vertex} a
 * @param {Vertex} b
 */
export function distanceSquared(a, b) {
  return (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
}

/**
 * Whether `b` lies on the line through `a` and `c`, as far as the lattice can tell.
 * @param {Vertex} a
 * @param {Vertex} b
 * @param {Vertex} c
 */
export function isInLine(a, b, c) {
  return Math.abs(turn(a, b, c)) <= SLACK * Math.sqrt(distanceSquared(a, c));
}

/**
 * Whether `b` lies on the way from `a` to `c`, as far as the lattice can tell.
 * @param {Vertex} a
 * @param {Vertex} b
 * @param {Vertex} c
 */
export function liesBetween(a, b, c) {
  const goesOn = (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) > 0;
  return goesOn && isInLine(a, b, c);
}

/**
 * The vertex of each point.
 * @param {number[]} xs
 * @param {number[]} ys
 */
function snap(xs, ys) {
  const [left, top] = [xs, ys].map((values) => values.reduce((a, b) => Math.min(a, b), Infinity));
  const extent = xs.reduce((most, x, at) => Math.max(most, x - left, ys[at] - top), 0);

  // A power of two keeps whole pixels exact.
  let unit = 2 ** -500;
  while (extent > unit * SPAN) unit *= 2;

  /** @type {Map<string, Vertex>} */
  const seen = new Map();
  return xs.map((_, point) => {
    const [x, y] = [Math.round((xs[point] - left) / unit), Math.round((ys[point] - top) / unit)];
    const vertex = seen.get(`${x} ${y}`) ?? { x, y, point, rank: 0 };
    seen.set(`${x} ${y}`, vertex);
    return vertex;
  });
}

/**
 * The vertices that touch an edge between its ends, in order along it.
 * @param {Vertex} a
 * @param {Vertex} b
 * @param {Vertex[]} vertices by rank
 */
function touching(a, b, vertices) {
  const [from, to] = a.rank < b.rank ? [a, b] : [b, a];
  let rank = from.rank;
  while (rank > 0 && vertices[rank - 1].x >= from.x - SLACK) rank--;

  const found = [];
  for (; rank < vertices.length && vertices[rank].x <= to.x + SLACK; rank++) {
    if (liesBetween(a, vertices[rank], b)) found.push(vertices[rank]);
  }
  return found.sort((p, q) => distanceSquared(a, p) - distanceSquared(a, q));
}

/**
 * The polygon's vertices by rank, and its edges, cut wherever a vertex touches one.
 * @param {number[]} xs
 * @param {number[]} ys
 */
export function onLattice(xs, ys) {
  const ring = snap(xs, ys);
  const vertices = Array.from(new Set(ring)).sort((a, b) => a.x - b.x || a.y - b.y);
  vertices.forEach((vertex, rank) => (vertex.rank = rank));

  /** @type {Edge[]} */
  const edges = [];
  ring.forEach((start, point) => {
    const end = ring[(point + 1) % ring.length];
    if (start === end) return;

    let last = start;
    for (const next of [...touching(start, end, vertices), end]) {
      edges.push(last.rank < next.rank ? { from: last, to: next, point } : { from: next, to: last, point });
      last = next;
    }
  });
  return { vertices, edges };
}
