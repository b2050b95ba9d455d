import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Space } from 'gridhit';
import { swarm } from '../scenes/scenes.js';
import { inEveryDomain } from '../scenes/arbitraries.js';
import { contact, expectedPairs, toShape } from '../oracle/index.js';
import { assertClose, assertThrows, pile, toTuples, withSpace } from './support.js';

const contactOf = (a, b) => [...new Space().load([a, b]).contacts([0, 1])];

function assertContacts(actual, pairs, first, second, resolution) {
  assert.ok(actual instanceof Float64Array);
  assert.equal(actual.length, (pairs.length / 2) * 3);
  toTuples(pairs).forEach(([i, j], k) => {
    const { nx, ny, depth } = contact(toShape(first[i], resolution), toShape(second[j], resolution));
    assertClose(actual[3 * k], nx, 1e-14, `nx of ${i}, ${j}`);
    assertClose(actual[3 * k + 1], ny, 1e-14, `ny of ${i}, ${j}`);
    // A root near 2^30 steps is good to about 2^-22 of a step.
    assertClose(actual[3 * k + 2] * resolution, depth, depth === 0 ? 0 : 1e-6, `depth of ${i}, ${j}`);
    assert.ok(actual[3 * k + 2] >= 0, 'the depth is negative');
  });
}

test('contacts in one set match the brute force, with either body first', (t) =>
  inEveryDomain(
    t,
    ({ bodies }) => ({ bodies }),
    ({ bodies, resolution }) =>
      withSpace(bodies, { resolution }, (space) => {
        const pairs = space.pairs();
        for (const list of [pairs, [...pairs].reverse()]) {
          assertContacts(space.contacts(list), list, bodies, bodies, resolution);
        }
      }),
    { runs: 60 },
  ));

test('contacts between two sets match the brute force', (t) =>
  inEveryDomain(
    t,
    ({ bodies }) => ({ first: bodies, second: bodies }),
    ({ first, second, resolution }) => {
      const pairs = expectedPairs(first, { against: second, resolution });
      const contacts = withSpace(second, { resolution }, (against) =>
        withSpace(first, { resolution }, (space) => space.contacts(pairs, { against })),
      );
      assertContacts(contacts, pairs, first, second, resolution);
    },
    { runs: 40 },
  ));

test('the normal points from i to j, and depth is in the units of the caller', () => {
  assert.deepEqual(contactOf({ x: 0, y: 0, r: 4 }, { x: 3, y: -4, r: 2.5 }), [0.6, -0.8, 1.5]);
  assert.deepEqual(contactOf({ x: -3, y: -4, r: 5 }, { x: 0, y: 0, w: 9, h: 9 }), [0.6, 0.8, 0]);
  assert.deepEqual(contactOf({ x: 0, y: 0, w: 9, h: 9 }, { x: -8, y: 1, w: 9, h: 9 }), [-1, 0, 1]);
});

test('ties go to +x, -x, +y, -y in that order', () => {
  const box = { x: 0, y: 0, w: 10, h: 10 };
  assert.deepEqual(contactOf(box, box), [1, 0, 10]);
  assert.deepEqual(contactOf(box, { ...box, x: -2, y: 2 }), [-1, 0, 8]);
  assert.deepEqual(contactOf(box, { ...box, x: -2, y: -2 }), [-1, 0, 8]);
  assert.deepEqual(contactOf(box, { x: 4, y: -5, w: 99, h: 20 }), [1, 0, 6]);
  assert.deepEqual(contactOf({ ...box, w: 40 }, { x: 20, y: 5, r: 1 }), [0, 1, 6]);
});

test('contacts take the row numbers of a table loaded with rows', () => {
  const space = new Space().load({ x: [0, NaN, 9, 1], y: [0, 0, 9, 0], r: 1, rows: [3, 2, 0] });
  assert.deepEqual([...space.contacts(space.pairs())], [1, 0, 1]);
  assertThrows(() => space.contacts([0, 1]), RangeError);
});

test('reuse overwrites an earlier result, but never an array of the caller', () => {
  const space = new Space().load(swarm(200));
  const pairs = space.pairs();
  const first = space.contacts(pairs);
  const expected = first.slice(3, 9);
  const second = space.contacts(pairs.subarray(2, 6), { reuse: first });
  assert.equal(second.buffer, first.buffer);
  assert.deepEqual(second, expected);
  const mine = new Float64Array(60);
  assert.deepEqual(space.contacts(pairs.subarray(2, 6), { reuse: mine }), expected);
  assert.deepEqual(mine, new Float64Array(60));
  assert.equal(space.contacts([]).length, 0);
});

test('a pair that does not overlap is a RangeError that mentions against', () => {
  const space = new Space().load({ x: [0, 8, 90], y: [0, 0, 0], w: 8, h: 8 });
  assertThrows(() => space.contacts([0, 2]), RangeError, 'against');
  assertThrows(() => space.contacts([0, 1]), RangeError, 'against');
  assertThrows(() => space.contacts([0, 3]), RangeError, 'against');
});

test('bad pairs and options are refused, and leave the array passed as reuse as it was', () => {
  const space = new Space().load({ ...pile(4), x: [0, 1, 0, 0], hitLayer: [1, 1, 1, 0] });
  const reuse = space.contacts([0, 1, 0, 1]);
  const before = reuse.slice();
  for (const row of [3, 4, -1, 0.5, NaN, 2 ** 32 + 1]) {
    assertThrows(() => space.contacts([0, 2, 0, row], { reuse }), RangeError);
  }
  for (const pairs of [undefined, 5, '01', [0, '1']]) assertThrows(() => space.contacts(pairs), TypeError, 'pairs');
  assert.throws(() => space.contacts([0, 1, 2]), /pairs/);
  assertThrows(() => space.contacts([0, 1], { sorted: true }), TypeError, 'sorted');
  assertThrows(() => space.contacts([0, 1], { against: space }), TypeError, 'against');
  assertThrows(() => space.contacts([0, 1], { against: pile(2) }), TypeError, 'against');
  assertThrows(() => space.contacts([0, 1], { against: new Space({ resolution: 1 }) }), RangeError, 'resolution');
  assert.deepEqual(reuse, before);
});
