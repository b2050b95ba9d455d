import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { findPairs, Space } from 'gridhit';
import { inEveryDomain, LIMIT } from '../scenes/arbitraries.js';
import { expectedPairs } from '../oracle/index.js';
import { assertPairs, sortPairs, toTable, withSpace } from './support.js';

const method = fc.constantFrom('auto', 'auto', 'brute');
const pairUp = (a, b, options) => findPairs([a, b], options).length === 2;

test('one set gives the pairs of the brute force', (t) =>
  inEveryDomain(
    t,
    ({ bodies }) => ({ bodies, method }),
    ({ bodies, ...options }) => {
      const expected = expectedPairs(bodies, options);
      assertPairs(findPairs(bodies, options), expected, 'objects');
      assertPairs(findPairs(toTable(bodies), options), expected, 'columns');
      assertPairs(sortPairs(findPairs(bodies, { ...options, sorted: false })), expected, 'unsorted');
    },
  ));

test('two sets give the pairs of the brute force', (t) =>
  inEveryDomain(
    t,
    ({ bodies }) => ({ bodies, against: bodies, method }),
    ({ bodies, against, resolution, method }) => {
      const expected = expectedPairs(bodies, { against, resolution });
      assertPairs(findPairs(toTable(bodies), { against, resolution, method }), expected, 'against a set');
      withSpace(toTable(against), { resolution }, (space) => {
        assertPairs(findPairs(bodies, { against: space, resolution, method }), expected, 'against a space');
        const unsorted = findPairs(bodies, { against: space, resolution, method, sorted: false });
        assertPairs(sortPairs(unsorted), expected, 'unsorted');
      });
    },
  ));

test('boxes that only touch do not overlap, and anything that touches a circle does', () => {
  const box = { x: 0, y: 0, w: 10, h: 10 };
  assert.equal(pairUp(box, { ...box, x: 10 }), false);
  assert.equal(pairUp(box, { ...box, x: 10, y: 10 }), false);
  assert.equal(pairUp(box, { ...box, x: 10 - 1 / 256 }), true);
  assert.equal(pairUp(box, { x: 13, y: 14, r: 5 }), true);
  assert.equal(pairUp(box, { x: 13, y: 14, r: 5 - 1 / 256 }), false);
  assert.equal(pairUp({ x: 0, y: 0, r: 2 }, { x: 3, y: 4, r: 3 }), true);
});

test('size 0 follows the same rules', () => {
  const box = { x: 0, y: 0, w: 10, h: 10 };
  const emptyBox = (x, y) => ({ x, y, w: 0, h: 0 });
  assert.equal(pairUp(box, emptyBox(5, 5)), true);
  assert.equal(pairUp(box, emptyBox(0, 5)), false);
  assert.equal(pairUp(box, { x: 0, y: 5, r: 0 }), true);
  assert.equal(pairUp(emptyBox(1, 1), emptyBox(1, 1)), false);
  assert.equal(pairUp(emptyBox(1, 1), { x: 1, y: 1, r: 0 }), true);
  assert.equal(pairUp({ x: 0, y: 5, w: 10, h: 0 }, { x: 5, y: 0, w: 0, h: 10 }), true);
});

test('a miss too fine for a double is still a miss', () => {
  // The squared distance is the squared reach plus 1, and a double holds neither.
  const circle = { x: -LIMIT / 2, y: 0, r: LIMIT };
  assert.equal(pairUp(circle, { x: LIMIT, y: 0, r: LIMIT / 2 }, { resolution: 1 }), true);
  assert.equal(pairUp(circle, { x: LIMIT, y: 1, r: LIMIT / 2 }, { resolution: 1 }), false);
});

test('each body must be in the mask of the other', () => {
  const body = (hitLayer, hitMask) => ({ x: 0, y: 0, r: 1, hitLayer, hitMask });
  assert.equal(pairUp(body(1, 2), body(2, 1)), true);
  assert.equal(pairUp(body(1, 2), body(2, 2)), false);
  assert.equal(pairUp(body(1, 1), body(2, 1)), false);
  assert.equal(pairUp(body(1, 0), body()), false);
  assert.equal(pairUp(body(), body(2, 1)), true, 'the default layer is 1');
  assert.equal(pairUp(body(), body(2, ~1)), false, 'and no other');
  assert.equal(pairUp(body(1 << 31, 2 ** 31), body(2 ** 31, 1 << 31)), true);
  assert.equal(pairUp(body(4), body(1, ~4)), false);
});

test('a set against a copy of itself pairs every row with itself, and others both ways', () => {
  const bodies = { x: [0, 1, 50], y: [0, 0, 0], r: 1 };
  assertPairs(findPairs(bodies, { against: bodies }), [0, 0, 0, 1, 1, 0, 1, 1, 2, 2]);
});

test('an empty set has no pairs, on either side', () => {
  const one = [{ x: 0, y: 0, r: 1 }];
  for (const empty of [[], { x: [], y: [], r: 1 }, { x: [0], y: [0], r: 1, count: 0 }]) {
    assertPairs(findPairs(empty), []);
    assertPairs(findPairs(empty, { against: one }), []);
    assertPairs(findPairs(one, { against: empty }), []);
  }
  assertPairs(new Space().pairs(), []);
  assertPairs(new Space().load(one).pairs({ against: new Space() }), []);
});
