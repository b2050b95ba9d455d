// pairs({ between }).
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Space, findPairs } from 'gridhit';
import * as oracle from '../oracle/index.js';
import { inEveryDomain, layerBits } from '../scenes/arbitraries.js';
import { randomGround } from '../scenes/crowds.js';
import { forSeeds, pick } from '../scenes/seeds.js';
import { withEveryShape } from '../scenes/shape-arbitraries.js';
import { assertPairs, assertThrows, sortPairs, sortTuples, toTuples } from './support.js';

function expectedBetween(set, { between: [a, b], against, resolution }) {
  const fits = ([i, j]) => (set[i].hitLayer ?? 1) & a && ((against ?? set)[j].hitLayer ?? 1) & b;
  const all = toTuples(oracle.expectedPairs(set, { against, resolution }));
  const turned = against ? all : all.map((pair) => (fits(pair) ? pair : pair.toReversed()));
  return sortTuples(turned.filter(fits)).flat();
}

function assertBetween(set, options) {
  const expected = expectedBetween(set, options);
  assertPairs(findPairs(set, options), expected);
  assertPairs(findPairs(set, { ...options, method: 'brute' }), expected);
  assertPairs(sortPairs(findPairs(set, { ...options, sorted: false })), expected);
}

for (const [shapes, inDomains] of Object.entries({ 'circles and boxes': inEveryDomain, 'any shape': withEveryShape }))
  test(`between matches the brute force, within one set and against another: ${shapes}`, (t) =>
    inDomains(
      t,
      ({ bodies }) => ({ bodies, other: bodies, a: layerBits, b: layerBits }),
      ({ bodies, other, a, b, resolution }) => {
        for (const against of [undefined, other]) assertBetween(bodies, { between: [a, b], against, resolution });
      },
      { runs: 40 },
    ));

test('between matches the brute force in random crowds', () =>
  forSeeds(25, (int) => {
    const crowd = randomGround(int);
    const side = () => pick(int, [1, 2, 3, 12, 1 << 31, 3 << 15, -1]);
    const against = int(0, 1) ? undefined : crowd(pick(int, [10, 500]), 256);
    assertBetween(crowd(pick(int, [20, 500]), 256), { between: [side(), side()], against });
  }));

test('i is always of the first layer, and only those pairs count towards maxPairs', () => {
  const [ENEMY, BULLET] = [1, 2];
  const bodies = [ENEMY, ENEMY, BULLET, ENEMY, ENEMY | BULLET].map((hitLayer) => ({ x: 0, y: 0, r: 1, hitLayer }));
  const space = new Space({ maxPairs: 7 }).load(bodies);
  assertPairs(space.pairs({ between: [BULLET, ENEMY] }), [2, 0, 2, 1, 2, 3, 2, 4, 4, 0, 4, 1, 4, 3]);
  assert.equal(space.stats.pairs, 7);
  assertThrows(() => space.pairs(), RangeError, 'maxPairs');
});

test('between must be two layers', () => {
  const space = new Space();
  for (const between of [3, [1], [1, 2, 3], '12'])
    assertThrows(() => space.pairs({ between }), TypeError, 'between', '[a, b]');
  assertThrows(() => space.pairs({ between: [1, undefined] }), TypeError, 'between[1] is undefined');
  assertThrows(() => space.pairs({ between: [0.5, 1] }), RangeError, 'between[0] is 0.5');
});
