// Spaces whose bodies move: casts see the relative motion, and every other call sees where they are now.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Space, findPairs } from 'gridhit';
import * as oracle from '../oracle/index.js';
import { LIMIT, inEveryDomain, maybe } from '../scenes/arbitraries.js';
import { between, forSeeds, pick } from '../scenes/seeds.js';
import { withEveryShape } from '../scenes/shape-arbitraries.js';
import { TIME_ERROR } from './cast-checks.js';
import { assertClose, assertPairs, assertThrows, withSpace } from './support.js';
import { assertCastEach } from './table-checks.js';

const moving = (bodies) => new Space({ moving: true }).load(bodies);

/** The oracle's body as the frame starts, with how far it then moves. */
function atStart(body, { x, y, prevX = x, prevY = y }, resolution) {
  const steps = (value) => oracle.toSteps(value, resolution);
  const [dx, dy] = [steps(x) - steps(prevX), steps(y) - steps(prevY)];
  const corners = body.corners?.map(([cx, cy]) => [cx - dx, cy - dy]);
  return { ...body, x0: body.x0 - dx, x1: body.x1 - dx, y0: body.y0 - dy, y1: body.y1 - dy, corners, dx, dy };
}

function assertRelativeCasts(space, set, shape, move, resolution) {
  const start = oracle.toShape(shape, resolution);
  const { dx, dy } = oracle.toMove(shape, move, resolution);
  const seenBy = (body) => ({ dx: dx - body.dx, dy: dy - body.dy });
  const bodies = oracle
    .visibleBodies(oracle.toBodies(set, resolution), shape)
    .map((body) => atStart(body, set[body.row], resolution));
  const targets = bodies.filter((body) => oracle.castHits(start, seenBy(body), body));

  const hits = space.castAll(shape, move);
  const byRow = hits.toSorted((a, b) => a.index - b.index);
  assert.deepEqual(
    byRow.map(({ index }) => index),
    targets.map(({ row }) => row),
  );
  assert.deepEqual(
    hits,
    byRow.toSorted((a, b) => a.t - b.t),
  );
  assert.deepEqual(space.cast(shape, move), hits[0] ?? null);

  byRow.forEach(({ t, x, nx, ny, inside }, at) => {
    const body = targets[at];
    assert.equal(inside, oracle.isInside(start, body));
    assert.ok(oracle.hasTouchedBy(start, seenBy(body), body, t + TIME_ERROR), `${t} is early`);
    assert.ok(t === 0 || !oracle.hasTouchedBy(start, seenBy(body), body, t - TIME_ERROR), `${t} is late`);
    if (body.dx || body.dy) assertClose(x * resolution, Math.round(shape.x * resolution) + t * Number(dx), 1e-6, 'x');

    const pieces = bodies.filter((other) => other.dx === body.dx && other.dy === body.dy);
    const normals = oracle.hitNormals(start, seenBy(body), body, t, pieces);
    assert.ok(
      normals.some((normal) => Math.hypot(nx - normal.nx, ny - normal.ny) < 1e-5),
      `the normal is ${nx}, ${ny}`,
    );
  });
}

/** Gives the bodies these moves in turn, where the place that they came from is in range. */
function withPrev(bodies, moves, resolution) {
  return bodies.map((body, row) => {
    const move = moves[row % moves.length];
    if (!move) return body;
    const [prevX, prevY] = [body.x - move.dx, body.y - move.dy];
    const isAllowed = [prevX, prevY, move.dx, move.dy].every((value) => Math.abs(value) * resolution < LIMIT - 1);
    return isAllowed ? { ...body, prevX, prevY } : body;
  });
}

for (const [shapes, inDomains] of Object.entries({ 'circles and boxes': inEveryDomain, 'any shape': withEveryShape }))
  test(`casts match the brute force of the relative motion, and queries ignore it: ${shapes}`, (t) =>
    inDomains(
      t,
      ({ bodies, shape, move, point }) => ({
        bodies,
        shape,
        move,
        point,
        moves: fc.array(maybe(move), { minLength: 1, maxLength: 5 }),
      }),
      ({ bodies, shape, move, point, moves, resolution }) => {
        const set = withPrev(bodies, moves, resolution);
        const atPresent = (space) => [
          space.pairs(),
          space.query(shape),
          space.nearest(point, { k: 3 }),
          space.raycast(point, shape),
        ];
        withSpace(set, { resolution, moving: true }, (space) => {
          assertRelativeCasts(space, set, shape, move, resolution);
          assertCastEach(space, [{ r: shape.w == null ? 0 : null, ...shape, ...move }]);
          assert.deepEqual(atPresent(space), withSpace(set, { resolution }, atPresent));
        });
      },
    ));

test('bullets match the brute force in a moving crowd, with a few bodies that cross the world', () =>
  forSeeds(10, (int) => {
    const [side, speed] = [pick(int, [300, 1500]), pick(int, [1, 12])];
    const set = Array.from({ length: pick(int, [20, 400]) }, () => {
      const [x, y] = [between(int, 0, side), between(int, 0, side)];
      const reach = int(0, 60) ? speed : side;
      const size = int(0, 3) ? { r: int(0, 40) ? int(3, 9) : 50 } : { w: 12, h: int(1, 20) };
      return { x, y, ...size, prevX: x + between(int, -reach, reach), prevY: y + between(int, -reach, reach) };
    });
    const bullets = Array.from({ length: 200 }, () => ({
      x: int(0, side),
      y: int(0, side),
      r: int(0, 2),
      dx: between(int, -40, 40),
      dy: between(int, -40, 40),
    }));

    withSpace(set, { moving: true }, (space) => {
      assertCastEach(space, bullets);
      for (const bullet of bullets.slice(0, 25)) assertRelativeCasts(space, set, bullet, bullet, 256);
    });
  }));

