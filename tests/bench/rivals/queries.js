// The rivals' single queries, in the form of query-steps.js.
import { System } from 'check2d';
import Flatbush from 'flatbush';
import { toObjects } from '../inputs.js';
import { overProbes } from '../query-steps.js';
import { check2dBody, fillSystem } from './engines.js';
import { NODE_SIZES, withSetting } from './settings.js';

function flatbushOf({ x, y, r }, nodeSize) {
  const index = new Flatbush(x.length, nodeSize, Int32Array);
  for (let i = 0; i < x.length; i++) index.add(x[i] - r[i], y[i] - r[i], x[i] + r[i], y[i] + r[i]);
  index.finish();
  return index;
}

function flatbushSearch(set, probes) {
  let index, shape;
  const overlaps = (row) => {
    const dx = set.x[row] - shape.x;
    const dy = set.y[row] - shape.y;
    const reach = set.r[row] + shape.r;
    return dx * dx + dy * dy <= reach * reach;
  };
  const step = overProbes(probes, ({ circle }) => {
    shape = circle;
    const { x, y, r } = circle;
    return index.search(x - r, y - r, x + r, y + r, overlaps).length;
  });
  return withSetting(step, 'node size', NODE_SIZES, (size) => (index = flatbushOf(set, size)));
}

/** flatbush ranks by the distance to a bounding box, which is less work than gridhit's distance to the circle. */
const flatbushNeighbors = (k) => (set, probes) => {
  let index;
  const step = overProbes(probes, ({ point }) => index.neighbors(point.x, point.y, k).length);
  return withSetting(step, 'node size', NODE_SIZES, (size) => (index = flatbushOf(set, size)));
};

function check2dRaycast(set, probes) {
  const bodies = toObjects(set).map((shape) => check2dBody(shape, { isStatic: true }));
  let system;
  const step = overProbes(probes, ({ point, rayEnd }) => (system.raycast(point, rayEnd) ? 1 : 0));
  return withSetting(step, 'node size', [4, 9, 16], (size) => (system = fillSystem(new System(size), bodies)));
}

/** Each takes a set of circles and probes. */
export const rivalQueries = {
  query: flatbushSearch,
  'nearest, k = 1': flatbushNeighbors(1),
  'nearest, k = 10': flatbushNeighbors(10),
  raycast: check2dRaycast,
};
