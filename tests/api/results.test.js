// Who owns a result, and the options and life of a space.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findPairs, PairTracker, Space } from 'gridhit';
import { swarm } from '../scenes/scenes.js';
import { expectedPairs } from '../oracle/index.js';
import { forSeeds, pick } from '../scenes/seeds.js';
import { assertPairs, assertThrows, pile, toTuples } from './support.js';

const pairsIn = (count) => (count * (count - 1)) / 2;

test('no later call, growth of memory or disposal changes a result', () => {
  const space = new Space().load(swarm(300));
  const tracker = new PairTracker();
  const pairs = space.pairs();
  const results = [pairs, space.contacts(pairs), tracker.update(pairs), tracker.save(), space.stats];
  results.push(findPairs(pile(9)), space.query({ x: 99, y: 99, r: 50 }), space.nearest({ x: 0, y: 0 }, { k: 5 }));
  const ray = [
    { x: 0, y: 0 },
    { dx: 400, dy: 400 },
  ];
  results.push(space.cast(...ray), space.castAll(...ray), space.slide({ x: -20, y: -20, r: 5 }, ray[1]));
  const copies = structuredClone(results);

  const morePairs = space.load(swarm(150_000, 2)).pairs();
  space.contacts(morePairs);
  tracker.update(morePairs);
  findPairs(pile(20));
  for (const call of ['cast', 'castAll', 'slide']) space[call]({ x: 9, y: 9, r: 3 }, ray[1]);
  for (const call of ['query', 'nearest']) space[call]({ x: 500, y: 500 });
  space.dispose();
  tracker.dispose();
  assert.deepEqual(results, copies);
});

test('changing a result does not change the next', () => {
  const space = new Space().load(pile(3));
  space.pairs().fill(7);
  assertPairs(space.pairs(), [0, 1, 0, 2, 1, 2]);
});

test('calls may nest inside a loop over a result', () => {
  const bodies = swarm(60);
  const space = new Space().load(bodies);
  const seen = [];
  for (const row of space.pairs()) {
    seen.push(row);
    assert.equal(space.load(pile(row + 2)).pairs().length, 2 * pairsIn(row + 2));
    findPairs(pile(5));
  }
  assert.deepEqual(seen, expectedPairs(bodies));
});

test('reuse overwrites an earlier result that is large enough, even after a shorter one', () => {
  const first = findPairs(pile(10));
  let pairs = first;
  for (const count of [10, 3, 0, 9, 10]) {
    pairs = findPairs(pile(count), { reuse: pairs });
    assertPairs(pairs, expectedPairs(pile(count)));
    assert.equal(pairs.buffer, first.buffer);
  }
});

test('reuse gives the right answer as the list grows and shrinks', () => {
  const space = new Space();
  let pairs;
  forSeeds(60, (int) => {
    const bodies = swarm(pick(int, [0, 2, 20, 100, 400]), int(1, 999));
    pairs = space.load(bodies).pairs({ reuse: pairs });
    assertPairs(pairs, expectedPairs(bodies));
  });
});

test('reuse never overwrites a buffer that gridhit did not make', () => {
  const mine = new Uint32Array(100).fill(7);
  for (const reuse of [mine, mine.subarray(10, 50)]) assertPairs(findPairs(pile(2), { reuse }), [0, 1]);
  assert.ok(mine.every((value) => value === 7));
});

test('reuse of a result that was transferred away gives a new one', () => {
  const reuse = findPairs(pile(5));
  structuredClone(reuse, { transfer: [reuse.buffer] });
  assertPairs(findPairs(pile(2), { reuse }), [0, 1]);
  assertPairs(findPairs(pile(0), { reuse }), []);
});

