// cast, castAll and raycast.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Space } from 'gridhit';
import { inEveryDomain, LIMIT } from '../scenes/arbitraries.js';
import { randomGround } from '../scenes/crowds.js';
import * as oracle from '../oracle/index.js';
import { forSeeds, pick } from '../scenes/seeds.js';
import { assertClose, toTable, withSpace } from './support.js';

const TIME_ERROR = 1e-14;
const TILE = { x: 0, y: 0, w: 16, h: 16 };

const castAt = (body, shape, dx, dy) => new Space().load([body]).cast(shape, { dx, dy });
const hitOf = (t, x, y, nx, ny, inside = false) => ({ index: 0, t, x, y, nx, ny, inside });

/** A hit is where the shape is at its `t`, unless that could round to inside a body. pass-back.test.js has the rest. */
function assertPlace(hit, { given, shape, move, others, resolution }, label) {
  const [x, y] = [Number(shape.x0) + hit.t * Number(move.dx), Number(shape.y0) + hit.t * Number(move.dy)];
  assert.ok(!Object.is(hit.x, -0) && !Object.is(hit.y, -0), `${label} has -0 in its place`);
  if (Math.hypot(hit.x * resolution - x, hit.y * resolution - y) < 1e-6) return;

  const couldSink = [0, -1e-6, 1e-6].flatMap((aside, _, all) =>
    all.map((down) =>
      oracle.toShape({ ...given, x: (x + aside) / resolution, y: (y + down) / resolution }, resolution),
    ),
  );
  const hadToMove = couldSink.some((placed) => others.some((body) => oracle.isInside(placed, body)));
  assert.ok(hadToMove && !hit.inside, `${label} is at ${hit.x}, ${hit.y}`);
}

