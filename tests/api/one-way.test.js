// One-way bodies and round shapes. slide.test.js has the cases of boxes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Space } from 'gridhit';
import * as oracle from '../oracle/index.js';
import { between, forSeeds, pick, shuffled } from '../scenes/seeds.js';

const ONE_WAY = { oneWay: 1 };
const PLATFORM = { x: 0, y: 100, w: 48, h: 8 };
const TILES = [0, 16, 32].map((x) => ({ ...PLATFORM, x, w: 16 }));

function walk(space, start, move, frames) {
  const shape = { ...start };
  for (let frame = 0; frame < frames; frame++) Object.assign(shape, space.slide(shape, move, ONE_WAY));
  return { x: shape.x, y: shape.y };
}

test('a ball that lands on the corner rolls up onto the top', () => {
  assert.equal(walk(new Space().load([PLATFORM]), { x: 53, y: 90, r: 8 }, { dx: -2, dy: 2 }, 12).y, 92);
});

test('a one-way body blocks just the moves from outside into a part that faces up', () => {
  const space = new Space();
  let held = 0;
  forSeeds(4000, (int) => {
    const size = () => (int(0, 2) ? { r: between(int, 2, 9) } : { w: between(int, 2, 20), h: between(int, 2, 9) });
    const body = { x: 0, y: 0, ...size() };
    const shape = { x: between(int, -25, 25), y: between(int, -25, 15), ...size() };
    const move = { dx: between(int, -25, 25), dy: between(int, -10, 25) };
    const hit = space.load([body]).cast(shape, move);
    const end = space.slide(shape, move, ONE_WAY);

    const holds = hit !== null && !hit.inside && hit.ny < 0;
    assert.deepEqual(end.hits, holds ? [hit] : []);
    if (!holds) return;
    held++;
    assert.ok(!oracle.isInside(oracle.toShape({ ...shape, x: end.x, y: end.y }), oracle.toShape(body)));
  });
  assert.ok(held > 200, `only ${held} were held`);
});

test('a ball that is passing through a platform does not catch on its next tile', () => {
  assert.deepEqual(walk(new Space().load(TILES), { x: 4, y: 96, r: 8 }, { dx: 3, dy: 0 }, 12), { x: 40, y: 96 });
});

test('a platform of tiles acts as one body, from inside it too', () => {
  const [whole, tiled] = [new Space().load([PLATFORM]), new Space()];
  forSeeds(1500, (int) => {
    tiled.load(shuffled(int, TILES));
    const size = pick(int, [{ r: int(2, 9) }, { w: int(2, 9), h: int(2, 9) }]);
    const shape = { x: int(-12, 60), y: int(80, 120), ...size };
    const move = { dx: int(-20, 20), dy: int(-12, 12) };
    assert.deepEqual(walk(tiled, shape, move, 4), walk(whole, shape, move, 4), JSON.stringify({ shape, move }));
  });
});
