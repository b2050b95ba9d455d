import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PairTracker } from 'gridhit';
import { forSeeds, pick, shuffled } from '../scenes/seeds.js';
import { assertPairs, assertThrows, sortTuples, toTuples } from './support.js';

const lists = ({ began, ended, isNew }) => ({ began: [...began], ended: [...ended], isNew: [...isNew] });
const keysToPairs = (keys) => sortTuples([...keys].map((key) => key.split(',').map(Number))).flat();

/** Distinct ids, from a range small enough that they come back in later frames. */
function randomIds(int, rows, spacing) {
  const ids = shuffled(int, Array(rows + 2).keys()).map((n) => (spacing < 0 ? 2 ** 32 - 1 : 0) + n * spacing);
  return pick(int, [Array, Uint32Array, Float64Array]).from(ids);
}

/** For each way to use a tracker: its options, whether its pairs are of one set, and what it calls a pair. */
const MODES = {
  rows: { options: () => ({}), name: (pair) => pair },
  ids: {
    isOneSet: true,
    options: (makeIds) => ({ ids: makeIds() }),
    name: ([i, j], { ids }) => [Math.min(ids[i], ids[j]), Math.max(ids[i], ids[j])],
  },
  'idsA and idsB': {
    options: (makeIds) => ({ idsA: makeIds(), idsB: makeIds() }),
    name: ([i, j], { idsA, idsB }) => [idsA[i], idsB[j]],
  },
};

for (const [modeName, mode] of Object.entries(MODES)) {
  test(`by ${modeName}, updates and rollbacks match a model made of sets`, () => {
    forSeeds(50, (int) => {
      const tracker = new PairTracker();
      const [rows, spacing] = [pick(int, [3, 8, 40, 300]), pick(int, [1, 257, 65_536, 14_000_000, -1])];
      const saves = [];
      let before = new Set();
      for (let frame = 0; frame < 8; frame++) {
        let tuples = Array.from({ length: pick(int, [0, 1, 6, 50, 400]) }, () => [int(0, rows - 1), int(0, rows - 1)]);
        if (mode.isOneSet) tuples = tuples.filter(([i, j]) => i < j);
        if (int(0, 1)) tuples = sortTuples(tuples);
        const options = mode.options(() => randomIds(int, rows, spacing));
        const keys = tuples.map((pair) => String(mode.name(pair, options)));
        const now = new Set(keys);

        const { began, ended, isNew } = tracker.update(pick(int, [Array, Uint32Array]).from(tuples.flat()), options);
        assertPairs(began, keysToPairs([...now].filter((key) => !before.has(key))), 'began');
        assertPairs(ended, keysToPairs([...before].filter((key) => !now.has(key))), 'ended');
        assert.deepEqual(
          isNew,
          Uint8Array.from(keys, (key) => !before.has(key)),
        );
        saves.push({ saved: tracker.save(), keys: now });
        assertPairs(saves.at(-1).saved, keysToPairs(now), 'saved');

        const { saved, keys: restored } = int(0, 3) ? saves.at(-1) : pick(int, saves);
        if (restored !== now) tracker.restore(int(0, 1) ? saved : [...saved]);
        before = restored;
      }
      tracker.dispose();
    });
  });
}

test('a pair begins once, lasts, and ends once', () => {
  const tracker = new PairTracker();
  assert.deepEqual(lists(tracker.update([2, 3, 0, 1])), { began: [0, 1, 2, 3], ended: [], isNew: [1, 1] });
  assert.deepEqual(lists(tracker.update([4, 5, 0, 1])), { began: [4, 5], ended: [2, 3], isNew: [1, 0] });
  assert.deepEqual(lists(tracker.update([])), { began: [], ended: [0, 1, 4, 5], isNew: [] });
  assert.deepEqual(lists(tracker.update([])), { began: [], ended: [], isNew: [] });
});

test('with ids, a body that moves to another row keeps its pairs, and a removed one ends them', () => {
  const tracker = new PairTracker();
  tracker.update([0, 1, 1, 2], { ids: [70, 50, 60] });
  assert.deepEqual(lists(tracker.update([0, 1], { ids: [60, 50] })), { began: [], ended: [50, 70], isNew: [0] });
});

test('a long list in any order is tracked', () => {
  forSeeds(1, (int) => {
    const tuples = Array.from({ length: 40_000 }, (_, k) => [(k >> 1) * 200, 4_194_303 - (k & 1)]);
    const tracker = new PairTracker();
    tracker.update(shuffled(int, tuples.slice(0, 30_000)).flat());
    const { began, ended } = tracker.update(shuffled(int, tuples.slice(10_000)).flat());
    assertPairs(began, sortTuples(tuples.slice(30_000)).flat());
    assertPairs(ended, sortTuples(tuples.slice(0, 10_000)).flat());
  });
});

