// Running out of wasm memory for real. faults.test.js runs each case in a process where it cannot pass 16 MiB.
import assert from 'node:assert/strict';
import { findPairs, PairTracker, Space, separate } from 'gridhit';
import { gridOf, gridOverlapPairs, makeBodies } from 'gridhit/grid';
import { scatter, swarm } from '../scenes/scenes.js';
import { assertThrows, pile } from './support.js';

export const MOST_PAGES = 256;

const assertRunsOut = (call) => assertThrows(call, RangeError, 'out of memory', 'dispose');

/** The call's result, or undefined if it ran out of memory. */
function unlessFull(call) {
  try {
    return call();
  } catch (error) {
    if (!/out of memory/.test(error.message)) throw error;
  }
}

/** Takes all the memory there is, in ever smaller spaces. Returns a function that gives it back. */
function fillMemory() {
  const spaces = [];
  for (const bodies of [5000, 200, 1].map(pile)) {
    for (let space; (space = unlessFull(() => new Space()));) {
      spaces.push(space);
      if (!unlessFull(() => space.load(bodies))) break;
    }
  }
  for (let space; (space = unlessFull(() => new Space()));) spaces.push(space);
  return () => spaces.forEach((space) => space.dispose());
}

export const cases = {
  'a load that does not fit is refused, and the space keeps its bodies'() {
    const space = new Space().load(scatter(200));
    const before = space.pairs();
    // The first is too large to copy in. The second is copied, and is then too large to keep.
    for (const count of [2_000_000, 700_000]) {
      assertRunsOut(() => space.load(pile(count)));
      assert.equal(space.count, 200);
      assert.deepEqual(space.pairs(), before);
    }
  },

  'a pair list that does not fit is refused, and the space still answers'() {
    const space = new Space({ maxPairs: Infinity }).load(pile(3000));
    const reuse = findPairs(pile(3));
    for (const method of ['auto', 'brute']) assertRunsOut(() => space.pairs({ method, reuse }));
    assert.deepEqual([...reuse], [0, 1, 0, 2, 1, 2]);
    assert.equal(space.query({ x: 0, y: 0 }).length, 3000);
    assert.equal(space.load(pile(100)).pairs().length, 100 * 99);
  },

  'an update that does not fit is refused, and the tracker keeps its pairs'() {
    const tracker = new PairTracker();
    tracker.update([1, 2, 3, 4]);
    for (const length of [1_200_000, 6_000_000]) {
      assertRunsOut(() => tracker.update(new Uint32Array(length)));
      assertRunsOut(() => tracker.restore(new Uint32Array(length)));
    }
    assert.deepEqual([...tracker.update([3, 4]).ended], [1, 2]);
  },

  'with memory full every call is refused, and works once spaces are disposed'() {
    const [bodies, circles] = [swarm(3000), makeBodies(3000, 960, 8, 1)];
    const [ball, move] = [
      { x: 600, y: 600, r: 90 },
      { dx: 500, dy: 100 },
    ];
    const movers = { ...swarm(500), ...move };
    const calls = [
      (space) => space.pairs(),
      (space) => space.query(ball),
      (space) => space.nearest(ball, { k: 30 }),
      (space) => space.cast(ball, move),
      (space) => space.castAll(ball, move),
      (space) => space.raycast({ x: 0, y: 0 }, ball),
      (space) => space.slide(ball, move),
      (space) => space.castEach(movers),
      (space) => space.slideEach(movers),
      (space) => space.nearestEach(movers, { k: 3 }),
      (space) => space.pairs({ between: [1, 1] }),
      (walls) => separate(movers, { walls }),
      (space) => space.set(3, ball).query(ball),
      (space) => space.load(bodies).count,
      () => findPairs(bodies),
      () => gridOverlapPairs(gridOf(960, 16), circles),
      () => new Space().count,
    ];
    const [reference, space] = [new Space().load(bodies), new Space().load(bodies)];
    const expected = calls.map((call) => call(reference));

    const release = fillMemory();
    // The first few searches of a set scan it, and need no memory.
    calls.forEach((call, at) =>
      assertRunsOut(() => {
        for (let time = 0; time < 30; time++) assert.deepEqual(call(space), expected[at]);
      }),
    );
    release();
    assert.deepEqual(
      calls.map((call) => call(space)),
      expected,
    );
  },

  'running out again and again leaks nothing'() {
    const [crowd, fits] = [pile(3000), swarm(20_000)];
    const expected = findPairs(fits);
    for (let time = 0; time < 300; time++) assertRunsOut(() => findPairs(crowd, { maxPairs: Infinity }));
    assert.deepEqual(findPairs(fits), expected);
  },

  'a call that ran out leaves the memory to later calls'() {
    const fits = swarm(60_000);
    const failures = [() => findPairs(pile(3000), { maxPairs: Infinity }), () => findPairs(pile(900_000))];
    for (const fail of failures) {
      assertRunsOut(fail);
      assert.ok(findPairs(fits).length > 0);
    }
  },
};
