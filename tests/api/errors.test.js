// Bad bodies and options: the error's class, what its message names, and that nothing changes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BOX, CIRCLE, findPairs, init, PairTracker, Space } from 'gridhit';
import { swarm } from '../scenes/scenes.js';
import { LIMIT } from '../scenes/arbitraries.js';
import { expectedPairs } from '../oracle/index.js';
import { assertPairs, assertThrows, pile } from './support.js';

const MAX_ROWS = 4_194_304;
const EARLIER = swarm(40);
const EARLIER_PAIRS = expectedPairs(EARLIER);
const word = (name) => new RegExp(`\\b${name}\\b`);

/** Every way to pass the set must refuse it, and the space that refused must still hold what it held. */
function assertRefused(set, ...error) {
  const space = new Space().load(EARLIER);
  assertThrows(() => space.load(set), ...error);
  assert.equal(space.count, 40);
  assertPairs(space.pairs(), EARLIER_PAIRS);
  space.dispose();
  assertThrows(() => findPairs(set), ...error);
  if (set != null) assertThrows(() => findPairs(EARLIER, { against: set }), ...error);
}

const goodBody = (name) => (name === 'w' || name === 'h' ? { x: 0, y: 0, w: 1, h: 1 } : { x: 0, y: 0, r: 1 });

/** 21 good rows, but for one value. */
function tableWith(name, value, Type = Array, row = 17) {
  const column = Type.from({ length: 21 }, (_, at) => (at === row ? value : 1));
  return { ...goodBody(name), x: Array(21).fill(0), y: Array(21).fill(0), [name]: column };
}

const objectsWith = (name, value) =>
  Array.from({ length: 21 }, (_, row) => ({ ...goodBody(name), ...(row === 17 && { [name]: value }) }));

function assertValueRefused(name, value, errorClass, ...parts) {
  assertRefused(tableWith(name, value), errorClass, `${name}[17]`, ...parts);
  assertRefused(objectsWith(name, value), errorClass, word(name), '17', ...parts);
  if (typeof value !== 'number') return;
  assertRefused(tableWith(name, value, Float64Array), errorClass, `${name}[17]`, ...parts);
  if (name !== 'x' && name !== 'y')
    assertRefused({ ...tableWith(name, 1), [name]: value }, errorClass, word(name), ...parts);
}

test('the message names the column, the row, the value and the way out', () => {
  const message = 'x[17] is NaN; set hitLayer[17] to 0 to switch this body off';
  assertRefused(tableWith('x', NaN, Float32Array), RangeError, message);
});

for (const name of ['x', 'y', 'r', 'w', 'h']) {
  test(`${name}: NaN, an infinity or a value past the limit is a RangeError`, () => {
    for (const value of [NaN, Infinity, -Infinity]) assertValueRefused(name, value, RangeError, String(value));
    for (const value of [2_097_153, 2 ** 24, 2 ** 32, 1e300]) {
      assertValueRefused(name, value, RangeError, String(value), 'resolution');
    }
    assertValueRefused(name, -2_097_153, RangeError, '-2097153');
  });

  test(`${name}: a value that is not a number is a TypeError`, () => {
    for (const value of ['3', null, undefined, true, 3n, {}, [3], Symbol('three')]) {
      assertValueRefused(name, value, TypeError);
    }
  });
}

test('a negative size is a RangeError, even one that would round to 0', () => {
  for (const name of ['r', 'w', 'h']) {
    for (const value of [-1, -0.001]) assertValueRefused(name, value, RangeError, String(value));
    assertRefused(tableWith(name, -5, Int8Array), RangeError, `${name}[17]`, '-5');
    assert.ok(findPairs(tableWith(name, -0)).length > 0);
  }
});

