// Rounding to whole steps must not stall a slide, shake it, or carry it across a body.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Space } from 'gridhit';
import * as oracle from '../oracle/index.js';
import { between, forSeeds, pick } from '../scenes/seeds.js';

const stepsBetween = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) * 256;

test('a circle pushed almost straight at another still slides', () => {
  const end = new Space().load([{ x: 0, y: 0, r: 40 }]).slide({ x: 30, y: -40, r: 10 }, { dx: -2.9, dy: 4 });
  assert.ok(stepsBetween(end, { x: 30.064, y: -39.952 }) <= 2, `it ends at ${end.x}, ${end.y}`);
});

test('a slide along a curve ends within two steps of its ideal end', () => {
  const space = new Space();
  let slides = 0;
  forSeeds(4000, (int) => {
    const whole = (low, high) => int(low * 256, high * 256) / 256;
    const body = int(0, 1) ? { x: 0, y: 0, r: whole(1, 40) } : { x: 0, y: 0, w: whole(0, 4), h: whole(0, 4) };
    const shape = { x: whole(-60, 60), y: whole(-60, 60), r: whole(1, 12) };
    const aside = pick(int, [0.25, 1, 12]);
    const move = { dx: whole(-aside, aside) - shape.x, dy: whole(-aside, aside) - shape.y };
    const hit = space.load([body]).cast(shape, move);
    if (!hit || hit.inside) return;

    slides++;
    const lost = (move.dx * hit.nx + move.dy * hit.ny) * (1 - hit.t);
    const ideal = { x: shape.x + move.dx - lost * hit.nx, y: shape.y + move.dy - lost * hit.ny };
    const end = space.slide(shape, move);
    assert.equal(end.hits.length, 1);
    assert.ok(stepsBetween(end, ideal) <= 2, `it is ${stepsBetween(end, ideal)} steps off`);
  });
  assert.ok(slides > 2000);
});

test('a ball pushed into a notch comes to a dead stop', () => {
  const space = new Space();
  forSeeds(300, (int) => {
    const gap = between(int, 10, 36);
    space.load([-1, 1].map((side) => ({ x: side * gap, y: between(int, -1, 1), r: 30 })));
    const ball = { x: between(int, -1, 1), y: -60, r: between(int, 8, 12) };
    const move = { dx: between(int, -0.05, 0.05), dy: between(int, 3, 9) };
    const path = Array.from({ length: 300 }, () => {
      const { x, y } = Object.assign(ball, space.slide(ball, move));
      return { x, y };
    });
    assert.deepEqual(path.at(-1), path.at(-2));
  });
});

test('rounding off a circle does not carry a box through the wall behind it', () => {
  const space = new Space({ resolution: 1 }).load([
    { x: 0, y: -50, w: 0, h: 100 },
    { x: 2, y: -1, r: 1 },
  ]);
  assert.ok(space.slide({ x: 0, y: 0, w: 1, h: 1 }, { dx: 1, dy: -4 }).x >= 0);
});

test('the smallest shapes never leave a room with walls of no thickness', () => {
  const SIDE = 9;
  const walls = [0, SIDE].flatMap((at) => [
    { x: at, y: -99, w: 0, h: 200 },
    { x: -99, y: at, w: 200, h: 0 },
  ]);
  const space = new Space({ resolution: 1 });
  forSeeds(1500, (int) => {
    const size = (most) => (int(0, 2) ? { r: int(0, most) } : { w: int(0, most), h: int(0, most) });
    const clutter = Array.from({ length: int(1, 6) }, () => ({ x: int(0, SIDE), y: int(0, SIDE), ...size(3) }));
    const shape = { x: int(1, SIDE - 1), y: int(1, SIDE - 1), ...pick(int, [{ r: 1 }, { w: 1, h: 1 }]) };
    space.load([...walls, ...clutter]);
    for (let frame = 0; frame < 20; frame++) {
      Object.assign(shape, space.slide(shape, { dx: int(-9, 9), dy: int(-9, 9) }));
      const { x0, y0, x1, y1, r } = oracle.toShape(shape, 1);
      assert.ok(x0 - r >= 0 && y0 - r >= 0 && x1 + r <= SIDE && y1 + r <= SIDE, `it is at ${shape.x}, ${shape.y}`);
    }
  });
});
