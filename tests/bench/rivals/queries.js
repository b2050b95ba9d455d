// The rivals' single queries, in the form of query-steps.js.
import { System } from 'check2d';
import Flatbush from 'flatbush';
import { toObjects } from '../inputs.js';
import { overProbes } from '../query-steps.js';
import { check2dBody } from './engines.js';

function flatbushOf({ x, y, r }) {
  const index = new Flatbush(x.length, 16, Int32Array);
  for (let i = 0; i < x.length; i++) index.add(x[i] - r[i], y[i] - r[i], x[i] + r[i], y[i] + r[i]);
  index.finish();
  return index;
}

function flatbushSearch(set, probes) {
  const index = flatbushOf(set);
  let shape;
  const overlaps = (row) => {
    const dx = set.x[row] - shape.x;
    const dy = set.y[row] - shape.y;
    const reach = set.r[row] + shape.r;
    return dx * dx + dy * dy <= reach * reach;
  };
  return overProbes(probes, ({ circle }) => {
    shape = circle;
    const { x, y, r } = circle;
    return index.search(x - r, y - r, x + r, y + r, overlaps).length;
  });
}

/** flatbush ranks by the distance to a bounding box, which is less work than gridhit's distance to the circle. */
const flatbushNeighbors = (k) => (set, probes) => {
  const index = flatbushOf(set);
  return overProbes(probes, ({ point }) => index.neighbors(point.x, point.y, k).length);
};

function check2dRaycast(set, probes) {
  const system = new System();
  for (const shape of toObjects(set)) system.insert(check2dBody(shape, { isStatic: true }));
  return overProbes(probes, ({ point, rayEnd }) => (system.raycast(point, rayEnd) ? 1 : 0));
}

/** Each takes a set of circles and probes. */
export const rivalQueries = {
  query: flatbushSearch,
  'nearest, k = 1': flatbushNeighbors(1),
  'nearest, k = 10': flatbushNeighbors(10),
  raycast: check2dRaycast,
};
