import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Space } from 'gridhit';
import { inEveryDomain, LIMIT } from '../scenes/arbitraries.js';
import { castHits, isInside, isRay, toBodies, toMove, toShape, touches, visibleBodies } from '../oracle/index.js';
import { assertClose, assertOutside, withSpace } from './support.js';

const FLOOR = { x: -100, y: 0, w: 200, h: 10 };
const WALL = { x: 20, y: -100, w: 10, h: 100 };
const PLATFORM = { x: 0, y: 0, w: 40, h: 4, hitLayer: 2 };
const ONE_WAY = { oneWay: 2 };

const box = (x, y) => ({ x, y, w: 4, h: 4 });
const slide = (bodies, shape, dx, dy, options) => new Space().load(bodies).slide(shape, { dx, dy }, options);

function endOf(...args) {
  const { x, y } = slide(...args);
  return [x, y];
}

function assertSlide({ bodies, shape, move, filter, resolution }) {
  const start = toShape(shape, resolution);
  if (isRay(start)) return;
  const steps = toMove(shape, move, resolution);
  const { x, y, hits } = withSpace(bodies, { resolution }, (space) => space.slide(shape, move, filter));
  const solids = visibleBodies(toBodies(bodies, resolution), shape, filter);
  const end = { ...shape, x, y };

  if (!solids.some((body) => isInside(start, body))) {
    assertOutside(end, solids, resolution);
    const gone = Math.hypot(x - shape.x, y - shape.y) * resolution;
    assert.ok(gone <= Math.hypot(Number(steps.dx), Number(steps.dy)) + 4, 'it went further than asked');

    const free = { ...shape, x: shape.x + move.dx, y: shape.y + move.dy };
    const isFree = (body) => !castHits(start, steps, body) && !touches(toShape(free, resolution), body);
    if (solids.every(isFree) && steps.dx && steps.dy)
      assert.deepEqual({ x, y, hits }, { x: free.x, y: free.y, hits: [] });
  }
  assert.ok(hits.length <= 8);
  for (const hit of hits) {
    assert.ok(solids.some(({ row }) => row === hit.index) && hit.t >= 0 && hit.t <= 1);
    assertClose(Math.hypot(hit.nx, hit.ny), 1, 1e-12, "the normal's length");
  }
  assert.ok(![x, y, ...hits.flatMap(Object.values)].some((value) => Object.is(value, -0)), 'a result is -0');
}

test('a slide goes all the way if nothing is hit, and never into a body', (t) =>
  inEveryDomain(
    t,
    ({ bodies, body, move, filter }) => ({ bodies: bodies.map((set) => set.slice(0, 9)), shape: body, move, filter }),
    assertSlide,
    { runs: 300 },
  ));

test('each hit drops the part of the move that points into the body', () => {
  assert.deepEqual(slide([WALL, FLOOR], box(0, -8), 32, 16), {
    x: 16,
    y: -4,
    hits: [
      { index: 1, t: 0.25, x: 8, y: -4, nx: 0, ny: -1, inside: false },
      { index: 0, t: 1 / 3, x: 16, y: -4, nx: -1, ny: 0, inside: false },
    ],
  });
});

test('a circle is turned aside by a circle', () => {
  // It meets at (-8, -6) with 10 left to go, and keeps the 6 of that which lie along the tangent.
  const { x, y, hits } = slide([{ x: 0, y: 0, r: 6 }], { x: -18, y: -6, r: 4 }, 20, 0);
  assertClose(x, -8 + 3.6, 3 / 256, 'x');
  assertClose(y, -6 - 4.8, 3 / 256, 'y');
  assertClose(hits[0].nx, -0.8, 1e-12, 'nx');
});

test('a free axis ends at exactly x + dx, and a held one keeps its own fraction of a step', () => {
  assert.deepEqual(endOf([], box(0.001, 0.3), 1.001, -2), [0.001 + 1.001, 0.3 - 2]);
  assert.deepEqual(endOf([FLOOR], box(0.001, -5.001), 1.001, 2.0007), [0.001 + 1.001, -5.001 + 1]);
  assert.deepEqual(slide([FLOOR], box(0.1, -4), 0, 0), { x: 0.1, y: -4, hits: [] });
  assert.deepEqual(endOf([], box(-0, -0), -0, -0), [0, 0]);
});

test('at equal times a face comes before an exact corner, in either row order', () => {
  const floor = [0, 16].map((x) => ({ x, y: 0, w: 16, h: 16 }));
  const wall = [0, 16].map((y) => ({ x: 0, y, w: 16, h: 16 }));
  for (const order of [(tiles) => tiles, (tiles) => tiles.toReversed()]) {
    assert.deepEqual(endOf(order(floor), box(8, -8), 8, 8), [16, -4]);
    assert.deepEqual(endOf(order(floor), box(20, -8), -8, 8), [12, -4]);
    assert.deepEqual(endOf(order(wall), box(-8, 8), 8, 8), [-4, 16]);
  }
});

