// query and nearest, by looking at every body. `bodies` comes from toBodies at the same resolution.
import { toShape, toSteps } from './bodies.js';
import { overlaps, squaredGap } from './overlap.js';

const sign = (value) => (value > 0n ? 1 : value < 0n ? -1 : 0);

/** The bodies that a query with this shape and these options may report. */
export function visibleBodies(bodies, shape, { skip, mask } = {}) {
  const bits = mask ?? shape.hitMask ?? -1;
  return bodies.filter((body) => body.row !== skip && (body.layer & bits) !== 0);
}

export function expectedQuery(bodies, shape, options = {}) {
  const probe = toShape(shape, options.resolution);
  return visibleBodies(bodies, shape, options)
    .filter((body) => overlaps(probe, body))
    .map((body) => body.row);
}

/** The sign of sqrt(a) - (sqrt(b) + k), for k >= 0, by squaring twice. */
function compareRoots(a, b, k) {
  const rest = a - b - k * k;
  return rest < 0n ? -1 : sign(rest * rest - 4n * k * k * b);
}

/** Orders two distances, each sqrt(squared) - r. */
const compareEdges = (a, b) =>
  a.r >= b.r ? compareRoots(a.squared, b.squared, a.r - b.r) : -compareRoots(b.squared, a.squared, b.r - a.r);

export function expectedNearest(bodies, point, options = {}) {
  const { k, maxDistance, resolution } = options;
  const probe = toShape({ x: point.x, y: point.y }, resolution);
  const limit = Number.isFinite(maxDistance) ? toSteps(Math.min(maxDistance, 2 ** 40), resolution) : null;
  const measure = (body) => {
    const squared = squaredGap(probe, body);
    const edge = squared <= body.r ** 2n ? { squared: 0n, r: 0n } : { squared, r: body.r };
    // Doubled, since a box's centre may lie on a half step.
    const centre = (body.x0 + body.x1 - 2n * probe.x0) ** 2n + (body.y0 + body.y1 - 2n * probe.y0) ** 2n;
    return { row: body.row, edge, centre };
  };
  return visibleBodies(bodies, point, options)
    .map(measure)
    .filter(({ edge }) => limit === null || edge.squared <= (limit + edge.r) ** 2n)
    .sort((a, b) => compareEdges(a.edge, b.edge) || sign(a.centre - b.centre) || a.row - b.row)
    .slice(0, k ?? 1)
    .map(({ row }) => row);
}
