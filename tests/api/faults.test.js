import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { findPairs, PairTracker, Space } from 'gridhit';
import { circleOverlap } from 'gridhit/grid';
import { MOST_PAGES } from './faults-cases.js';
import { testEachAlone } from './memory-process.js';
import { assertPairs, assertThrows, pile } from './support.js';

await testEachAlone(new URL('./faults-cases.js', import.meta.url).href, [`--wasm-max-mem-pages=${MOST_PAGES}`]);

describe('a getter that calls back into gridhit', () => {
  const ball = { x: 0, y: 0, r: 1 };

  /** Gives the object's key a getter that runs `onRead` first. */
  function watched(object, key, onRead) {
    const value = object[key];
    return Object.defineProperty(object, key, { get: () => (onRead(), value) });
  }

  /** Three circles of which rows 0 and 2 overlap, each way with a getter at some point of the reading. */
  const table = () => ({ x: [0, 50, 1], y: [0, 0, 0], r: 1 });
  const objects = () => table().x.map((x) => ({ ...ball, x }));
  const INPUTS = {
    'a column': (onRead) => watched(table(), 'y', onRead),
    'a value in a column': (onRead) => ({ ...table(), y: watched([0, 0, 0], 1, onRead) }),
    'an entry of rows': (onRead) => ({ ...table(), rows: watched([2, 1, 0], 1, onRead) }),
    'an entry of an array of objects': (onRead) => watched(objects(), 2, onRead),
    'a field of an object': (onRead) => objects().map((body, row) => (row ? watched(body, 'y', onRead) : body)),
  };

  const callsOn = (space, other, tracker) => [
    () => space.load(pile(50_000)),
    () => space.pairs(),
    () => space.dispose(),
    () => other.load(pile(9)),
    () => other.contacts([0, 1]),
    () => other.query(ball),
    () => other.nearest(ball),
    () => other.cast(ball, { dx: 1, dy: 0 }),
    () => other.castAll(ball, { dx: 1, dy: 0 }),
    () => other.raycast(ball, ball),
    () => other.slide(ball, { dx: 1, dy: 0 }),
    () => other.dispose(),
    () => new Space(),
    () => findPairs(pile(9)),
    () => tracker.update([7, 8]),
    () => tracker.restore([7, 8]),
    () => circleOverlap(ball, ball),
  ];

  function setUp() {
    const [space, other, tracker] = [new Space().load(pile(2)), new Space().load(pile(3)), new PairTracker()];
    const assertOthersUnharmed = () => {
      assertPairs(other.pairs(), [0, 1, 0, 2, 1, 2]);
      assertPairs(tracker.save(), []);
    };
    return { space, calls: callsOn(space, other, tracker), assertOthersUnharmed };
  }

  for (const [place, inputWith] of Object.entries(INPUTS)) {
    test(`on ${place} fails the load, which changes nothing`, () => {
      const { space, calls, assertOthersUnharmed } = setUp();
      for (const call of calls) {
        assertThrows(() => space.load(inputWith(call)), Error, 'getter');
        assert.equal(space.count, 2);
        assertPairs(space.pairs(), [0, 1]);
        assertOthersUnharmed();
      }
    });

    test(`on ${place} may catch the error, and the load is then right`, () => {
      const { space, calls, assertOthersUnharmed } = setUp();
      let reads = 0;
      const callEverything = () => {
        reads++;
        for (const call of calls) assertThrows(call, Error, 'getter');
      };
      assertPairs(space.load(inputWith(callEverything)).pairs(), [0, 2]);
      assert.ok(reads > 0);
      assertOthersUnharmed();
    });
  }

  test('is refused during the other calls too', () => {
    const { space, assertOthersUnharmed } = setUp();
    const dispose = () => space.dispose();
    const calls = [
      () => space.pairs(watched({ sorted: true }, 'sorted', dispose)),
      () => space.contacts(watched([0, 1], 1, dispose)),
      () => space.query(watched({ ...ball }, 'y', dispose)),
      () => space.slide(ball, watched({ dx: 1, dy: 1 }, 'dy', dispose)),
      () => new PairTracker().update(watched([0, 1], 1, dispose)),
      () => findPairs(watched(table(), 'y', dispose), { against: space }),
    ];
    for (const call of calls) assertThrows(call, Error, 'getter');
    assertPairs(space.pairs(), [0, 1]);
    assertOthersUnharmed();
  });
});