test('a tracker neither changes nor keeps the arrays that pass through it', () => {
  const tracker = new PairTracker();
  const pairs = Uint32Array.of(4, 5, 0, 1);
  const { began } = tracker.update(pairs);
  assertPairs(pairs, [4, 5, 0, 1]);
  const saved = tracker.save();
  tracker.restore(saved);
  for (const array of [pairs, began, saved]) array.fill(9);
  assertPairs(tracker.save(), [0, 1, 4, 5]);
});

test('a saved state can be restored into another tracker, and reset forgets without ending anything', () => {
  const [tracker, twin] = [new PairTracker(), new PairTracker()];
  tracker.update([0, 1, 2, 3]);
  twin.restore(tracker.save());
  tracker.reset();
  assert.deepEqual(lists(tracker.update([0, 1])), { began: [0, 1], ended: [], isNew: [1] });
  assert.deepEqual(lists(twin.update([0, 1])), { began: [], ended: [2, 3], isNew: [0] });
});

test('bad arguments are refused and leave the tracker as it was', () => {
  const tracker = new PairTracker();
  tracker.update([7, 8]);
  const refuses = (call, ...error) => {
    assertThrows(call, ...error);
    assert.deepEqual(toTuples(tracker.save()), [[7, 8]]);
  };
  const ids = [10, 20, 30];
  refuses(() => tracker.update([0, 1, 2, 1], { ids }), RangeError, 'idsA');
  refuses(() => tracker.update([1, 1], { ids }), RangeError, 'idsA');
  refuses(() => tracker.update([0, 3], { ids }), TypeError, 'ids');
  refuses(() => tracker.update([0, 3], { idsA: [1, 2, 3, 4], idsB: ids }), TypeError, 'idsB');
  refuses(() => tracker.update([0, 1], { ids, idsA: ids, idsB: ids }), TypeError, 'ids');
  refuses(() => tracker.update([0, 1], { idsA: ids }), TypeError, 'idsB');
  refuses(() => tracker.update([0, 1], { id: ids }), TypeError, 'id');
  refuses(() => tracker.update([0, 1], { ids: 5 }), TypeError, 'ids');
  refuses(() => tracker.update([0, 1], { ids: ['a', 'b'] }), TypeError, 'ids');
  for (const value of [-1, 0.5, NaN, 2 ** 32]) {
    refuses(() => tracker.update([0, 1], { ids: [1, value] }), RangeError, 'ids[1]', String(value));
    refuses(() => tracker.update([0, value]), RangeError, 'pairs', String(value));
    refuses(() => tracker.restore([0, value]), RangeError, String(value));
  }
  for (const method of ['update', 'restore']) {
    for (const list of [undefined, 5, '01', {}, [0, '1']]) refuses(() => tracker[method](list), TypeError);
    assert.throws(() => tracker[method]([0, 1, 2]), /even|odd|two/);
  }
  assert.deepEqual(lists(tracker.update([7, 8])), { began: [], ended: [], isNew: [0] });
});

test('a disposed tracker says so on every use, and can be disposed again', () => {
  const tracker = new PairTracker();
  tracker.dispose();
  tracker.dispose();
  const uses = [() => tracker.update([]), () => tracker.save(), () => tracker.restore([]), () => tracker.reset()];
  for (const use of uses) assert.throws(use, /disposed/);
});

test('the ids of rows that are in no pair are not read', () => {
  const began = (pairs, options) => [...new PairTracker().update(pairs, options).began];
  assert.deepEqual(began([0, 2], { ids: Int32Array.of(9, -1, 7) }), [7, 9]);
  assert.deepEqual(began([0, 1], { idsA: [5, undefined], idsB: [-1, 3] }), [5, 3]);
  assert.throws(() => began([0, 1], { ids: [5, -1] }), { name: 'RangeError', message: /ids\[1\] is -1/ });
});

const LOCKS = {
  frozen: Object.freeze,
  sealed: Object.seal,
  'frozen, behind a proxy': (tracker) => new Proxy(Object.freeze(tracker), {}),
};

for (const [name, lock] of Object.entries(LOCKS)) {
  test(`a tracker that is ${name} at any moment answers as any other`, () => {
    forSeeds(40, (int) => {
      const randomPairs = () => Array.from({ length: 2 * int(0, 12) }, () => int(0, 4));
      const plain = new PairTracker();
      let locked = new PairTracker();
      const moment = int(0, 3);
      for (let frame = 0; frame < 12; frame++) {
        if (frame === moment) locked = lock(locked);
        const [method, pairs] = [pick(int, ['update', 'update', 'restore', 'reset']), randomPairs()];
        assert.deepEqual(locked[method](pairs), plain[method](pairs));
        assert.deepEqual(locked.save(), plain.save());
      }
      locked.dispose();
      assertThrows(() => locked.save(), Error, 'disposed');
    });
  });
}

test('a deep clone of a tracker goes its own way', () => {
  const tracker = new PairTracker();
  tracker.update([1, 2]);
  const clone = Object.setPrototypeOf(structuredClone(tracker), PairTracker.prototype);
  tracker.update([3, 4]);
  assertPairs(clone.update([]).ended, [1, 2]);
  assertPairs(tracker.save(), [3, 4]);
});
