// Each kind of query as a step that makes one call for each probe, and gives the number of bodies found.
import { spreadOver, toObjects } from './inputs.js';
import { random } from '../scenes/scenes.js';

const QUERY_RADIUS = 16;
const MOVER_RADIUS = 4;
const RAY_LENGTH = 200;
const MOVE_LENGTH = 40;

/** `count` places in a set of circles, each with a shape, a ray and a move. None starts inside a body, a cheap hit. */
export function probesFor(set, space, count) {
  const int = random(11);
  const places = toObjects(spreadOver(set, 4 * count, 12));
  const open = places.filter(({ x, y }) => space.query({ x, y, r: MOVER_RADIUS }).length === 0);
  return open.slice(0, count).map(({ x, y }) => {
    const angle = (int(0, 359) * Math.PI) / 180;
    const along = (length) => ({ dx: Math.round(length * Math.cos(angle)), dy: Math.round(length * Math.sin(angle)) });
    const ray = along(RAY_LENGTH);
    return {
      point: { x, y },
      rayEnd: { x: x + ray.dx, y: y + ray.dy },
      circle: { x, y, r: QUERY_RADIUS },
      mover: { x, y, r: MOVER_RADIUS },
      move: along(MOVE_LENGTH),
    };
  });
}

export function overProbes(probes, countFound) {
  return () => {
    let found = 0;
    for (const probe of probes) found += countFound(probe);
    return found;
  };
}

function gridhitQuery(space, probes) {
  let rows;
  return overProbes(probes, ({ circle }) => (rows = space.query(circle, { reuse: rows })).length);
}

const gridhitNearest = (k) => (space, probes) => {
  let rows;
  return overProbes(probes, ({ point }) => (rows = space.nearest(point, { k, reuse: rows })).length);
};

/** Each takes a loaded space and probes. */
export const gridhitQueries = {
  query: gridhitQuery,
  'nearest, k = 1': gridhitNearest(1),
  'nearest, k = 10': gridhitNearest(10),
  raycast: (space, probes) => overProbes(probes, ({ point, rayEnd }) => (space.raycast(point, rayEnd) ? 1 : 0)),
  cast: (space, probes) => overProbes(probes, ({ mover, move }) => (space.cast(mover, move) ? 1 : 0)),
  castAll: (space, probes) => overProbes(probes, ({ mover, move }) => space.castAll(mover, move).length),
  slide: (space, probes) => overProbes(probes, ({ mover, move }) => space.slide(mover, move).hits.length),
};