function assertHit(hit, cast, body) {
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
function expectedTargets(bodies, shape, move, options) {
  const start = oracle.toShape(shape, options.resolution);
  return oracle.visibleBodies(bodies, shape, options).filter((body) => oracle.castHits(start, move, body));
}

function assertCasts(space, bodies, shape, move, filter, resolution) {
  const steps = { dx: oracle.toSteps(move.dx, resolution), dy: oracle.toSteps(move.dy, resolution) };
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

test('cast and castAll match the brute force', (t) =>
  inEveryDomain(
    t,
    ({ bodies, shape, move, filter }) => ({ bodies, shape, move, filter }),
    ({ bodies, shape, move, filter, resolution }) =>
      withSpace(bodies, { resolution }, (space) =>
        assertCasts(space, oracle.toBodies(bodies, resolution), shape, move, filter, resolution),
      ),
    { runs: 300 },
  ));

test('raycast is the first hit between two rounded points, however far apart', (t) =>
  inEveryDomain(
    t,
    ({ bodies, point, filter }) => ({ bodies, from: point, to: point, filter }),
    ({ bodies, from, to, filter, resolution }) => {
      const hit = withSpace(bodies, { resolution }, (space) => space.raycast(from, to, filter));
      const [start, end] = [from, to].map((point) => oracle.toShape(point, resolution));
      const move = { dx: end.x0 - start.x0, dy: end.y0 - start.y0 };
      const targets = expectedTargets(oracle.toBodies(bodies, resolution), from, move, { ...filter, resolution });
      if (targets.length === 0) return assert.equal(hit, null);
      const target = targets.find(({ row }) => row === hit?.index);
      assert.ok(target, `row ${hit?.index} is not on the ray, but row ${targets[0].row} is`);
      const others = oracle.visibleBodies(oracle.toBodies(bodies, resolution), from, filter);
      assertHit(hit, { given: from, shape: start, move, others, resolution }, target);
      const earlier = targets.find((body) => hit.t > 0 && oracle.hasTouchedBy(start, move, body, hit.t - TIME_ERROR));
      assert.equal(earlier, undefined);
    },
  ));

test('casts match the brute force in random crowds', () => {
  const space = new Space();
  const clamp = (move) => Math.min(Math.max(move, -LIMIT / 256), LIMIT / 256);
  forSeeds(30, (int) => {
    const crowd = randomGround(int);
    const set = crowd(pick(int, [65, 300, 900]), 256);
    const bodies = oracle.toBodies(set);
    space.load(toTable(set));
    for (const mover of crowd(8, 256)) {
      const target = pick(int, set);
      const move = { dx: int(0, 5) ? clamp(target.x - mover.x) : 0, dy: int(0, 5) ? clamp(target.y - mover.y) : 0 };
      const shape = int(0, 2) ? mover : { x: mover.x, y: mover.y };
      assertCasts(space, bodies, shape, move, { skip: int(-1, 60) }, 256);
    }
  });
});

test('gliding, brushing a corner, just arriving and leaving are no hits for a shape with area', () => {
  const box = { w: 4, h: 4 };
  assert.equal(castAt(TILE, { ...box, x: -9, y: -4 }, 40, 0), null);
  assert.equal(castAt(TILE, { x: -9, y: -4, r: 4 }, 40, 0), null);
  assert.equal(castAt(TILE, { ...box, x: -8, y: 0 }, 8, -8), null);
  assert.equal(castAt(TILE, { ...box, x: -9, y: 2 }, 5, 0), null);
  assert.equal(castAt(TILE, { ...box, x: -4, y: 2 }, -5, 0), null);
  assert.equal(castAt(TILE, { ...box, x: -4, y: 2 }, 0, 0), null);
  assert.deepEqual(castAt(TILE, { ...box, x: -4, y: 2 }, 1 / 256, 0), hitOf(0, -4, 2, -1, 0));
});

test('a ray hits what it touches after the start, and can leave a surface', () => {
  assert.deepEqual(castAt(TILE, { x: -8, y: 0 }, 16, 0), hitOf(0.5, 0, 0, -1, 0));
  assert.deepEqual(castAt(TILE, { x: -8, y: 2 }, 8, 0), hitOf(1, 0, 2, -1, 0));
  assert.deepEqual(castAt(TILE, { x: 4, y: 0 }, 4, 0), hitOf(0, 4, 0, 0, -1));
  assert.deepEqual(castAt({ x: 0, y: 0, r: 5 }, { x: -8, y: 5 }, 16, 0), hitOf(0.5, 0, 5, 0, 1));
  assert.equal(castAt(TILE, { x: 4, y: 0 }, 4, -1), null);
  assert.equal(castAt({ x: 0, y: 0, r: 5 }, { x: 0, y: 5 }, 16, 0), null);
});

test('any shape whose area rounds to 0 is a ray', () => {
  for (const size of [{ r: 0 }, { r: 0.001 }, { w: 0, h: 4 }, { w: 0.001, h: 4 }]) {
    assert.deepEqual(castAt(TILE, { x: -8, y: 2, ...size }, 8, 0), hitOf(1, 0, 2, -1, 0));
  }
});

test('the normal is on x at an exact corner', () => {
  assert.deepEqual(castAt(TILE, { x: -8, y: -8, w: 4, h: 4 }, 8, 8), hitOf(0.5, -4, -4, -1, 0));
  assert.deepEqual(castAt(TILE, { x: 20, y: 20 }, -8, -8), hitOf(0.5, 16, 16, 1, 0));
});

test('a shape that starts inside hits at once with the shortest way out, wherever it is going', () => {
  for (const dy of [-50, 0, 50]) {
    assert.deepEqual(castAt(TILE, { x: 8, y: 13, r: 1 }, 0, dy), hitOf(0, 8, 13, 0, 1, true));
    assert.deepEqual(castAt(TILE, { x: 2, y: 8 }, 0, dy), hitOf(0, 2, 8, -1, 0, true));
  }
});

test('a graze is decided exactly across the whole range', () => {
  // The line from the start along (3, 4) passes the centre at exactly 5 units.
  const unit = 2 ** 26 - 1;
  const [start, move] = [
    { x: unit, y: -7 * unit },
    { dx: 6 * unit, dy: 8 * unit },
  ];
  const isHit = (r, shapeRadius) =>
    new Space({ resolution: 1 }).load([{ x: 0, y: 0, r }]).cast({ ...start, r: shapeRadius }, move) !== null;
  assert.deepEqual([isHit(5 * unit, 0), isHit(5 * unit - 1, 0)], [true, false]);
  assert.deepEqual([isHit(4 * unit + 1, unit), isHit(4 * unit, unit)], [true, false]);
});

test('castAll returns every one of thousands of hits, by time and then row', () => {
  const count = 5000;
  const x = Int32Array.from({ length: count }, (_, row) => count - (row >> 1));
  const hits = new Space()
    .load({ x, y: new Int8Array(count), w: 1, h: 1 })
    .castAll({ x: 0, y: 0 }, { dx: 9000, dy: 0 });
  assert.deepEqual(
    hits.map(({ index }) => index),
    Array.from({ length: count }, (_, k) => (count - 1 - k) ^ 1),
  );
});
