// Bad rectangles and outlines: the error's class, what its message names, and that nothing changes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CIRCLE, findPairs, RECT, Space } from 'gridhit';
import { buildGrid, gridOf } from 'gridhit/grid';
import { assertThrows } from './support.js';

const LIMIT = 2 ** 21;
const RAMP = { points: [0, 0, 40, 0, 40, -30] };
const STAR = Array.from({ length: 5 }, (_, k) => ({ x: Math.cos(k * 0.8 * Math.PI), y: Math.sin(k * 0.8 * Math.PI) }));

/** The body must be refused as row 2 of objects and of a table, and as the asking shape. */
function assertRefused(body, errorClass, ...parts) {
  const bad = { x: 0, y: 0, ...body };
  const good = { x: 0, y: 0, w: 1, h: 1, rotation: 0, hitShape: RAMP };
  const objects = [good, good, bad];
  const table = Object.fromEntries(Object.keys(good).map((name) => [name, objects.map((row) => row[name] ?? 0)]));

  const space = new Space().load([good]);
  for (const set of [objects, table, { ...table, rows: [2, 0] }])
    assertThrows(() => space.load(set), errorClass, '[2]', ...parts);
  for (const call of ['query', 'cast', 'slide'])
    assertThrows(() => space[call](bad, call === 'query' ? null : { dx: 1, dy: 0 }), errorClass, 'shape.', ...parts);
  assert.deepEqual([space.count, space.query({ x: 39, y: -1 })], [1, [0]]);

  // Nothing is read in a row that is off.
  assert.equal(findPairs([good, good, { ...bad, hitLayer: 0 }]).length, 2);
  assert.equal(findPairs({ ...table, hitLayer: [1, 1, 0] }).length, 2);
}

const assertOutlineRefused = (points, ...error) => assertRefused({ hitShape: { points } }, ...error);

test('a dent, a bow tie and a star are refused, with the row and the point named', () => {
  assertOutlineRefused([0, 0, 8, 0, 4, 2, 8, 8, 0, 8], RangeError, 'point 2 (4, 2)', 'convexParts');
  assertOutlineRefused([0, 0, 8, 0, 0, 8, 8, 8], RangeError, 'point 1 (8, 0) to point 2 (0, 8)', 'convexParts');
  assertOutlineRefused(STAR, RangeError, 'point 0 (1, 0) to point 1', 'convexParts');
  assertOutlineRefused([0, 0, 0, 0, 0, 8, 8, 8, 4, 2, 8, 0], RangeError, 'point 4 (4, 2)');
});

test('one outline for a whole table is refused at the first row that is on', () => {
  const table = { x: [0, 0], y: [0, 0], hitLayer: [0, 1], hitShape: { points: STAR } };
  assertThrows(() => findPairs(table), RangeError, 'hitShape[1]', 'point 0');
});

test('a dent may be one step deep, wherever the body is and however it is turned', () => {
  const dented = (depth) => ({ points: [0, 0, 4, depth, 8, 0, 8, 8, 0, 8] });
  for (const pose of [
    { x: 0, y: 0 },
    { x: 0.3, y: 1e6 + 0.002 },
    { x: 0, y: 0, rotation: 0.77 },
  ]) {
    const load = (depth, resolution) => new Space({ resolution }).load([{ ...pose, hitShape: dented(depth) }]);
    assert.equal(load(1 / 256).shapeOf(0).points.length, 8);
    assert.equal(load(1, 1).count, 1);
    assertThrows(() => load(1.001 / 256), RangeError, 'point 1');
  }
});

test('an outline has 1 to 64 points, as pairs of numbers or as objects', () => {
  assertOutlineRefused([], RangeError, '0 points');
  assertOutlineRefused(Array(130).fill(0), RangeError, '65 points', 'convexParts');
  assertOutlineRefused([0, 0, 4], TypeError, 'odd length');
  assertOutlineRefused('0,0 4,4', TypeError, '.points is the string');
  assertOutlineRefused([0, 0, 4, '4'], TypeError, '.points[3] is the string');
  assertOutlineRefused([0, 0, NaN, 4], RangeError, '.points[2] is NaN');
  assertOutlineRefused([{ x: 0, y: 0 }, { x: 1 }], TypeError, '.points[1].y is undefined');
  assertOutlineRefused([{ x: 0, y: 0 }, null], TypeError, '.points[1].x');
  assertOutlineRefused([[0, 0], [4, '4']], TypeError, '.points[1][1] is the string'); // prettier-ignore
  assertOutlineRefused([[0, 0, 4, 0, 4, 4]], TypeError, '.points[0] has 6 numbers');
  assertOutlineRefused([0, 0, 1, 1e300], RangeError, '.points[3] is 1e+300', 'resolution');
});

