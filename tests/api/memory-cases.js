// How much wasm memory gridhit takes. memory.test.js runs each case in its own process.
import assert from 'node:assert/strict';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { findPairs, PairTracker, Space, Touches, separate } from 'gridhit';
import { random, scatter, scenes, swarm } from '../scenes/scenes.js';
import { wasmBytes } from '../wasm-memory.js';
import { assertThrows, pile } from './support.js';

const MIB = 2 ** 20;

function assertUnder(mebibytes) {
  assert.ok(wasmBytes() < mebibytes * MIB, `wasm memory is ${wasmBytes() / MIB} MiB, not under ${mebibytes}`);
}

/** A loaded space with every index built. */
function indexed(bodies) {
  const space = new Space().load(bodies);
  space.pairs();
  // The tree is built once enough searches have gone without it.
  for (let search = 0; search < 20; search++) space.nearest({ x: 0, y: 0 }, { k: 100 });
  return space;
}

/** Makes every kind of call, and returns each result. */
function askEverything(space, tracker) {
  const [ball, move] = [
    { x: 200, y: 200, r: 60 },
    { dx: 300, dy: 170 },
  ];
  const pairs = space.pairs();
  return {
    pairs,
    contacts: space.contacts(pairs),
    ...tracker.update(pairs),
    saved: tracker.save(),
    query: space.query(ball),
    nearest: space.nearest(ball, { k: 8 }),
    castAll: space.castAll(ball, move),
    slideHits: space.slide(ball, move).hits,
  };
}

/** Plays through the frames over and over, in one space. */
function gameOf(frames) {
  const [space, tracker] = [new Space(), new PairTracker()];
  return (frameCount) => {
    for (let frame = 0; frame < frameCount; frame++) askEverything(space.load(frames[frame % frames.length]), tracker);
  };
}

/** Memory grows in steps, so this counts the spaces that fit between two growths. */
function bytesKeptPerBody(bodies) {
  const kept = [];
  const fillUntilPast = (bytes) => {
    while (wasmBytes() <= bytes) kept.push(indexed(bodies));
    return { spaces: kept.length, bytes };
  };
  fillUntilPast(8 * MIB);
  const first = fillUntilPast(wasmBytes());
  fillUntilPast(48 * MIB);
  const last = fillUntilPast(wasmBytes());
  return (last.bytes - first.bytes) / (last.spaces - first.spaces) / (bodies.rows ?? bodies.x).length;
}

function assertKeepsAtMost96(bodies) {
  const bytes = bytesKeptPerBody(bodies);
  assert.ok(bytes > 8 && bytes <= 96, `a space keeps ${bytes} bytes a body`);
}

