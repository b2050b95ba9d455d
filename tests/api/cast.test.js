// cast, castAll and raycast.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Space } from 'gridhit';
import { inEveryDomain, LIMIT } from '../scenes/arbitraries.js';
import { randomGround } from '../scenes/crowds.js';
import * as oracle from '../oracle/index.js';
import { forSeeds, pick } from '../scenes/seeds.js';
import { TIME_ERROR, assertCasts, assertHit, expectedTargets } from './cast-checks.js';
import { toTable, withSpace } from './support.js';

const TILE = { x: 0, y: 0, w: 16, h: 16 };

const castAt = (body, shape, dx, dy) => new Space().load([body]).cast(shape, { dx, dy });
const hitOf = (t, x, y, nx, ny, inside = false) => ({ index: 0, t, x, y, nx, ny, inside });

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
