// castEach, slideEach and nearestEach, against their single calls.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Space } from 'gridhit';
import * as oracle from '../oracle/index.js';
import { LIMIT, inEveryDomain, int, layerBits, maybe, record } from '../scenes/arbitraries.js';
import { randomGround } from '../scenes/crowds.js';
import { between, forSeeds, pick, shuffled } from '../scenes/seeds.js';
import { withEveryShape } from '../scenes/shape-arbitraries.js';
import { assertClose, toTable, withSpace } from './support.js';
import { assertCastEach, assertNearestEach, assertSlideEach } from './table-checks.js';

const UPS = [undefined, { x: 0, y: 1 }, { x: 1, y: 0 }, { x: -1, y: 0 }];

const moversOf = ({ body, move }) =>
  fc.array(
    fc
      .tuple(body, maybe(move), record({ hitLayer: maybe(layerBits), hitMask: maybe(layerBits) }))
      .map((parts) => Object.assign({}, ...parts)),
    { maxLength: 20, size: 'max' },
  );

const withArea = (movers, resolution) => movers.filter((mover) => !oracle.isRay(oracle.toShape(mover, resolution)));

for (const [shapes, inDomains] of Object.entries({ 'circles and boxes': inEveryDomain, 'any shape': withEveryShape })) {
  test(`castEach is each row's cast: ${shapes}`, (t) =>
    inDomains(
      t,
      (inputs) => ({ bodies: inputs.bodies, movers: moversOf(inputs), mask: maybe(layerBits), few: int(1, 30) }),
      ({ bodies, movers, mask, few, resolution }) =>
        withSpace(bodies.slice(0, few), { resolution }, (space) => assertCastEach(space, movers, { mask })),
      { runs: 40 },
    ));

  test(`slideEach is each row's slide: ${shapes}`, (t) =>
    inDomains(
      t,
      (inputs) => ({
        bodies: inputs.bodies,
        movers: moversOf(inputs),
        few: int(1, 30),
        options: record({
          mask: maybe(layerBits),
          oneWay: maybe(layerBits),
          up: fc.constantFrom(...UPS),
          bounce: fc.constantFrom(undefined, undefined, 0, 0.4, 1),
        }),
      }),
      ({ bodies, movers, few, options, resolution }) =>
        withSpace(bodies.slice(0, few), { resolution }, (space) =>
          assertSlideEach(space, withArea(movers, resolution), options),
        ),
      { runs: 40 },
    ));

  test(`nearestEach is each row's nearest, with the distance to the edge: ${shapes}`, (t) =>
    inDomains(
      t,
      (inputs) => ({
        bodies: inputs.bodies,
        points: moversOf({ ...inputs, body: inputs.point }),
        options: record({ k: maybe(int(0, 20)), maxDistance: maybe(inputs.size), skipOwnRow: maybe(fc.boolean()) }),
      }),
      ({ bodies, points, options, resolution }) => {
        const { index, distance } = withSpace(bodies, { resolution }, (s) => assertNearestEach(s, points, options));
        index.forEach((row, at) => {
          if (row < 0) return;
          const point = oracle.toShape(points[Math.floor(at / (options.k ?? 1))], resolution);
          const steps = oracle.distanceBetween(point, oracle.toShape(bodies[row], resolution));
          assertClose(distance[at] * resolution, steps, 1e-3, `distance ${at}`);
        });
      },
      { runs: 30 },
    ));
}

/** Some other form of the same bodies. One that chooses rows also switches the rest off in `bodies`. */
function inAnyForm(int, bodies) {
  const table = toTable(bodies);
  for (const name of ['dx', 'dy']) table[name] = pick(int, [Float64Array, Array]).from(bodies, (body) => body[name]);
  if (int(0, 1)) return int(0, 2) ? table : bodies;

  const rows = shuffled(int, bodies.keys());
  for (const row of rows.splice(int(0, rows.length))) bodies[row] = { ...bodies[row], hitLayer: 0 };
  return { ...table, rows };
}

test('the table calls match in random crowds, whether the space or the table is the larger', () => {
  const clamp = (move) => Math.min(Math.max(move, -LIMIT / 256), LIMIT / 256);
  forSeeds(40, (int) => {
    const crowd = randomGround(int);
    const set = crowd(pick(int, [3, 30, 100, 700]), 256);
    const speed = pick(int, [0.02, 0.3, 3, 40]);
    const movers = withArea(crowd(pick(int, [5, 200, 600]), 256), 256).map((body) => {
      const target = int(0, 50) ? null : pick(int, set);
      const [dx, dy] = ['x', 'y'].map((axis) =>
        target ? clamp(target[axis] - body[axis]) : between(int, -speed, speed),
      );
      return { ...body, dx, dy };
    });
    const given = inAnyForm(int, movers);

    withSpace(set, {}, (space) => {
      assertCastEach(space, movers, {}, given);
      assertSlideEach(space, movers, { oneWay: pick(int, [0, 2]), bounce: pick(int, [null, null, 1]) }, given);
      assertNearestEach(space, movers, { k: pick(int, [1, 3, 7, 40]), maxDistance: pick(int, [null, 1, 20]) }, given);
    });
  });
});