test('a bullet hits a target that crosses its path in the frame', () => {
  const [bullet, move] = [
    { x: 0, y: 0, r: 2 },
    { dx: 100, dy: 0 },
  ];
  const target = { x: 50, y: 20, r: 8, prevX: 50, prevY: -20 };
  for (const y of [-20, 20]) assert.equal(new Space().load([{ ...target, y }]).cast(bullet, move), null);

  const hit = moving([target]).cast(bullet, move);
  assertClose(hit.t, 0.5 - 10 / Math.hypot(100, 40), 1e-12, 't');
  assertClose(hit.x, 100 * hit.t, 1e-12, 'x');
  assert.equal(moving([target]).castEach([{ ...bullet, ...move }]).t[0], hit.t);
});

test('a still shape is hit, and inside refers to the start of the frame', () => {
  const space = moving({ x: [100, 0], y: [0, 0], w: 10, h: 10, prevX: [-100, 40] });
  assert.deepEqual(space.castAll({ x: 45, y: 5, r: 1 }, { dx: 0, dy: 0 }), [
    { index: 1, t: 0, x: 45, y: 5, nx: 1, ny: 0, inside: true },
    { index: 0, t: 0.67, x: 45, y: 5, nx: 1, ny: 0, inside: false },
  ]);
});

test('tiles that move together have no seam', () => {
  const floor = [0, 16].map((x) => ({ x, y: 100, w: 16, h: 16, prevX: x, prevY: 110 }));
  const { nx, ny, t } = moving(floor).cast({ x: 24, y: 84, w: 8, h: 8 }, { dx: -16, dy: 26 });
  assert.deepEqual({ nx, ny, t }, { nx: 0, ny: -1, t: 0.5 });
});

test('only a moving space reads prevX and prevY', () => {
  const own = [{ x: 0, y: 0, r: 1, prevX: 'left' }];
  assert.equal(new Space().load(own).count, 1);
  assert.equal(findPairs(own, { moving: true }).length, 0);
  assertThrows(() => moving(own), TypeError, 'bodies[0].prevX', '"left"');
  assertThrows(() => new Space({ moving: 1 }), TypeError, 'moving', 'true or false');
});

test('a bad or distant earlier place is named, and the bodies stay', () => {
  const space = moving([{ x: 0, y: 0, r: 1 }]);
  const table = { x: [0, 2e6], y: [0, 0], r: 1 };
  assertThrows(() => space.load({ ...table, prevY: [0, NaN] }), RangeError, 'prevY[1] is NaN');
  assertThrows(() => space.load({ ...table, prevX: [0, -2e6] }), RangeError, 'prevX[1] is -2000000', 'teleport');
  assertThrows(() => space.load({ ...table, prevX: [0] }), TypeError, 'prevX is too short');
  assert.deepEqual(space.query({ x: 0, y: 0, r: 3e5 }), [0]);
  assert.equal(space.load({ ...table, prevX: [0, NaN], hitLayer: [1, 0] }).count, 2);
});

/** Small whole numbers make ties and grazes common. `scale` takes them to every size that floats must cope with. */
function circlesOnALattice(int, count, scale, fields) {
  const steps = (low, high) => int(low, high) * scale + pick(int, [0, 0, 0, 1, -1]) / 256;
  return Array.from({ length: count }, () => ({
    x: steps(-60, 60),
    y: steps(-60, 60),
    r: Math.abs(steps(0, 5)),
    ...fields(steps),
  }));
}

test('castEach of circles among moving circles is each row’s cast, through grazes, ties and masks', () =>
  forSeeds(40, (int) => {
    const [scale, layers] = [pick(int, [1 / 256, 1, 1, 37, 24_000]), pick(int, [[1], [1, 2]])];
    const speed = pick(int, [0, 1, 3]);
    const crowd = circlesOnALattice(int, 400, scale, () => ({ hitLayer: pick(int, layers) })).map((body) => ({
      ...body,
      prevX: body.x - int(-speed, speed) * scale,
      prevY: body.y - int(-speed, speed) * scale,
    }));
    const bullets = circlesOnALattice(int, 300, scale, (steps) => ({
      dx: pick(int, [0, scale, steps(-12, 12), steps(-12, 12)]),
      dy: pick(int, [0, steps(-12, 12)]),
      hitMask: pick(int, layers),
    }));
    assertCastEach(moving(crowd), bullets);
  }));

test('after casts, a few bodies pair with a crowd where it is now, and not along its way', () =>
  forSeeds(30, (int) => {
    const sizes = pick(int, [[{}], [{}, { r: undefined, w: 4, h: 3 }], [{ r: undefined, w: 5, h: 2 }]]);
    const speed = pick(int, [2, 8, 100]);
    const crowd = circlesOnALattice(int, 600, 1, () => pick(int, sizes)).map((body) => ({
      ...body,
      prevX: body.x - int(-speed, speed),
      prevY: body.y - int(-speed, speed),
    }));
    const few = circlesOnALattice(int, 12, 1, () => pick(int, sizes));

    const space = moving(crowd);
    space.castEach(few);
    assertPairs(new Space().load(few).pairs({ against: space }), oracle.expectedPairs(few, { against: crowd }));
    assertPairs(space.pairs({ against: new Space().load(few) }), oracle.expectedPairs(crowd, { against: few }));
  }));
