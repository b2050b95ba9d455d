// The kernel picks its structure from the data, so small inputs reach only some of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findPairs, Space } from 'gridhit';
import { scenes } from '../scenes/scenes.js';
import { randomGround } from '../scenes/crowds.js';
import { expectedPairs } from '../oracle/index.js';
import { forSeeds, pick, shuffled } from '../scenes/seeds.js';
import { assertPairs, sortPairs, toTable } from './support.js';

const resolution = 256;
// Every scene goes through the same two spaces, so whatever one load left behind would show in the next.
const [first, second] = [new Space(), new Space()];

test('random crowds give the pairs of the brute force', () => {
  forSeeds(70, (int) => {
    const bodies = randomGround(int)(pick(int, [70, 200, 500, 1300]) + int(0, 7), resolution);
    const expected = expectedPairs(bodies);
    first.load(int(0, 3) ? toTable(bodies) : bodies);
    assertPairs(first.pairs(), expected);
    if (expected.length < 20_000) assertPairs(sortPairs(first.pairs({ sorted: false })), expected, 'unsorted');
    assertPairs(first.pairs({ method: 'brute' }), expected, 'brute');
  });
});

test('two random crowds give the pairs of the brute force, whichever calls', () => {
  forSeeds(60, (int) => {
    const crowd = randomGround(int);
    const a = crowd(pick(int, [1, 5, 40, 300, 700]), resolution);
    const b = crowd(pick(int, [100, 600, 2000]), resolution);
    first.load(toTable(a));
    second.load(toTable(b));
    assertPairs(first.pairs({ against: second }), expectedPairs(a, { against: b }), 'a against b');
    assertPairs(second.pairs({ against: first }), expectedPairs(b, { against: a }), 'b against a');
  });
});

test('a set loaded once answers changing movers, its own pairs and queries in any order', () => {
  forSeeds(12, (int) => {
    const crowd = randomGround(int);
    const fixed = crowd(700, resolution);
    const ownPairs = expectedPairs(fixed);
    second.load(fixed);
    for (let frame = 0; frame < 6; frame++) {
      const movers = crowd(pick(int, [2, 30, 400]), resolution);
      assertPairs(first.load(movers).pairs({ against: second }), expectedPairs(movers, { against: fixed }));
      if (int(0, 1)) second.query(movers[0]);
      if (int(0, 1)) assertPairs(second.pairs(), ownPairs, 'own pairs');
      if (int(0, 1)) assertPairs(first.pairs(), expectedPairs(movers), 'pairs of the movers');
    }
  });
});

test('shuffled rows of a large table keep their numbers', () => {
  forSeeds(15, (int) => {
    const table = toTable(randomGround(int)(2500, resolution));
    const rows = shuffled(int, table.x.keys());
    const a = { ...table, rows: rows.slice(0, int(1, 700)) };
    const b = { ...table, rows: Uint32Array.from(rows.slice(-400)) };
    assertPairs(findPairs(a), expectedPairs(a));
    assertPairs(findPairs(a, { against: b }), expectedPairs(a, { against: b }));
  });
});

test('a few pairs among very many rows come out sorted', () => {
  const count = 200_000;
  const x = Int32Array.from({ length: count }, (_, row) => (count - row) * 10);
  const pairs = [3, 199_999, 255, 256, 65_535, 131_072, 65_536, 65_537, 70_000, 70_001];
  for (let at = 0; at < pairs.length; at += 2) x[pairs[at + 1]] = x[pairs[at]];
  assertPairs(findPairs({ x, y: new Int8Array(count), r: 1 }), pairs);
});

for (const [name, makeScene] of Object.entries(scenes)) {
  test(`the ${name} scene gives the same pairs as testing every pair`, () => {
    const { a, b: against } = makeScene();
    const pairs = findPairs(a, { against });
    assert.ok(pairs.length > 0);
    // Testing every pair of the largest scene takes too long, so only pairs of its first rows are compared.
    const count = against ? a.x.length : Math.min(a.x.length, 10_000);
    const among = pairs.filter((_, at) => against || pairs[at | 1] < count);
    assertPairs(among, findPairs({ ...a, count }, { against, method: 'brute' }));
  });
}

test('a throng of specks among as many giants gives the pairs of the brute force', () => {
  forSeeds(8, (int) => {
    const giant = pick(int, [{ r: 900 }, { w: 1500, h: 1200 }]);
    const bodies = Array.from({ length: 900 }, () =>
      int(0, 1)
        ? { x: int(-150, 150), y: int(-150, 150), r: int(0, 4) }
        : { x: int(-12_000, 12_000), y: int(-12_000, 12_000), ...giant },
    );
    assertPairs(first.load(bodies).pairs(), expectedPairs(bodies));
  });
});