test('a table that asks about itself gets the neighbours of the brute force', () =>
  forSeeds(12, (int) => {
    const set = randomGround(int)(pick(int, [70, 300]), 256);
    const k = pick(int, [1, 4, 7, 8, 9, 17]);
    const bodies = oracle.toBodies(set);
    const { index } = withSpace(set, {}, (space) => space.nearestEach(set, { k, skipOwnRow: true }));

    for (const { row } of bodies) {
      const found = [...index.subarray(row * k, row * k + k)].filter((other) => other >= 0);
      assert.deepEqual(found, oracle.expectedNearest(bodies, set[row], { k, skip: row }), `row ${row}`);
    }
  }));

test('a crowd that presses along walls for many frames slides as each body alone would', () =>
  forSeeds(6, (int) => {
    const rocks = Array.from({ length: 24 }, () => ({
      x: int(0, 25) * 16,
      y: int(0, 25) * 16,
      w: int(1, 5) * 16,
      h: 16,
    }));
    let crowd = Array.from({ length: 300 }, () => ({
      x: between(int, 0, 400),
      y: between(int, 0, 400),
      ...(int(0, 3) ? { r: between(int, 3, 9) } : { w: between(int, 4, 12), h: 10 }),
    }));

    withSpace(rocks, {}, (walls) => {
      for (let frame = 0; frame < 25; frame++) {
        crowd = crowd.map((body) => ({ ...body, dx: (200 - body.x) / 50, dy: (200 - body.y) / 50 }));
        assertSlideEach(walls, crowd);
        assertCastEach(walls, crowd);
        const { x, y } = walls.slideEach(crowd);
        crowd = crowd.map((body, row) => ({ ...body, x: x[row], y: y[row] }));
      }
    });
  }));

test('blockedBy keeps the bodies to whose centre a ray hits nothing', (t) =>
  withEveryShape(
    t,
    ({ bodies, point, size }) => ({ bodies, walls: bodies, point, k: int(1, 20), maxDistance: maybe(size) }),
    ({ bodies, walls, point, k, maxDistance, resolution }) => {
      const [space, blockedBy] = [bodies, walls.slice(0, 3)].map((set) => new Space({ resolution }).load(set));
      const centreOf = (row) => {
        const { x0, x1, y0, y1 } = oracle.toShape(bodies[row], resolution);
        return { x: Number(x0 + x1) / 2 / resolution, y: Number(y0 + y1) / 2 / resolution };
      };
      const all = space.nearest(point, { k: Infinity, maxDistance });
      const isInRange = ({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) * resolution <= LIMIT;

      if (all.map(centreOf).every(isInRange)) {
        const visible = all.filter((row) => !blockedBy.raycast(point, centreOf(row)));
        assert.deepEqual(space.nearest(point, { k, maxDistance, blockedBy }), visible.slice(0, k));
      }
      assertNearestEach(space, [point, point], { k, maxDistance, blockedBy });
      [space, blockedBy].forEach((used) => used.dispose());
    },
  ));

test('turrets among rocks aim at the nearest enemy that they can see', () =>
  forSeeds(8, (int) => {
    const scatter = (count, size) =>
      Array.from({ length: count }, () => ({ x: int(0, 900), y: int(0, 900), ...size() }));
    const enemies = scatter(pick(int, [80, 1500]), () => ({ r: int(0, 40) ? int(4, 9) : 40 }));
    const turrets = scatter(40, () => ({}));
    const space = new Space().load(enemies);
    const blockedBy = new Space().load(scatter(90, () => ({ w: int(8, 120), h: 12, hitLayer: 1 << int(0, 31) })));

    const { index } = assertNearestEach(space, turrets, { k: 2, maxDistance: 200, blockedBy });
    turrets.forEach((turret, row) => {
      const inRange = oracle.expectedNearest(oracle.toBodies(enemies), turret, { k: Infinity, maxDistance: 200 });
      const [first = -1, second = -1] = inRange.filter((enemy) => !blockedBy.raycast(turret, enemies[enemy]));
      assert.deepEqual([index[2 * row], index[2 * row + 1]], [first, second]);
    });
  }));

test('a row that is off or not chosen is a miss, and its values are copied unchecked', () => {
  const walls = new Space().load([{ x: 10, y: -50, w: 10, h: 100 }]);
  const table = { x: [0, NaN, 0, 0], y: [0, 1e30, 7, 9], dx: [20, Infinity, 20, 20], r: 2, hitLayer: [1, 0, 1, 1] };

  const { x, y, dx, index } = walls.slideEach({ ...table, rows: [3, 1, 0] }, { bounce: 1 });
  assert.deepEqual([...x], [-4, NaN, 0, -4]);
  assert.deepEqual([...y], [0, 1e30, 7, 9]);
  assert.deepEqual([...dx], [-20, Infinity, 20, -20]);
  assert.deepEqual([...index], [0, -1, -1, 0]);

  assert.deepEqual([...walls.castEach({ ...table, count: 3 }).t], [0.4, 1, 0.4]);
  assert.deepEqual([...walls.nearestEach({ ...table, count: 2 }).distance], [10, Infinity]);
});

test('an empty table or an empty space gives misses', () => {
  const ball = [{ x: 1, y: 2, r: 3, dx: 4 }];
  for (const [bodies, movers] of [
    [[], ball],
    [ball, []],
    [[], []],
  ])
    withSpace(bodies, {}, (space) => {
      assertCastEach(space, movers);
      assertSlideEach(space, movers);
      assertNearestEach(space, movers, { k: 2 });
    });
});
