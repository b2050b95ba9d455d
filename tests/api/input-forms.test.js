// The short ways to give bodies and points, and the habits of other libraries that must not pass in silence.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { collide, findPairs, PairTracker, RECT, separate, Space, Touches } from 'gridhit';
import * as small from 'gridhit/pairs';
import { forSeeds } from '../scenes/seeds.js';
import { assertPairs, assertThrows } from './support.js';

const walls = new Space().load([
  { x: 20, y: -50, w: 8, h: 100 },
  { x: -30, y: 0, r: 10 },
]);

test('any column may be one number, and gives what an array of it would', () =>
  forSeeds(100, (int) => {
    const length = int(2, 12);
    const ranges = { x: [-40, 40], y: [-20, 20], r: [1, 9], dx: [-50, 50], dy: [-9, 9] };
    const [short, full] = [{}, {}];
    for (const [name, range] of Object.entries(ranges)) {
      short[name] = name !== 'r' && int(0, 1) ? int(...range) : Array.from({ length }, () => int(...range));
      full[name] = Array.from({ length }, (_, row) => short[name][row] ?? short[name]);
    }
    const choice = [{}, { count: length - 1 }, { rows: [length - 1, 0] }][int(0, 2)];
    for (const call of [findPairs, separate, (set) => walls.castEach(set), (set) => walls.slideEach(set)])
      assert.deepEqual(call({ ...short, ...choice }), call({ ...full, ...choice }));
  }));

test('one body is a set', () => {
  const hero = { x: 16, y: 0, r: 5 };
  assert.equal(new Space().load(hero).count, 1);
  assertPairs(findPairs(hero, { against: walls }), [0, 0]);
  assertPairs(
    findPairs({ x: 0, y: 0, w: 60, h: 2, hitShape: RECT, rotation: [1.5, 0] }, { against: walls }),
    [1, 0, 1, 1],
  );
  assert.deepEqual([...walls.nearestEach({ x: -15, y: 0 }).distance], [5]);
  assertThrows(() => findPairs({ ...hero, y: NaN }), RangeError, 'y is NaN');
  assertThrows(() => findPairs({ ...hero, r: [1, 2], hitLayer: [1] }), TypeError, 'hitLayer is too short');
});

test('the count and rows of one body are its own, and are not read', () => {
  const item = { x: 16, y: 0, r: 5, dx: 1 };
  const calls = [
    (set) => new Space().load(set).count,
    (set) => findPairs(set, { against: walls }),
    (set) => findPairs([item], { against: set }),
    (set) => small.findPairs(set, { against: [item] }),
    (set) => walls.castEach(set),
    (set) => walls.slideEach(set),
    (set) => walls.nearestEach(set),
    (set) => new Touches().update(set, { against: item }).began.length,
    (set) => new Touches().update(item, { against: set }).began.length,
    separate,
    collide,
  ];
  for (const own of [{ count: 0 }, { count: 3 }, { count: 'many' }, { rows: [] }, { rows: 4 }, { count: 1, rows: [7] }])
    for (const call of calls) assert.deepEqual(call({ ...item, ...own }), call([{ ...item }]));

  assert.equal(walls.castEach({ ...item, dx: [1, 2, 3], count: 2 }).t.length, 2);
});

test('in the table calls a row with no size is a point, so a fan of rays shares its origin', () => {
  const fan = { x: 0, y: 0, dx: [40, -80, 0], dy: [0, 0, 40] };
  const rays = fan.dx.map((dx, row) => ({ x: 0, y: 0, dx, dy: fan.dy[row] }));
  for (const set of [fan, rays]) {
    const { index, t } = walls.castEach(set);
    assert.deepEqual([...index, ...t], [0, 1, -1, 0.5, 0.25, 1]);
    assert.deepEqual(separate(set), separate({ ...fan, r: 0 }));
    assertThrows(() => findPairs(set), TypeError, 'needs r');
  }
  for (const size of [{ radius: 4 }, { w: 4 }, { width: 4, height: 4 }])
    for (const set of [{ ...fan, ...size }, [{ ...rays[0], ...size }]])
      assertThrows(() => walls.castEach(set), TypeError, 'needs r');
});

test('points may be [[x, y], …]', () => {
  const pairs = [[0, 0], Float32Array.of(40, 0), [40, -30]];
  const flat = [0, 0, 40, 0, 40, -30];
  const [given, expected] = [pairs, flat].map((points) => {
    const body = { x: -10, y: 0, hitShape: { points } };
    return [new Space().load([body]).shapeOf(0), new Space().set(0, body).shapeOf(0), walls.query(body)];
  });
  assert.deepEqual(given, expected);
  assert.deepEqual(walls.nearestEach(pairs), walls.nearestEach({ x: [0, 40, 40], y: [0, 0, -30] }));
});

test('a place under pos or position is named as the cause, in every call', () => {
  for (const key of ['pos', 'position']) {
    const [sized, bare] = [{ [key]: { x: 0, y: 0 }, r: 4 }, { [key]: { x: 0, y: 0 } }];
    for (const body of [sized, bare]) {
      const calls = [
        () => findPairs([body]),
        () => findPairs(body),
        () => separate([body]),
        () => walls.nearestEach([body]),
        () => new Space().set(0, body),
        () => walls.query(body),
        () => walls.nearest(body),
        () => walls.raycast(body, { x: 0, y: 0 }),
      ];
      for (const call of calls) assertThrows(call, TypeError, `gridhit does not read ${key},`, 'x and y');
    }
  }
});

test('an error in an array of objects names the object and its field', () => {
  const message = 'bodies[1].y is NaN; set its hitLayer to 0 to switch this body off';
  assertThrows(
    () =>
      findPairs([
        { x: 0, y: 0, r: 1 },
        { x: 0, y: NaN, r: 1 },
      ]),
    RangeError,
    message,
  );
});

test('ids with pairs from between get an error that names it, and its advice works', () => {
  const pairs = findPairs({ x: 0, y: 0, r: 1, hitLayer: [2, 1] }, { between: [1, 2] });
  const ids = [7, 9];
  assertThrows(() => new PairTracker().update(pairs, { ids }), RangeError, '`between`', 'idsA and idsB', 'same list');
  assertPairs(new PairTracker().update(pairs, { idsA: ids, idsB: ids }).began, [9, 7]);
});