test('a bad value is found in any row of any column type', () => {
  const bad = [
    [Float32Array, NaN],
    [Float64Array, Infinity],
    [Int32Array, 2 ** 24],
    [Int32Array, -(2 ** 31)],
    [Uint32Array, 2 ** 32 - 1],
  ];
  for (const [Type, value] of bad) {
    for (let row = 0; row < 21; row++) {
      for (const name of ['x', 'r', 'h']) {
        assertThrows(() => findPairs(tableWith(name, value, Type, row)), RangeError, `${name}[${row}]`, String(value));
      }
    }
  }
});

test('a bad value far into a large table, or among chosen rows, is named by its own row', () => {
  const y = new Float32Array(70_000);
  y[69_001] = NaN;
  assertRefused({ ...pile(70_000), y }, RangeError, 'y[69001]');
  assertRefused({ ...pile(70_000), y, rows: [5, 69_001, 2] }, RangeError, 'y[69001]');
});

test('the limit is 2^29 steps at every resolution', () => {
  for (const resolution of [1, 256, 65536]) {
    const find = (name, steps) => findPairs(objectsWith(name, steps / resolution), { resolution });
    for (const name of ['x', 'y', 'r', 'w', 'h']) {
      assert.ok(find(name, LIMIT).length > 0);
      assertThrows(() => find(name, LIMIT + 0.5), RangeError, word(name));
      assertThrows(() => find(name, -LIMIT - 0.51), RangeError, word(name));
    }
  }
  assertThrows(() => findPairs(tableWith('x', 8193, Int16Array), { resolution: 65536 }), RangeError, 'x[17]');
});

test('layer bits must be whole and fit in 32 bits', () => {
  for (const name of ['hitLayer', 'hitMask']) {
    for (const value of [0.5, 2 ** 32, -(2 ** 31) - 1, NaN, Infinity]) {
      assertValueRefused(name, value, RangeError, String(value));
    }
    assertValueRefused(name, 'enemy', TypeError);
  }
});

test('hitShape must name a shape, and is needed when all three sizes are given', () => {
  const both = { x: [0, 0], y: [0, 0], r: 1, w: 1, h: 1 };
  const object = { ...both, x: 0, y: 0 };
  for (const value of [3, -1, 0.5, 256, NaN]) {
    assertRefused({ ...both, hitShape: [BOX, value] }, RangeError, 'hitShape[1]', String(value));
    assertRefused({ ...both, hitShape: value }, RangeError, 'hitShape');
    assertRefused([{ ...object, hitShape: value }], RangeError, 'hitShape');
  }
  assertRefused({ ...both, hitShape: 'box' }, TypeError, 'hitShape');
  assertRefused(both, TypeError, 'hitShape');
  assertRefused([object], TypeError, 'hitShape');
});

test('a body needs r, or both w and h, and is never a silent point', () => {
  const sizes = [{}, { radius: 5 }, { width: 5, height: 5 }, { w: 5 }, { h: 5 }];
  for (const size of sizes) {
    assertRefused({ x: [0], y: [0], ...size }, TypeError, /\b[rwh]\b/);
    assertRefused([{ x: 0, y: 0, ...size }], TypeError, /\b[rwh]\b/);
  }
  assertRefused([{ x: 0, y: 0, radius: 5 }], TypeError, 'radius');
  assertRefused({ x: [0], y: [0], width: 5, height: 5 }, TypeError, 'width');
});

test('a hitShape whose size is missing is a TypeError', () => {
  for (const rest of [
    { r: 5, hitShape: BOX },
    { w: 5, h: 5, hitShape: CIRCLE },
  ]) {
    assertRefused({ x: [0], y: [0], ...rest }, TypeError, /\b[rwh]\b/);
    assertRefused({ x: [0], y: [0], ...rest, hitShape: [rest.hitShape] }, TypeError, /\b[rwh]\b/);
    assertRefused([{ x: 0, y: 0, ...rest }], TypeError, /\b[rwh]\b/);
  }
});

test('a set must be a table or an array of objects', () => {
  for (const set of [undefined, null, 5, 'bodies', {}, new Set(), new Float32Array(4)]) assertRefused(set, TypeError);
  for (const body of [null, undefined, 5, 'body']) assertRefused([goodBody(), body], TypeError, '1');
});