test('maxPairs allows exactly that many pairs and never cuts a list short', () => {
  for (const options of [{}, { sorted: false }, { method: 'brute' }]) {
    for (const [bodies, against] of [
      [pile(2)],
      [pile(70)],
      [swarm(900)],
      [swarm(5), swarm(900)],
      [pile(9), pile(31)],
    ]) {
      const count = expectedPairs(bodies, { against }).length / 2;
      const find = (maxPairs) => findPairs(bodies, { ...options, against, maxPairs });
      assert.equal(find(count).length, 2 * count);
      assert.equal(find(Infinity).length, 2 * count);
      assertThrows(() => find(count - 1), RangeError, 'maxPairs');
    }
  }
  assertPairs(findPairs(pile(1), { maxPairs: 0 }), []);
});

test('maxPairs is 4,194,304 by default, and can be raised', () => {
  const options = { against: pile(2048), sorted: false };
  assert.equal(findPairs(pile(2048), options).length, 2 * 4_194_304);
  assertThrows(() => findPairs(pile(2049), options), RangeError, 'maxPairs', /4,?194,?304/);
  assert.equal(findPairs(pile(2049), { ...options, maxPairs: 5e6 }).length, 2 * 2049 * 2048);
});

test('a space still works after 100,000 bodies on one point pass maxPairs', () => {
  const space = new Space().load(pile(100_000));
  assertThrows(() => space.pairs(), RangeError, 'maxPairs');
  assert.equal(space.query({ x: 0, y: 0 }).length, 100_000);
  assertPairs(space.load(pile(2)).pairs(), [0, 1]);
});

test('the options of one findPairs call do not reach the next', () => {
  const near = { x: [0, 0.4], y: [0, 0], r: 0 };
  assertPairs(findPairs(near, { resolution: 1, maxPairs: 1 }), [0, 1]);
  assertPairs(findPairs(near), []);
  assert.equal(toTuples(findPairs(pile(4))).length, 6);
});

test("stats describe the space's last pairs()", () => {
  const [space, other] = [new Space().load(swarm(2000)), new Space().load(swarm(50))];
  const count = space.pairs().length / 2;
  other.pairs();
  space.query({ x: 0, y: 0, r: 99 });
  assert.deepEqual(Object.keys(space.stats).sort(), ['candidates', 'pairs']);
  assert.equal(space.stats.pairs, count);
  assert.ok(space.stats.candidates >= count && space.stats.candidates < pairsIn(2000) / 10);

  space.pairs({ method: 'brute' });
  assert.deepEqual(space.stats, { candidates: pairsIn(2000), pairs: count });
  const between = space.pairs({ method: 'brute', against: other });
  assert.deepEqual(space.stats, { candidates: 2000 * 50, pairs: between.length / 2 });
});

test('disposing one space leaves the others as they were', () => {
  const spaces = Array.from({ length: 30 }, (_, n) => new Space().load(swarm(10 * n)));
  spaces.forEach((space, n) => (n % 2 ? space.pairs({ against: spaces[n - 1] }) : space.pairs()));
  for (let n = 0; n < spaces.length; n += 2) {
    spaces[n].dispose();
    new Space().load(pile(10 * n)).pairs();
  }
  for (let n = 1; n < spaces.length; n += 2) assertPairs(spaces[n].pairs(), expectedPairs(swarm(10 * n)));
});

test('a deep copy, a deep proxy and a frozen space all stay one space with the original', () => {
  const isObject = (value) => typeof value === 'object' && value !== null;
  const mapValues = (from, change) =>
    Object.entries(from).map(([key, value]) => [key, isObject(value) ? change(value) : value]);
  const copy = (from) =>
    Object.assign(Object.create(Object.getPrototypeOf(from)), Object.fromEntries(mapValues(from, copy)));
  const proxy = (from) =>
    new Proxy(from, { get: (target, key) => (isObject(target[key]) ? proxy(target[key]) : target[key]) });
  const freeze = (from) => (mapValues(from, freeze), Object.freeze(from));
  for (const wrap of [copy, proxy, freeze]) {
    const space = new Space();
    const wrapped = wrap(space);
    wrapped.load({ x: [0, 1], y: [0, 0], r: 1 });
    assert.deepEqual([space.count, ...space.pairs()], [2, 0, 1]);
    wrapped.dispose();
    assert.throws(() => space.pairs(), /disposed/);
  }
});