export const cases = {
  'freeing a crowd from its walls takes no memory for each body that was stuck'() {
    const count = 4000;
    const walls = new Space().load({ x: Array.from({ length: count }, (_, k) => 40 * k), y: 0, w: 20, h: 20 });
    const crowdAt = (y) => ({ x: Array.from({ length: count }, (_, k) => 40 * k + 10), y, r: 4 });
    separate(crowdAt(-4), { walls });

    const before = wasmBytes();
    assert.equal(separate(crowdAt(-3), { walls }).y[7], -4);
    assert.equal(wasmBytes(), before);
  },

  'an indexed space of circles keeps at most 96 bytes a body'() {
    assertKeepsAtMost96(swarm(10_000));
  },

  'so does one with both shapes, layers and chosen rows, just past a power of two'() {
    const bodies = scenes.mixed().a;
    const hitLayer = bodies.x.map((_, row) => 1 << (row % 20));
    const rows = Uint32Array.from({ length: 4097 }, (_, place) => 9999 - 2 * place);
    assertKeepsAtMost96({ ...bodies, hitLayer, hitMask: hitLayer.map((layer) => ~layer), rows });
  },

  'a game of 200 bodies stays under 1 MiB'() {
    gameOf(Array.from({ length: 50 }, (_, seed) => scatter(200, seed)))(200);
    assertUnder(1);
  },

  '1,000,000 bodies stay under 256 MiB'() {
    assert.ok(indexed(swarm(1_000_000)).stats.pairs > 500_000);
    assertUnder(256);
  },

  'memory is flat over 10,000 frames, while the number of bodies rises and falls'() {
    const play = gameOf(Array.from({ length: 97 }, (_, seed) => swarm(20 + ((seed * 211) % 500), seed)));
    play(300);
    const warm = wasmBytes();
    play(10_000);
    assert.equal(wasmBytes(), warm);
  },

  '300,000 sets, of outlines that grow and shrink, stay under 6 MiB'() {
    const int = random(3);
    const outlines = [3, 4, 9, 40].map((count) => ({
      points: Array.from({ length: count }, (_, at) => [at, (at * at) / 8]).flat(),
    }));
    const space = new Space({ moving: true }).load(swarm(2000));
    for (let time = 0; time < 300_000; time++) {
      const at = { x: int(0, 2000), y: int(0, 2000) };
      space.set(int(0, 2999), int(0, 3) ? { ...at, prevX: at.x - 3, hitShape: outlines[int(0, 3)] } : null);
      if (time % 20 === 0) space.cast(at, { dx: int(0, 1) * 2000, dy: 5 });
    }
    assertUnder(6);
  },

  '100,000 bodies on one point give the maxPairs error under 256 MiB, and the space still works'() {
    const space = new Space().load(pile(100_000));
    for (const method of ['auto', 'brute']) assertThrows(() => space.pairs({ method }), RangeError, 'maxPairs');
    assert.equal(space.query({ x: 0, y: 0 }).length, 100_000);
    assert.deepEqual([...space.load(pile(3)).pairs()], [0, 1, 0, 2, 1, 2]);
    assertUnder(256);
  },

  'results that are held stay the same while memory grows'() {
    const [space, tracker] = [new Space(), new PairTracker()];
    askEverything(space.load(scatter(300, 1)), tracker);
    const held = askEverything(space.load(scatter(300, 2)), tracker);
    for (const [name, list] of Object.entries(held)) assert.ok(list.length > 0, `${name} is empty`);
    const copy = structuredClone(held);

    for (const count of [10_000, 40_000, 160_000]) {
      const before = wasmBytes();
      askEverything(new Space().load(swarm(count)), new PairTracker());
      assert.ok(wasmBytes() > before, 'memory did not grow');
      assert.deepEqual(held, copy);
    }
    assert.deepEqual(space.contacts(held.pairs), copy.contacts);
    assert.deepEqual(space.pairs({ reuse: held.pairs }), copy.pairs);
  },

  '100,000 spaces that are disposed take no more than one'() {
    const bodies = scatter(12);
    indexed(bodies).dispose();
    const withOne = wasmBytes();
    for (let made = 0; made < 100_000; made++) indexed(bodies).dispose();
    assert.equal(wasmBytes(), withOne);
  },

  async '100,000 spaces that are only dropped are freed by the collector, and no others'() {
    const bodies = scatter(12, 1, 200);
    const [survivor, expected] = [indexed(bodies), findPairs(bodies)];
    assert.ok(expected.length > 0);
    for (let batch = 0; batch < 50; batch++) {
      for (let made = 0; made < 2000; made++) indexed(bodies);
      // A disposed space must not be freed again when it is collected.
      indexed(bodies).dispose();
      globalThis.gc();
      await nextTurn();
    }
    // All of them at once would take over 100 MiB.
    assertUnder(24);
    assert.deepEqual(survivor.pairs(), expected);
  },

  async 'a game that loads a new space in every frame, and disposes of none, stays under 128 MiB'() {
    const bodies = swarm(20_000);
    // All of them at once would take over 1,000 MiB.
    for (let frame = 0; frame < 3000; frame++) {
      new Space().load(bodies);
      await nextTurn();
    }
    assertUnder(128);
  },

  async 'Touches lets go of an object once its pairs have ended, or after a reset'() {
    const [touches, player] = [new Touches(), { x: 0, y: 0, r: 5 }];
    const touchNewCoin = () => new WeakRef(touches.update([player, { x: 1, y: 0, r: 1 }]).began[0][1]);
    async function countAlive(coins) {
      await nextTurn();
      globalThis.gc();
      return coins.filter((coin) => coin.deref()).length;
    }

    const coins = Array.from({ length: 1000 }, touchNewCoin);
    assert.equal(await countAlive(coins), 1);
    touches.reset();
    assert.equal(await countAlive(coins), 0);
    assert.equal(touches.update(player).touching.length, 0);
  },

  'spaces of all sizes come and go in any order, harm no other, and leave their memory in one piece'() {
    const int = random(5);
    const sets = Array.from({ length: 60 }, (_, seed) => swarm(Math.ceil(1.15 ** seed), seed));
    const expected = sets.map((bodies) => findPairs(bodies));
    const slots = Array.from({ length: 200 }, () => ({ space: new Space().load(sets[0]), set: 0 }));
    for (let turn = 0; turn < 5000; turn++) {
      const slot = slots[int(0, slots.length - 1)];
      assert.deepEqual(slot.space.pairs(), expected[slot.set]);
      slot.set = int(0, sets.length - 1);
      if (int(0, 1)) {
        slot.space.load(sets[slot.set]);
      } else {
        slot.space.dispose();
        slot.space = indexed(sets[slot.set]);
      }
    }
    const large = swarm(Math.floor(wasmBytes() / 100));
    const peak = wasmBytes();
    for (const { space } of slots) space.dispose();
    new Space().load(large);
    assert.equal(wasmBytes(), peak);
  },

  'calls that fail leak nothing'() {
    const bodies = scatter(200);
    const spoiled = { ...bodies, r: bodies.r.map((r, row) => (row === 199 ? -1 : r)) };
    const space = new Space().load(bodies);
    const failOften = (times) => {
      for (let time = 0; time < times; time++) {
        assert.throws(() => space.load(spoiled), RangeError);
        assert.throws(() => space.load({ ...bodies, rows: [5, 3, 5] }), RangeError);
        assert.throws(() => findPairs(bodies, { against: spoiled }), RangeError);
        assert.throws(() => findPairs(bodies, { maxPairs: 1 }), RangeError);
      }
    };
    failOften(5);
    const warm = wasmBytes();
    failOften(2000);
    assert.equal(wasmBytes(), warm);
  },
};
