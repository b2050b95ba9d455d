// A hit's x and y can be passed back as the shape's own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Space } from 'gridhit';
import * as oracle from '../oracle/index.js';
import { inEveryDomain, LIMIT } from '../scenes/arbitraries.js';
import { between, forSeeds } from '../scenes/seeds.js';
import { withSpace } from './support.js';

test('a ball can leave the corner that it hit', () => {
  const space = new Space().load([{ x: 0, y: 0, w: 32, h: 32 }]);
  const { x, y } = space.cast({ x: 39, y: 50, r: 8 }, { dx: 0, dy: -20 });
  assert.equal(space.cast({ x, y, r: 8 }, { dx: 9, dy: 5 }), null);
});

function assertPassesBack(hits, shape, bodies, resolution) {
  const start = oracle.toShape(shape, resolution);
  hits.forEach(({ index, x, y, inside }, nth) => {
    if (inside || Math.max(Math.abs(x), Math.abs(y)) * resolution > LIMIT) return;
    const placed = oracle.toShape({ ...shape, x, y }, resolution);
    const mustAvoid = (body) => body.row === index || (nth === 0 && !oracle.isInside(start, body));
    const sunk = bodies.find((body) => mustAvoid(body) && oracle.isInside(placed, body));
    assert.equal(sunk?.row, undefined, `hit ${nth} is inside row ${sunk?.row}`);
  });
}

test('no hit of a cast or a slide is inside the body hit, nor the first in any other', (t) =>
  inEveryDomain(
    t,
    ({ bodies, shape, move, filter }) => ({ bodies, shape, move, filter }),
    ({ bodies, shape, move, filter, resolution }) =>
      withSpace(bodies, { resolution }, (space) => {
        const visible = oracle.visibleBodies(oracle.toBodies(bodies, resolution), shape, filter);
        assertPassesBack(space.castAll(shape, move, filter), shape, visible, resolution);
        const start = oracle.toShape(shape, resolution);
        if (!oracle.isRay(start) && !visible.some((body) => oracle.isInside(start, body)))
          assertPassesBack(space.slide(shape, move, filter).hits, shape, visible, resolution);
      }),
    { runs: 400 },
  ));

test('a hit on a lone body moves by at most two steps, and only if it would sink', () => {
  const space = new Space();
  let moved = 0;
  forSeeds(3000, (int) => {
    const size = () => (int(0, 1) ? { r: between(int, 1, 9) } : { w: between(int, 1, 9), h: between(int, 1, 9) });
    const [body, shape] = [
      { x: 0, y: 0, ...size() },
      { x: between(int, -30, 30), y: between(int, -30, 30), ...size() },
    ];
    const move = { dx: between(int, -5, 5) - shape.x, dy: between(int, -5, 5) - shape.y };
    const hit = space.load([body]).cast(shape, move);
    if (!hit || hit.inside) return;

    const exact = (at, by) => (Math.round(at * 256) * (1 - hit.t) + Math.round((at + by) * 256) * hit.t) / 256;
    const [x, y] = [exact(shape.x, move.dx), exact(shape.y, move.dy)];
    const steps = Math.hypot(hit.x - x, hit.y - y) * 256;
    assert.ok(steps <= 2, `it moved ${steps} steps`);
    if (steps < 1e-6) return;
    moved++;
    assert.ok(oracle.isInside(oracle.toShape({ ...shape, x, y }), oracle.toShape(body)), 'it had no need to move');
  });
  assert.ok(moved > 100, `only ${moved} had to move`);
});

test('a box keeps its fraction of a step where only that fits', () => {
  const shaft = [-10, 4].map((x) => ({ x, y: 0, w: 10, h: 50 }));
  const space = new Space({ resolution: 1 }).load([...shaft, { x: 0, y: 40, w: 4, h: 4 }]);
  const shape = { x: -0.4, y: 0, w: 4.7, h: 4 };
  const { x, y } = space.cast(shape, { dx: 0, dy: 100 });
  assert.deepEqual([x, y], [-0.4, 36]);
});

test('balls that bounce from hit to hit never stick in a room of tiles', () => {
  const tiles = Array.from({ length: 144 }, (_, k) => ({ x: (k % 12) * 32, y: Math.floor(k / 12) * 32, w: 32, h: 32 }));
  const isSolid = ({ x, y }) => x % 352 === 0 || y % 352 === 0 || (x % 96 === 0 && y % 96 === 0);
  const room = new Space().load(tiles.filter(isSolid));
  forSeeds(40, (int) => {
    const ball = { x: 60, y: between(int, 50, 300), r: 8, dx: between(int, 3, 9), dy: between(int, -9, 9) };
    for (let frame = 0; frame < 500; frame++) {
      const hit = room.cast(ball, ball);
      assert.ok(!hit?.inside, `it is stuck at frame ${frame}`);
      const { x, y, nx, ny } = hit ?? { x: ball.x + ball.dx, y: ball.y + ball.dy, nx: 0, ny: 0 };
      const into = 2 * (ball.dx * nx + ball.dy * ny);
      Object.assign(ball, { x, y, dx: ball.dx - into * nx, dy: ball.dy - into * ny });
    }
  });
});
