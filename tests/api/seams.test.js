// A body cut into abutting pieces answers as the whole body does.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Space } from 'gridhit';
import * as oracle from '../oracle/index.js';
import { forSeeds, pick, shuffled } from '../scenes/seeds.js';

const tile = (x, y, more) => ({ x, y, w: 16, h: 16, ...more });
const FLOOR = [tile(0, 100), tile(16, 100)];

const normalOf = ({ nx, ny }) => [nx, ny];
const withoutRow = (hit) => hit && { ...hit, index: 0 };

/** The box in pieces. */
function cut(int, box, depth) {
  if (depth === 0) return [box];
  const [at, size] = pick(int, ['xw', 'yh']);
  if (box[size] < 2) return cut(int, box, depth - 1);
  const part = int(1, box[size] - 1);
  const halves = [
    { ...box, [size]: part },
    { ...box, [at]: box[at] + part, [size]: box[size] - part },
  ];
  return halves.flatMap((half) => cut(int, half, int(0, depth - 1)));
}

test('a ray and a box that come down on a seam meet the floor', () => {
  for (const tiles of [FLOOR, FLOOR.toReversed()]) {
    const floor = new Space().load(tiles);
    assert.deepEqual(normalOf(floor.raycast({ x: 26, y: 90 }, { x: 6, y: 110 })), [0, -1]);
    assert.deepEqual(normalOf(floor.cast({ x: 24, y: 84, w: 8, h: 8 }, { dx: -16, dy: 16 })), [0, -1]);
  }
});

test('cast, raycast and slide cannot tell pieces from the whole', () => {
  const [whole, pieces] = [new Space({ resolution: 1 }), new Space({ resolution: 1 })];
  let hits = 0;
  forSeeds(400, (int) => {
    const unit = pick(int, [1, 1, 2, 1000, 2 ** 24]);
    const scaled = (shape) => Object.fromEntries(Object.entries(shape).map(([name, value]) => [name, value * unit]));
    const box = { x: 0, y: 0, w: int(0, 6), h: int(0, 6) };
    whole.load([scaled(box)]);
    pieces.load(shuffled(int, cut(int, box, 4)).map(scaled));

    for (let round = 0; round < 60; round++) {
      const size = pick(int, [{}, { r: int(1, 3) }, { w: int(1, 3), h: int(1, 3) }, { w: int(0, 2), h: int(0, 2) }]);
      const shape = scaled({ x: int(-5, 9), y: int(-5, 9), ...size });
      const move = scaled({ dx: int(-8, 8), dy: int(-8, 8) });
      const proxy = oracle.toShape(shape, 1);
      if (oracle.isInside(proxy, oracle.toShape(scaled(box), 1))) continue;

      const label = JSON.stringify({ box, shape, move });
      const expected = whole.cast(shape, move);
      hits += expected !== null;
      assert.deepEqual(withoutRow(pieces.cast(shape, move)), expected, label);
      assert.deepEqual(pieces.castAll(shape, move)[0] ?? null, pieces.cast(shape, move), label);

      if (!('r' in size || 'w' in size)) {
        const to = { x: shape.x + move.dx, y: shape.y + move.dy };
        assert.deepEqual(withoutRow(pieces.raycast(shape, to)), expected, label);
      } else if (!oracle.isRay(proxy)) {
        const end = pieces.slide(shape, move);
        assert.deepEqual({ ...end, hits: end.hits.map(withoutRow) }, whole.slide(shape, move), label);
      }
    }
  });
  assert.ok(hits > 2000, `only ${hits} hits`);
});

test('a circle that lands a hair from a seam meets the face, in either row order', () => {
  const tiles = [-(2 ** 28), 0].map((x) => ({ x, y: 0, w: 2 ** 28, h: 16 }));
  for (const order of [tiles, tiles.toReversed()]) {
    const floor = new Space({ resolution: 1 }).load(order);
    const hit = floor.cast({ x: -1, y: -(2 ** 28) - 1, r: 2 ** 27 }, { dx: 2, dy: 2 ** 28 + 1 });
    assert.deepEqual([normalOf(hit), order[hit.index].x], [[0, -1], 0]);
  }
});

test('only a body that the call can meet covers a face', () => {
  const floor = new Space().load([tile(0, 100), tile(16, 100, { hitLayer: 2 })]);
  for (const options of [{ mask: 1 }, { skip: 1 }])
    assert.deepEqual(normalOf(floor.raycast({ x: 26, y: 90 }, { x: 6, y: 110 }, options)), [1, 0]);
});

test('the mouth of a shaft that fits exactly is no seam', () => {
  const shaft = new Space().load([tile(0, 100), tile(24, 100)]);
  const [shape, move] = [
    { x: 8, y: 84, w: 8, h: 8 },
    { dx: 16, dy: 16 },
  ];
  assert.deepEqual(normalOf(shaft.cast({ ...shape, y: 84 }, move)), [-1, 0]);
  const { x, y } = shaft.slide(shape, move);
  assert.deepEqual([x, y], [16, 100]);
});