test('a missing, short or mistyped column is a TypeError', () => {
  const notColumns = ['123', true, {}, { length: 3 }, new BigInt64Array(3), new DataView(new ArrayBuffer(24))];
  for (const name of ['x', 'y', 'r', 'w', 'h', 'hitLayer', 'hitMask']) {
    const table = tableWith(name, 1);
    for (const column of notColumns) assertRefused({ ...table, count: 3, [name]: column }, TypeError, word(name));
    for (const Type of [Array, Int32Array]) {
      const short = Type.from(table[name].slice(1));
      assertRefused({ ...table, count: 21, [name]: short }, TypeError, word(name), '20');
      if (name !== 'x') assertRefused({ ...table, [name]: short }, TypeError, word(name), '20');
    }
  }
  for (const name of ['x', 'y']) {
    assertRefused({ ...pile(3), [name]: undefined }, TypeError, word(name));
  }
});

test('count must be a whole number, and cannot come with rows', () => {
  for (const count of [-1, 1.5, NaN, Infinity])
    assertRefused({ ...pile(3), count }, RangeError, 'count', String(count));
  assertRefused({ ...pile(3), count: '2' }, TypeError, 'count');
  assertRefused({ ...pile(3), count: 2, rows: [0] }, TypeError, 'count', 'rows');
});

test('rows must list rows of the table, each once', () => {
  for (const row of [2, 3, -1, 0.5, NaN, 2 ** 32]) {
    for (const Type of [Array, Float64Array]) {
      assertRefused({ ...pile(3), rows: Type.of(2, row) }, RangeError, 'rows', String(row));
    }
  }
  assertRefused({ ...pile(3), hitLayer: [1, 0, 1], rows: [1, 1] }, RangeError, 'rows');
  for (const rows of [2, '01', new Set([0]), [0, '1'], new BigUint64Array(1)]) {
    assertRefused({ ...pile(3), rows }, TypeError, 'rows');
  }
  assertRefused({ ...pile(3), r: [1, 1], rows: [2] }, TypeError, word('r'));
});

test('a set holds at most 4,194,304 rows', () => {
  const zeros = new Int8Array(MAX_ROWS + 1);
  const table = { x: zeros, y: zeros, r: 1 };
  assertRefused(table, RangeError, /4,?194,?304/);
  assertPairs(findPairs({ ...table, count: 2 }), [0, 1]);
  const rows = [MAX_ROWS - 1, 0];
  assertPairs(findPairs({ ...table, x: zeros.subarray(1), rows }), [0, MAX_ROWS - 1]);
});

test('an error thrown by a getter passes through and changes nothing', () => {
  const destroyed = {
    get x() {
      throw new SyntaxError('this sprite was destroyed');
    },
    y: 0,
    r: 1,
  };
  assertRefused([goodBody(), destroyed], SyntaxError, 'destroyed');
});

test('a getter that calls gridhit during a load is refused, since the two would share memory', () => {
  const nosy = Object.defineProperty(goodBody(), 'x', { get: () => findPairs(pile(9)).length });
  assertRefused([goodBody(), nosy], Error, 'getter');
});

test('resolution must be a power of two from 1 to 65536, and maxPairs whole', () => {
  const bad = { resolution: [0, 3, 100, 0.5, -2, 131_072, 2 ** 32 + 2, NaN, Infinity], maxPairs: [-1, 1.5, NaN] };
  for (const create of [(options) => new Space(options), (options) => findPairs(pile(1), options)]) {
    for (const [name, values] of Object.entries(bad)) {
      for (const value of values) assertThrows(() => create({ [name]: value }), RangeError, name, String(value));
      assertThrows(() => create({ [name]: '256' }), TypeError, name);
    }
  }
});