test('anything else as a hitShape is refused, and never passes for an outline', () => {
  assertRefused({ hitShape: { vertices: [0, 0] } }, TypeError, 'hitShape', '{ points, r }');
  assertRefused({ hitShape: [0, 0, 4, 4] }, TypeError, 'hitShape', '{ points, r }');
  assertThrows(() => findPairs({ x: [0], y: [0], hitShape: { vertices: [0, 0] } }), TypeError, '{ points, r }');
  assertRefused({ hitShape: 3 }, RangeError, 'hitShape', 'RECT (2)');
});

test("an outline's r is a size", () => {
  for (const r of [-1, NaN, LIMIT + 1]) assertRefused({ hitShape: { ...RAMP, r } }, RangeError, `.r is ${r}`);
  assertRefused({ hitShape: { ...RAMP, r: '2' } }, TypeError, '.r is the string');
});

test('a rotation is a number within a million radians', () => {
  for (const hitShape of [RECT, RAMP]) {
    const body = { w: 2, h: 1, hitShape };
    for (const rotation of [NaN, Infinity, 1e6 + 1, -1e6 - 1])
      assertRefused({ ...body, rotation }, RangeError, 'rotation', String(rotation));
    assertRefused({ ...body, rotation: '1' }, TypeError, 'rotation');

    const table = { x: [0, 0], y: [0, 0], ...body };
    assertThrows(() => findPairs({ ...table, rotation: [1] }), TypeError, 'rotation is too short');
    assertThrows(() => findPairs({ ...table, rotation: 'left' }), TypeError, 'rotation is the string');
    assertThrows(() => findPairs({ ...table, rotation: Uint32Array.of(0, -1) }), RangeError, 'rotation[1]');
  }
});

test('a RECT needs w and h', () => {
  assertRefused({ w: -1, h: 1, hitShape: RECT }, RangeError, 'w', 'never negative');
  assertThrows(() => findPairs([{ x: 0, y: 0, w: 1, hitShape: RECT }]), TypeError, 'bodies[0] needs h');
  assertThrows(
    () => findPairs([{ x: 0, y: 0, width: 1, hitShape: RECT }]),
    TypeError,
    'bodies[0] needs w',
    'not read width',
  );
  assertThrows(() => findPairs({ x: [0], y: [0], width: 1, hitShape: RECT }), TypeError, 'no w', 'width');
  assertThrows(() => findPairs({ x: [0, 0], y: [0, 0], hitShape: [RAMP, CIRCLE] }), TypeError, 'no r', 'hitShape[1]');
});

test('every corner lies within the coordinate limit', () => {
  const rect = { x: LIMIT - 5, w: 10, h: 10, hitShape: RECT };
  for (const body of [
    { ...rect, w: 10.01 },
    { ...rect, rotation: 0.1 },
    { x: LIMIT - 39, hitShape: RAMP },
  ])
    assertRefused(body, RangeError, 'corner past ±2097152', 'resolution');

  const whole = { x: Int32Array.of(0, LIMIT), y: Int32Array.of(0, 0), w: Int32Array.of(2, 2), h: Int32Array.of(2, 2) };
  assertThrows(() => findPairs({ ...whole, hitShape: RECT }), RangeError, 'hitShape[1]', 'corner');

  const across = { x: -LIMIT, y: 0, hitShape: { points: [0, -LIMIT, 2 * LIMIT, LIMIT], r: LIMIT } };
  assert.deepEqual([...findPairs([{ ...rect, y: LIMIT - 5 }, across])], [0, 1]);
});

test('shapeOf takes a row number', () => {
  const space = new Space();
  for (const row of [-1, 0.5, NaN]) assertThrows(() => space.shapeOf(row), RangeError, 'row');
  assertThrows(() => space.shapeOf('0'), TypeError, 'row');
});

test('the fixed grid takes neither shape', () => {
  for (const hitShape of [RECT, RAMP])
    assertThrows(() => buildGrid(gridOf(64, 8), [{ x: 0, y: 0, w: 4, h: 4, hitShape }]), TypeError, 'findPairs');
});

test('an outline with radius in place of r is refused, and does not pass for a sharp one', () => {
  assertRefused({ hitShape: { ...RAMP, radius: 4 } }, TypeError, 'needs r', 'does not read radius');
  assert.equal(new Space().set(0, { x: 0, y: 0, hitShape: { ...RAMP, r: 2, radius: 50 } }).shapeOf(0).r, 2);
});
