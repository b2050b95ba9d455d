// collide: no body catches on a seam, a lip or a gap of its own size.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { collide, RECT } from 'gridhit';
import { between, forSeeds, pick } from '../scenes/seeds.js';
import { FLOOR, GRAVITY, play, step, STEP, tilesWithLips, wallsOf } from './collide-game.js';
import { assertClose } from './support.js';

const DIAMOND = { points: [0, 0, 8, -8, 0, -16, -8, -8] };

test('seams and lips of a floor neither stop nor trip a body', () => {
  for (const lip of [0, STEP, 0.1]) {
    for (const shape of [
      { w: 16, h: 16, y: -16 },
      { r: 8, y: -8 },
      { hitShape: { points: [0, 0, 16, 0, 8, -16] }, y: 0 },
      { hitShape: DIAMOND, y: 0 },
      { hitShape: { points: [0, 0, 16, -1.6, 14.4, -17.6, -1.6, -16] }, y: 0 },
    ]) {
      for (const [speed, gravity] of [
        [0.3, GRAVITY],
        [5, GRAVITY],
        [5, null],
      ]) {
        const body = { ...shape, x: shape.r ?? 0, dx: speed };
        const label = JSON.stringify({ lip, shape, speed, gravity });
        play([body], { walls: wallsOf(tilesWithLips(lip)), gravity, bounce: 0.5 }, 150, () =>
          assert.ok(body.y > shape.y - lip - 0.02, label),
        );
        assertClose(body.dx, speed, speed / 100, label);
        assertClose(body.x - (shape.r ?? 0), 150 * speed, 1.5 * speed, label);
      }
    }
  }
});

test('a corner that is on a seam slides on', () => {
  const diamond = { x: 16, y: 0, hitShape: DIAMOND, dx: 8 };
  step([diamond], { walls: wallsOf(tilesWithLips(0)), gravity: { x: 0, y: 0.2 } });
  assert.deepEqual([diamond.x, diamond.y, diamond.dx, diamond.dy], [24, 0, 8, 0]);

  const crate = { x: 15.875, y: -0.125, w: 16, h: 16, dx: 5, dy: 5 };
  const parts = [0, 16].map((at) => ({ points: [at, at, at + 16, at + 16, at, at + 16] }));
  step([crate], { walls: wallsOf([{ x: 0, y: 0, hitShape: { parts } }]), gravity: { x: 0, y: 0.3 } });
  assertClose(crate.dx, 5.15, 1e-3, 'dx');
  assertClose(crate.dy, 5.15, 1e-3, 'dy');
});

test('every shape slides up and down a ramp of pieces at the speed that gravity gives it', () =>
  forSeeds(200, (int) => {
    const [angle, length, isThin] = [between(int, 0.1, 1.1), between(int, 14, 30), int(0, 1)];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const parts = Array.from({ length: 45 }, (_, at) => {
      const [x, y, endX, endY] = [at, at + 1].flatMap((end) => [end * length * cos, end * length * sin]);
      return { points: isThin ? [x, y, endX, endY] : [x, y, endX, endY, x, endY] };
    });
    const ramp = (int(0, 1) ? parts : [{ parts }]).map((hitShape) => ({ x: 0, y: 0, hitShape, mass: Infinity }));
    const walls = wallsOf(ramp);

    const shape = pick(int, [
      { w: between(int, 8, 32), h: between(int, 8, 32) },
      { r: between(int, 4, 16) },
      { w: 20, h: 12, hitShape: RECT },
      { hitShape: DIAMOND },
      { hitShape: { points: [-6, 0, 6, 0], r: 5 } },
    ]);
    const [start, speed] = [between(int, 20, 21) * length, between(int, -6, 2)];
    const body = { ...shape, rotation: between(int, 0, 7), x: start * cos, y: start * sin - 90 };
    Object.assign(body, { y: walls.cast(body, { dx: 0, dy: 200 }).y, dx: speed * cos, dy: speed * sin });

    const gravity = { x: 0, y: 0.3 };
    if (int(0, 1)) play([body], { walls, gravity }, 30);
    else play([body, ...ramp], { gravity }, 30);
    assertClose(body.dx * cos + body.dy * sin, speed + 30 * gravity.y * sin, 0.1, 'speed along the ramp');
    assertClose(body.dx * sin - body.dy * cos, 0, 0.1, 'speed off it');
  }));

test('a box that bounces along tiles keeps its sideways speed, wherever it lands', () => {
  const walls = wallsOf(tilesWithLips(0));
  for (let x = 14; x < 18; x += 1 / 32) {
    const end = collide([{ x, y: -21, w: 16, h: 16, dx: 1, dy: 10 }], { walls, bounce: 1 });
    assert.deepEqual([end.dx[0], end.dy[0]], [1, -10], `from ${x}`);
  }
});

test('a crate slides over a row of crates, and from a floor up a ramp', () => {
  const crates = [0, 1, 2, 3, 4, 5].map((at) => ({ x: 20 * at, y: -20, w: 20, h: 20 }));
  const top = { x: 0, y: -40, w: 20, h: 20, dx: 1 };
  play([...crates, top], { walls: wallsOf([FLOOR]), gravity: GRAVITY }, 90);
  assertClose(top.x, 90, 0.05, 'x');

  const box = { x: 0, y: -20, w: 20, h: 20, dx: 6 };
  const ramp = { x: 50, y: 0, hitShape: { points: [0, 0, 200, -50, 200, 0] } };
  play([box], { walls: wallsOf([FLOOR, ramp]), gravity: GRAVITY }, 20);
  assert.ok(box.y < -35 && box.dx > 3);
});

test('a box, ball or capsule drops through a gap of its own size', () => {
  forSeeds(200, (int) => {
    const [x, w] = [between(int, -50, 50), between(int, 5, 30)];
    const walls = wallsOf([
      { x: x - 40, y: 0, w: 40, h: 20 },
      { x: x + w, y: 0, w: 40, h: 20 },
    ]);
    const body = pick(int, [
      { x, y: -30, w, h: 10 },
      { x: x + w / 2, y: -30, r: w / 2 },
      { x: x + w / 2, y: -30, hitShape: { points: [0, -3, 0, 3], r: w / 2 } },
    ]);
    play([body], { walls, gravity: GRAVITY }, 20);
    assertClose(body.y, 70, 0.1, 'y');
  });
});
