// Holds the hits of a cast to the brute force.
import assert from 'node:assert/strict';
import * as oracle from '../oracle/index.js';
import { isInRange, shapeAt } from '../scenes/shape-arbitraries.js';
import { assertClose } from './support.js';

export const TIME_ERROR = 1e-14;

/** A hit is where the shape is at its `t`, unless that could round to inside a body. pass-back.test.js has the rest. */
function assertPlace(hit, { given, shape, move, others, resolution }, label) {
  const [x, y] = [
    Math.round(given.x * resolution) + hit.t * Number(move.dx),
    Math.round(given.y * resolution) + hit.t * Number(move.dy),
  ];
  assert.ok(!Object.is(hit.x, -0) && !Object.is(hit.y, -0), `${label} has -0 in its place`);
  if (Math.hypot(hit.x * resolution - x, hit.y * resolution - y) < 1e-6) return;
  if (given.rotation && !isInRange({ ...given, x: x / resolution, y: y / resolution }, resolution)) return;

  const couldSink = [0, -1e-6, 1e-6].flatMap((aside, _, all) =>
    all.map((down) => shapeAt(given, (x + aside) / resolution, (y + down) / resolution, resolution)),
  );
  const hadToMove = couldSink.some((placed) => others.some((body) => oracle.isInside(placed, body)));
  const [slipX, slipY] = [move.dx, move.dy].map((by) => Math.round(hit.t * Number(by)) - hit.t * Number(by));
  const lean = slipX * hit.nx + slipY * hit.ny;
  const isRayBehindFace = oracle.isRay(shape) && lean < 0 && (shape.corners || others.some((body) => body.corners));
  assert.ok((hadToMove || isRayBehindFace) && !hit.inside, `${label} is at ${hit.x}, ${hit.y}`);
}

export function assertHit(hit, cast, body) {
  const { shape, move, others } = cast;
  const label = `the hit on row ${body.row}`;
  const { t } = hit;
  assert.ok(t >= 0 && t <= 1 && !Object.is(t, -0), `${label} has t ${t}`);
  assert.equal(hit.inside, oracle.isInside(shape, body), `${label}: inside`);
  assert.equal(t === 0, oracle.touches(shape, body), `${label}: t is 0 just when they touch at the start`);
  assert.ok(oracle.hasTouchedBy(shape, move, body, t + TIME_ERROR), `${label} is early at ${t}`);
  if (t > 0) assert.ok(!oracle.hasTouchedBy(shape, move, body, t - TIME_ERROR), `${label} is late at ${t}`);
  assertPlace(hit, cast, label);

  assertClose(Math.hypot(hit.nx, hit.ny), 1, 1e-12, `${label}: the normal's length`);
  assert.ok(!Object.is(hit.nx, -0) && !Object.is(hit.ny, -0), `${label} has -0 in its normal`);
  const normals = oracle.hitNormals(shape, move, body, t, others);
  const isRight = normals.some(({ nx, ny }) => Math.hypot(hit.nx - nx, hit.ny - ny) < 1e-5);
  assert.ok(isRight, `${label} has the normal ${hit.nx}, ${hit.ny}, expected ${normals.map(({ nx, ny }) => [nx, ny])}`);
}

/** The bodies that the brute force says are hit, by row. */
export function expectedTargets(bodies, shape, move, options) {
  const start = oracle.toShape(shape, options.resolution);
  return oracle.visibleBodies(bodies, shape, options).filter((body) => oracle.castHits(start, move, body));
}

export function assertCasts(space, bodies, shape, move, filter, resolution) {
  const steps = oracle.toMove(shape, move, resolution);
  const targets = expectedTargets(bodies, shape, steps, { ...filter, resolution });
  const hits = space.castAll(shape, move, filter);
  const byRow = hits.toSorted((a, b) => a.index - b.index);
  assert.deepEqual(
    byRow.map(({ index }) => index),
    targets.map(({ row }) => row),
  );
  const start = oracle.toShape(shape, resolution);
  const cast = {
    given: shape,
    shape: start,
    move: steps,
    others: oracle.visibleBodies(bodies, shape, filter),
    resolution,
  };
  byRow.slice(0, 30).forEach((hit, k) => assertHit(hit, cast, targets[k]));
  assert.deepEqual(
    hits,
    byRow.toSorted((a, b) => a.t - b.t),
  );
  assert.deepEqual(space.cast(shape, move, filter), hits[0] ?? null);
}
