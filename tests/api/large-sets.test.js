// Sets too large for a brute force, where wider sort keys, more digits and larger tables come into play.
// They are checked against a plain grid of buckets, which shares nothing with the kernel.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CIRCLE, Space } from 'gridhit';
import { expectedPairs } from '../oracle/index.js';
import { random, table } from '../scenes/scenes.js';
import { SEED } from '../scenes/seeds.js';
import { assertPairs } from './support.js';

const COUNT = 320_000;
const CELL = 64;

/** Whole-pixel circles and boxes round the origin, a few of them large. With `layered`, some are off or ignore others. */
function crowd(count, seed, { boxes, layered }) {
  const int = random(SEED + seed);
  const half = Math.round(12 * Math.sqrt(count));
  const set = table(count, (row) => {
    const [x, y, scale] = [int(-half, half), int(-half, half), row % 5000 ? 1 : 40];
    return boxes && int(0, 1) ? { x, y, w: int(1, 24) * scale, h: int(1, 24) } : { x, y, r: int(0, 12) * scale };
  });
  return layered ? { ...set, hitLayer: set.x.map(() => int(0, 7)), hitMask: set.x.map(() => int(1, 7)) } : set;
}

/** A body as a box grown by a radius. */
function bodyOf({ x, y, r, w, h, hitShape, hitLayer, hitMask }, row) {
  const isCircle = !hitShape || hitShape[row] === CIRCLE;
  return {
    row,
    isCircle,
    left: x[row],
    top: y[row],
    right: x[row] + (isCircle ? 0 : w[row]),
    bottom: y[row] + (isCircle ? 0 : h[row]),
    radius: isCircle ? r[row] : 0,
    layer: hitLayer?.[row] ?? 1,
    mask: hitMask?.[row] ?? -1,
  };
}

function overlap(a, b) {
  const gapX = Math.max(a.left - b.right, b.left - a.right);
  const gapY = Math.max(a.top - b.bottom, b.top - a.bottom);
  if (!a.isCircle && !b.isCircle) return gapX < 0 && gapY < 0;
  return Math.max(gapX, 0) ** 2 + Math.max(gapY, 0) ** 2 <= (a.radius + b.radius) ** 2;
}

function forCellsOf({ left, top, right, bottom, radius }, visit) {
  for (let row = Math.floor((top - radius) / CELL); row * CELL <= bottom + radius; row++)
    for (let column = Math.floor((left - radius) / CELL); column * CELL <= right + radius; column++)
      visit(row * 4096 + column);
}

/** Returns search(body, admits): the ascending rows of the set that overlap it, among those that `admits` takes. */
function bucketsOf(set) {
  const buckets = new Map();
  for (let row = 0; row < set.x.length; row++) {
    const body = bodyOf(set, row);
    forCellsOf(body, (cell) => (buckets.get(cell) ?? buckets.set(cell, []).get(cell)).push(body));
  }

  return (body, admits) => {
    const rows = [];
    forCellsOf(body, (cell) => {
      for (const other of buckets.get(cell) ?? []) if (admits(other) && overlap(body, other)) rows.push(other.row);
    });
    return rows.sort((a, b) => a - b).filter((row, at) => row !== rows[at - 1]);
  };
}

function pairsByBuckets(set, search, isOneSet) {
  const pairs = [];
  for (let i = 0; i < set.x.length; i++) {
    const body = bodyOf(set, i);
    const admits = (other) => (!isOneSet || other.row > i) && body.layer & other.mask && other.layer & body.mask;
    for (const j of search(body, admits)) pairs.push(i, j);
  }
  return pairs;
}

for (const [name, kind] of [
  ['circles', {}],
  ['circles and boxes in layers', { boxes: true, layered: true }],
]) {
  test(`${COUNT} ${name}`, async (t) => {
    const set = crowd(COUNT, 1, kind);
    const search = bucketsOf(set);
    const [space, other] = [new Space().load(set), new Space()];
    t.after(() => [space, other].forEach((each) => each.dispose()));

    await t.test('the buckets agree with the oracle on a small set', () => {
      const small = crowd(600, 2, kind);
      assert.deepEqual(pairsByBuckets(small, bucketsOf(small), true), [...expectedPairs(small)]);
    });

    await t.test('within one set', () => {
      const expected = pairsByBuckets(set, search, true);
      assert.ok(expected.length > COUNT / 4);
      assertPairs(space.pairs(), expected);
    });

    await t.test('between two sets', () => {
      const second = crowd(300_000, 3, kind);
      const expected = pairsByBuckets(second, search, false);
      assert.ok(expected.length > COUNT / 4);
      assertPairs(other.load(second).pairs({ against: space }), expected);
    });

    await t.test('queries from a point to the whole world', () => {
      const int = random(SEED);
      for (let size = 1; size <= 16_384; size *= 2) {
        const [x, y, mask] = [int(-3000, 3000) - size / 2, int(-3000, 3000) - size / 2, int(0, 3) * 2 + 1];
        for (const shape of [
          { x, y, w: size, h: size },
          { x, y, r: size >> 2 },
        ]) {
          const body = bodyOf({ x: [x], y: [y], r: [shape.r], w: [size], h: [size], hitShape: [+('w' in shape)] }, 0);
          assert.deepEqual(
            space.query(shape, { mask }),
            search(body, ({ layer }) => layer & mask),
          );
        }
      }
    });
  });
}
