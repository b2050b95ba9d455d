// What the table calls refuse, and the rules of `reuse`.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Space, separate } from 'gridhit';
import { assertThrows } from './support.js';

const walls = new Space().load([{ x: 20, y: -50, w: 10, h: 100 }]);

const CALLS = {
  castEach: (bodies, options) => walls.castEach(bodies, options),
  slideEach: (bodies, options) => walls.slideEach(bodies, { bounce: 0.5, ...options }),
  nearestEach: (bodies, options) => walls.nearestEach(bodies, options),
  separate: (bodies, options) => separate(bodies, { walls, ...options }),
};

const tableOf = (count) => ({
  x: Float64Array.from({ length: count }, (_, row) => row % 13),
  y: Float64Array.from({ length: count }, (_, row) => row % 17),
  r: 2,
  dx: 30,
});

for (const [name, call] of Object.entries(CALLS))
  describe(name, () => {
    test('reuse keeps the arrays, and gives what a new result would', () => {
      let reuse = call(tableOf(9));
      const arrays = Object.values(reuse);
      Object.values(call(tableOf(9), { reuse })).forEach((array, at) => assert.equal(array, arrays[at]));
      for (const count of [4, 0, 700, 710])
        assert.deepEqual((reuse = call(tableOf(count), { reuse })), call(tableOf(count)));
    });

    test('a result is the caller’s, and arrays from elsewhere are never written', () => {
      const first = call(tableOf(9));
      const [kept, foreign] = [structuredClone(first), structuredClone(first)];
      call({ ...tableOf(9), y: new Float64Array(9).fill(400) }, { reuse: foreign });
      assert.deepEqual([first, foreign], [kept, kept]);
    });

    test('bad input names its column and row, and leaves reuse as it was', () => {
      const reuse = call(tableOf(400));
      const kept = structuredClone(reuse);
      const spoilt = (column, value) => ({ ...tableOf(400), [column]: Array(400).fill(1).with(397, value) });

      const columns = name === 'nearestEach' ? ['x', 'y'] : ['x', 'y', 'r', 'dx', 'dy'];
      for (const column of columns) {
        assertThrows(() => call(spoilt(column, NaN), { reuse }), RangeError, `${column}[397] is NaN`);
        assertThrows(() => call(spoilt(column, 1e9), { reuse }), RangeError, `${column}[397] is 1000000000`);
        assertThrows(() => call(spoilt(column, '1'), { reuse }), TypeError, `${column}[397] is the string`);
        assertThrows(
          () => call([{ x: 0, y: 0, r: 1, [column]: Infinity }], { reuse }),
          RangeError,
          `bodies[0].${column}`,
        );
      }
      assertThrows(() => call(spoilt('hitMask', 0.5), { reuse }), RangeError, 'hitMask[397] is 0.5');
      assertThrows(() => call({ ...tableOf(9), rows: [3, 3] }, { reuse }), RangeError, 'row 3 twice');
      assertThrows(() => call({ ...tableOf(9), y: [0] }, { reuse }), TypeError, 'y is too short');
      assert.deepEqual(reuse, kept);
    });

    test('a wrong reuse or an unknown option is refused', () => {
      for (const reuse of [new Float64Array(9), [], 5, { index: [] }])
        assertThrows(() => call(tableOf(9), { reuse }), TypeError, 'reuse', `earlier result of ${name}`);
      assertThrows(() => call(tableOf(9), { skip: 1 }), TypeError, 'unknown option "skip"');
    });
  });

test('a result’s arrays may be the columns of the next call, even two at once', () => {
  for (const call of [CALLS.slideEach, CALLS.separate]) {
    const reuse = call(tableOf(50));
    const expected = call({ ...tableOf(50), ...structuredClone(reuse) });
    assert.deepEqual(call({ ...tableOf(50), ...reuse }, { reuse }), expected);
    assert.deepEqual(call(tableOf(50), { reuse: { ...reuse, y: reuse.x } }), call(tableOf(50)));
  }
});

test('the options of nearestEach are checked', () => {
  const ask = (options) => walls.nearestEach([{ x: 0, y: 0 }], options);
  assertThrows(() => ask({ k: Infinity }), RangeError, 'k is Infinity');
  assertThrows(() => ask({ maxDistance: -1 }), RangeError, 'maxDistance is -1');
  assertThrows(() => ask({ mask: 'all' }), TypeError, 'mask');
  assertThrows(() => ask({ skipOwnRow: 1 }), TypeError, 'skipOwnRow', 'true or false');
  assertThrows(() => walls.nearestEach(tableOf(9000), { k: 4e6 }), RangeError, 'out of memory');

  for (const call of [ask, (options) => walls.nearest({ x: 0, y: 0 }, options)]) {
    assertThrows(() => call({ blockedBy: [] }), TypeError, 'blockedBy', 'a Space');
    assertThrows(() => call({ blockedBy: walls }), TypeError, 'blockedBy is the space itself');
    assertThrows(() => call({ blockedBy: new Space({ resolution: 1 }) }), RangeError, 'blockedBy has resolution 1');
  }
});

test('the options and masses of separate are checked', () => {
  const crowd = tableOf(9);
  for (const passes of [-1, 1.5, 65]) assertThrows(() => separate(crowd, { passes }), RangeError, 'passes', '0 to 64');
  for (const strength of [-0.1, 1.1, NaN]) assertThrows(() => separate(crowd, { strength }), RangeError, 'strength');
  assertThrows(() => separate(crowd, { walls: [] }), TypeError, 'walls', 'a Space');
  assertThrows(() => separate(crowd, { walls, resolution: 4 }), RangeError, 'walls has resolution 256, not 4');
  assertThrows(() => separate(crowd, { maxPairs: 3 }), RangeError, 'more than 3 pairs');
  for (const mass of [0, -1, NaN])
    assertThrows(() => separate([{ x: 0, y: 0, r: 1, mass }]), RangeError, `bodies[0].mass is ${mass}`, 'above 0');

  const gone = new Space();
  gone.dispose();
  assertThrows(() => separate(crowd, { walls: gone }), Error, 'disposed');
});

test('a call reads only the fields that it names', () => {
  const body = { x: 0, y: 0, r: 1, mass: 'heavy', prevX: null };
  assert.equal(walls.castEach([body]).index[0], -1);
  assert.equal(walls.slideEach([body]).index[0], -1);
  assert.equal(walls.nearestEach([{ x: 0, y: 0, r: 'big', dx: NaN, hitShape: 9 }]).distance[0], 20);
});