test('an unknown or mistyped option is a TypeError', async () => {
  const space = new Space().load(pile(2));
  assertThrows(() => new Space({ cellSize: 32 }), TypeError, 'cellSize');
  assertThrows(() => new Space({ sorted: true }), TypeError, 'sorted');
  assertThrows(() => new Space(256), TypeError, 'options');
  assertThrows(() => space.pairs({ resolution: 1 }), TypeError, 'resolution');
  for (const find of [(options) => space.pairs(options), (options) => findPairs(pile(2), options)]) {
    assertThrows(() => find({ sort: false }), TypeError, 'sort');
    assertThrows(() => find({ sorted: 'no' }), TypeError, 'sorted');
    assertThrows(() => find({ method: 'grid' }), TypeError, 'method', 'grid', 'brute');
    assertThrows(() => find({ against: 5 }), TypeError);
    assertThrows(() => find({ reuse: 'pairs' }), TypeError, 'reuse');
    assertThrows(() => find(true), TypeError, 'options');
    assertThrows(() => find(new Space()), TypeError);
  }
  await assert.rejects(async () => init({ smid: false }), { name: 'TypeError', message: /smid/ });
});

test('against must be another Space of the same resolution', () => {
  const space = new Space().load(pile(2));
  const coarse = new Space({ resolution: 1 }).load(pile(2));
  assertThrows(() => space.pairs({ against: space }), TypeError, 'against');
  assertThrows(() => space.pairs({ against: pile(2) }), TypeError, 'against', 'Space');
  assertThrows(() => space.pairs({ against: new PairTracker() }), TypeError, 'against');
  assertThrows(() => space.pairs({ against: coarse }), RangeError, 'resolution');
  assertThrows(() => findPairs(pile(2), { against: coarse, resolution: 256 }), RangeError, 'resolution');
  assertPairs(space.pairs(), [0, 1]);
});

test('a failed pairs() changes neither stats nor the array passed as reuse', () => {
  const space = new Space({ maxPairs: 6 }).load(pile(4));
  const reuse = space.pairs();
  const before = structuredClone([space.stats, reuse]);
  assertThrows(() => space.pairs({ against: new Space().load(pile(4)), reuse }), RangeError, 'maxPairs', '6');
  assert.deepEqual([space.stats, reuse], before);
});

test('a disposed space says so on every use, and can be disposed again', () => {
  const space = new Space().load(pile(2));
  space.dispose();
  const heir = new Space().load(pile(2));
  space.dispose();
  const [circle, point, move] = [goodBody(), { x: 0, y: 0 }, { dx: 1, dy: 0 }];
  const uses = [
    () => space.load(pile(2)),
    () => space.pairs(),
    () => space.contacts([0, 1]),
    () => space.query(circle),
    () => space.nearest(point),
    () => space.cast(circle, move),
    () => space.castAll(circle, move),
    () => space.raycast(point, point),
    () => space.slide(circle, move),
    () => heir.pairs({ against: space }),
    () => heir.contacts([0, 1], { against: space }),
    () => findPairs(pile(2), { against: space }),
  ];
  for (const use of uses) assert.throws(use, /disposed/);
  assertPairs(heir.pairs(), [0, 1]);
});

test('an array whose buffer was transferred away is refused, and does not pass for an empty one', () => {
  const lost = (Type) => {
    const array = new Type(2);
    structuredClone(array, { transfer: [array.buffer] });
    return array;
  };
  const table = { x: [0, 1], y: [0, 0], r: 1 };
  const space = new Space().load(table);
  const tracker = new PairTracker();
  tracker.update(space.pairs());

  assertThrows(() => space.load({ ...table, rows: lost(Uint32Array) }), TypeError, 'detached');
  assertThrows(() => space.load({ ...table, x: lost(Float32Array) }), TypeError, 'detached');
  assertThrows(() => space.contacts(lost(Uint32Array)), TypeError, 'detached');
  assertThrows(() => tracker.update(lost(Uint32Array)), TypeError, 'detached');
  assertThrows(() => tracker.restore(lost(Uint32Array)), TypeError, 'detached');
  assert.deepEqual(tracker.save(), space.pairs());
  assert.equal(space.load({ ...table, rows: new Uint32Array(0) }).pairs().length, 0);
});
