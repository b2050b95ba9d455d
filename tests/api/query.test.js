// query and nearest.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { BOX, CIRCLE, Space } from 'gridhit';
import { inEveryDomain, layerBits, LIMIT } from '../scenes/arbitraries.js';
import { randomGround } from '../scenes/crowds.js';
import { expectedNearest, expectedQuery, toBodies } from '../oracle/index.js';
import { forSeeds, pick, shuffled } from '../scenes/seeds.js';
import { pile, toTable, withSpace } from './support.js';

const ORIGIN = { x: 0, y: 0 };
const hitMask = fc.option(layerBits, { freq: 2 });

test('query gives the rows of the brute force', (t) =>
  inEveryDomain(
    t,
    ({ bodies, shape, filter }) => ({ bodies, shape, hitMask, filter }),
    ({ bodies, shape, hitMask, filter, resolution }) => {
      const probe = { ...shape, hitMask };
      const rows = withSpace(bodies, { resolution }, (space) => space.query(probe, filter));
      assert.deepEqual(rows, expectedQuery(toBodies(bodies, resolution), probe, { ...filter, resolution }));
    },
  ));

test('nearest gives the order of the brute force', (t) =>
  inEveryDomain(
    t,
    ({ bodies, point, size, filter }) => ({
      bodies,
      point,
      filter,
      k: fc.constantFrom(undefined, 0, 1, 2, 5, 1000, Infinity, Infinity),
      maxDistance: fc.oneof(size, fc.constantFrom(undefined, Infinity, 1e300)),
    }),
    ({ bodies, point, filter, k, maxDistance, resolution }) => {
      const options = { ...filter, k, maxDistance };
      const rows = withSpace(bodies, { resolution }, (space) => space.nearest(point, options));
      assert.deepEqual(rows, expectedNearest(toBodies(bodies, resolution), point, { ...options, resolution }));
    },
  ));

test('query and nearest match the brute force in random crowds', () => {
  const space = new Space();
  forSeeds(30, (int) => {
    const crowd = randomGround(int);
    const table = toTable(crowd(pick(int, [65, 300, 1100]), 256));
    if (int(0, 2) === 0) table.rows = shuffled(int, table.x.keys()).slice(20);
    const bodies = toBodies(table);
    space.load(table);
    for (const shape of crowd(10, 256)) {
      const filter = { skip: int(-1, 60), mask: pick(int, [undefined, -1, 1, 1 << 31]) };
      assert.deepEqual(space.query(shape, filter), expectedQuery(bodies, shape, filter));
      const point = { x: shape.x, y: shape.y };
      const options = { ...filter, k: pick(int, [1, 3, 10, 70, Infinity]), maxDistance: pick(int, [null, 0, 1, 500]) };
      assert.deepEqual(space.nearest(point, options), expectedNearest(bodies, point, options));
    }
  });
});

test('a point finds a box by its edge, which an empty box does not', () => {
  const space = new Space().load([{ x: 0, y: 0, w: 8, h: 8 }]);
  assert.deepEqual(space.query({ x: 8, y: 8 }), [0]);
  assert.deepEqual(space.query({ x: 8, y: 8, w: 0, h: 0 }), []);
});

test('a shape with all three sizes follows its hitShape', () => {
  const space = new Space().load([{ x: -1, y: 0, r: 0 }]);
  const shape = { ...ORIGIN, r: 2, w: 2, h: 2 };
  assert.deepEqual(space.query({ ...shape, hitShape: CIRCLE }), [0]);
  assert.deepEqual(space.query({ ...shape, hitShape: BOX }), []);
});

test("mask defaults to the shape's hitMask, and the masks of the bodies play no part", () => {
  const space = new Space().load({ ...pile(3), hitLayer: [1, 2, 1 << 31], hitMask: 0 });
  for (const find of [(...args) => space.query(...args), (at, rest) => space.nearest(at, { ...rest, k: 9 })]) {
    assert.deepEqual(find(ORIGIN), [0, 1, 2]);
    assert.deepEqual(find({ ...ORIGIN, hitMask: ~1 }), [1, 2]);
    assert.deepEqual(find({ ...ORIGIN, hitMask: 2 }, { mask: 1 }), [0]);
    assert.deepEqual(find(ORIGIN, { mask: 0 }), []);
    assert.deepEqual(find(ORIGIN, { skip: 0 }), [1, 2]);
    assert.deepEqual(find(ORIGIN, { skip: -1 }), [0, 1, 2]);
  }
});

test('nearest orders by edge, then centre, then row', () => {
  const space = new Space().load([
    { x: 10, y: 0, r: 1 },
    { x: 50, y: 0, r: 45 },
    { x: 0, y: 6, r: 1 },
    { x: -6, y: 0, r: 1 },
    { x: -1, y: -1, w: 99, h: 99 },
    { x: 3, y: 0, r: 3 },
  ]);
  assert.deepEqual(space.nearest(ORIGIN, { k: Infinity }), [5, 4, 2, 3, 1, 0]);
  assert.deepEqual(space.nearest(ORIGIN), [5]);
  assert.deepEqual(space.nearest(ORIGIN, { k: 9, maxDistance: 5 }), [5, 4, 2, 3, 1]);
  assert.deepEqual(space.nearest(ORIGIN, { k: 9, maxDistance: 5 - 1 / 256 }), [5, 4]);
});

test('nearest tells apart distances that are equal as doubles', () => {
  // Row 0 has the nearer centre, but its edge is further by a billionth of a step.
  const bodies = [
    { x: LIMIT - 9, y: 1, r: 1 },
    { x: LIMIT, y: 0, r: 10 },
  ];
  const space = new Space({ resolution: 1 }).load(bodies);
  const from = { x: -LIMIT, y: 0 };
  assert.deepEqual(space.nearest(from, { k: 2 }), [1, 0]);
  assert.deepEqual(space.nearest(from, { k: 2, maxDistance: 2 * LIMIT - 10 }), [1]);
});

test('thousands of rows come back whole and in order', () => {
  const space = new Space().load(pile(20_000));
  const rows = [...Array(20_000).keys()];
  assert.deepEqual(space.query(ORIGIN), rows);
  assert.deepEqual(space.nearest({ x: 9, y: 9 }, { k: Infinity }), rows);
  assert.deepEqual(space.nearest({ x: 9, y: 9 }, { k: 3 }), [0, 1, 2]);
});

for (const call of ['query', 'nearest']) {
  test(`${call} refills the array passed as reuse, and follows the latest load`, () => {
    const space = new Space();
    assert.deepEqual(space[call](ORIGIN), []);
    const options = call === 'nearest' ? { k: 9 } : {};
    const reuse = space.load(pile(3))[call](ORIGIN, options);
    for (const count of [1, 5, 0]) {
      assert.equal(space.load(pile(count))[call](ORIGIN, { ...options, reuse }), reuse);
      assert.deepEqual(reuse, [...Array(count).keys()]);
    }
  });
}