test('a shape passes through a gap of exactly its own size', () => {
  const sides = [-10, 4].map((x) => ({ x, y: 0, w: 10, h: 50 }));
  assert.deepEqual(slide(sides, box(0, -9), 0, 99), { x: 0, y: 90, hits: [] });
  assert.deepEqual(slide(sides, { x: 2, y: -9, r: 2 }, 0, 99), { x: 2, y: 90, hits: [] });
});

test('a slide stops at its eighth hit', () => {
  const bowl = Array.from({ length: 60 }, (_, k) => ({ x: 300 * Math.cos(k / 20), y: 300 * Math.sin(k / 20), r: 100 }));
  const { x, y, hits } = slide(bowl, { x: 195, y: 0, r: 4 }, 0, 5000);
  assert.equal(hits.length, 8);
  assert.ok(Math.hypot(x - hits[7].x, y - hits[7].y) < 4 / 256);
});

test('a shape pushed into a notch comes to rest', () => {
  const notches = [[-20, 20].map((x) => ({ x, y: 0, r: 40 })), [-104, 4].map((x) => ({ x, y: 0, w: 100, h: 50 }))];
  for (const notch of notches) {
    const ball = { x: 3, y: -80, r: 10 };
    const path = Array.from({ length: 60 }, () => Object.assign(ball, slide(notch, ball, 0, 8)).x);
    for (const x of path.slice(40)) assert.ok(Math.abs(x) <= 2 / 256, `it is at x = ${x}`);
  }
});

test('a body that it starts inside blocks only movement that goes deeper', () => {
  for (const sunk of [box(0, -3), { x: 0, y: -3, r: 4 }]) {
    assert.deepEqual(endOf([FLOOR], sunk, 0, 5), [0, -3]);
    assert.deepEqual(endOf([FLOOR], sunk, 7, 5), [7, -3]);
    assert.deepEqual(endOf([FLOOR], sunk, 7, 0), [7, -3]);
    assert.deepEqual(endOf([FLOOR], sunk, 7, -5), [7, -8]);
    assert.equal(slide([FLOOR], sunk, 0, 5).hits[0].inside, true);
  }
});

test('skip and mask choose what blocks', () => {
  const bodies = [FLOOR, { ...FLOOR, y: 30, hitLayer: 2 }];
  assert.deepEqual(endOf(bodies, box(0, -9), 0, 99, { skip: 0 }), [0, 26]);
  assert.deepEqual(endOf(bodies, box(0, -9), 0, 99, { mask: 2 }), [0, 26]);
  assert.deepEqual(endOf(bodies, { ...box(0, -9), hitMask: 4 }, 0, 99), [0, 90]);
});

test('the longest move does not pass the thinnest wall', () => {
  const space = new Space({ resolution: 1 }).load([{ x: 0, y: -LIMIT / 2, w: 0, h: LIMIT }]);
  const { x, y } = space.slide({ x: -LIMIT / 2, y: 0, r: 1 }, { dx: LIMIT, dy: 1001 });
  assert.deepEqual([x, y], [-1, 1001]);
});

test('a one-way body holds a shape that comes down on its top', () => {
  assert.deepEqual(endOf([PLATFORM], box(8, -20), 6, 500, ONE_WAY), [14, -4]);
  assert.deepEqual(endOf([PLATFORM], box(8, -4), 6, 1, ONE_WAY), [14, -4]);
  assert.deepEqual(endOf([PLATFORM], { x: 8, y: -20, r: 2 }, 6, 500, ONE_WAY), [14, -2]);
  assert.deepEqual(endOf([{ ...PLATFORM, h: 0 }], box(8, -20), 6, 500, ONE_WAY), [14, -4]);
  assert.deepEqual(endOf([{ ...PLATFORM, hitLayer: 1 << 31 }], box(8, 9), 0, -30, { oneWay: 1 << 31 }), [8, -21]);
});

test("a one-way body's exact top corner counts as its top", () => {
  const { x, y, hits } = slide([PLATFORM], box(-8, -8), 8, 8, ONE_WAY);
  assert.deepEqual([x, y, hits[0].nx, hits[0].ny], [0, -4, 0, -1]);
});

test('a one-way body lets every other approach through', () => {
  const approaches = {
    'from below': [box(8, 9), 0, -30],
    'from the side': [box(-9, 0), 30, 0],
    'from above onto its side': [box(-14, -5), 20, 6],
    'down from a step too low': [box(8, -4 + 1 / 256), 0, 30],
    'down from inside': [box(8, 0), 0, 30],
  };
  for (const [name, [shape, dx, dy]] of Object.entries(approaches)) {
    assert.deepEqual(slide([PLATFORM], shape, dx, dy, ONE_WAY), { x: shape.x + dx, y: shape.y + dy, hits: [] }, name);
  }
});

test('only the layers in oneWay are one-way', () => {
  assert.deepEqual(endOf([PLATFORM], box(8, 9), 0, -30), [8, 4]);
  assert.deepEqual(endOf([PLATFORM], box(8, 9), 0, -30, { oneWay: 1 }), [8, 4]);
  assert.deepEqual(endOf([PLATFORM, { ...FLOOR, y: -20 }], box(8, 9), 0, -30, ONE_WAY), [8, -10]);
});
