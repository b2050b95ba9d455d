// The ways to hand over a set of bodies.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { BOX, CIRCLE, findPairs, Space } from 'gridhit';
import { checkProperty } from '../scenes/arbitraries.js';
import { expectedPairs } from '../oracle/index.js';
import { assertPairs } from './support.js';

const SIGNED = [Int8Array, Int16Array, Int32Array];
const UNSIGNED = [Uint8Array, Uint8ClampedArray, Uint16Array, Uint32Array];
const TYPES = [...SIGNED, ...UNSIGNED, Float32Array, Float64Array, Array];
const ROWS = 23;

/** A column of any type. A typed one is a view that starts part of the way into its buffer. */
const column = (value) =>
  fc
    .tuple(fc.constantFrom(...TYPES), fc.array(value, { minLength: ROWS, maxLength: ROWS }))
    .map(([Type, values]) => (Type === Array ? values : Type.from([99, ...values]).subarray(1)));
const columnOrNumber = (value) => fc.oneof(column(value), column(value), value);
const quarters = (max) => fc.nat(4 * max).map((n) => n / 4);
const size = columnOrNumber(quarters(8));
const bits = fc.option(columnOrNumber(fc.nat(7)), { freq: 2 });

const anyTable = fc
  .tuple(
    fc.record({ x: column(quarters(30)), y: column(quarters(30)), hitLayer: bits, hitMask: bits }),
    fc.oneof(
      fc.record({ r: size }),
      fc.record({ w: size, h: size }),
      fc.record({ r: size, w: size, h: size, hitShape: columnOrNumber(fc.nat(1)) }),
    ),
    fc.oneof(
      fc.constant({}),
      fc.record({ count: fc.nat(ROWS) }),
      fc
        .tuple(fc.constantFrom(...TYPES), fc.shuffledSubarray([...Array(ROWS).keys()]))
        .map(([Type, rows]) => ({ rows: Type.from(rows) })),
    ),
  )
  .map((parts) => Object.assign({}, ...parts));

test('any mix of column types, single numbers, count and rows gives the pairs of the brute force', () => {
  const inputs = fc.tuple(anyTable, fc.option(anyTable, { freq: 2 }), fc.constantFrom(1, 2, 256, 65536 / 8));
  checkProperty(
    inputs,
    ([table, against, resolution]) => {
      const before = structuredClone([table, against]);
      assertPairs(findPairs(table, { against, resolution }), expectedPairs(table, { against, resolution }));
      assert.deepEqual([table, against], before, 'the inputs changed');
    },
    900,
  );
});

test('integer columns keep their sign and their whole width', () => {
  const extremes = [
    [Int8Array, -128],
    [Uint8Array, 255],
    [Uint8ClampedArray, 255],
    [Int16Array, -32768],
    [Uint16Array, 65535],
    [Int32Array, -(2 ** 29)],
    [Uint32Array, 2 ** 29],
  ];
  for (const [Type, value] of extremes) {
    const table = { x: Type.of(0, value), y: Type.of(value, 0), r: 0 };
    assertPairs(findPairs(table, { against: [{ x: value, y: 0, r: 0 }], resolution: 1 }), [1, 0], Type.name);
  }
});

test('layer bits survive every column type that can hold them', () => {
  const circles = { x: [0, 0, 0], y: [0, 0, 0], r: 1 };
  for (const Type of [Int32Array, Uint32Array, Float32Array, Float64Array, Array]) {
    const [hitLayer, hitMask] = [Type.of(2 ** 31, 1 << 31, 1), Type.of(1 << 31, -1, -1)];
    assertPairs(findPairs({ ...circles, hitLayer, hitMask }), [0, 1, 1, 2], Type.name);
  }
  assertPairs(findPairs({ ...circles, hitLayer: 1 << 20, hitMask: Int8Array.of(-1, 127, ~4) }), [0, 2]);
});

test('hitShape chooses between r and w, h, in tables and objects', () => {
  assert.deepEqual([CIRCLE, BOX], [0, 1]);
  const against = [{ x: -1, y: 0, r: 0 }];
  const both = { x: 0, y: 0, r: 2, w: 2, h: 2 };
  const hitShape = [BOX, CIRCLE];
  const objects = hitShape.map((kind) => ({ ...both, hitShape: kind }));
  assertPairs(findPairs(objects, { against }), [1, 0]);
  assertPairs(findPairs({ ...both, x: [0, 0], y: [0, 0], hitShape }, { against }), [1, 0]);
});

test("a row's unused sizes are not read", () => {
  for (const junk of [NaN, -1, Infinity, 1e30, undefined, null, 'wide']) {
    const table = { x: [0, 1], y: [0, 0], r: [1, junk], w: [junk, 2], h: [junk, 2], hitShape: [CIRCLE, BOX] };
    assertPairs(findPairs(table), [0, 1]);
    assertPairs(
      findPairs([{ x: 0, y: 0, r: 1, w: junk, h: junk, hitShape: CIRCLE }], { against: table }),
      [0, 0, 0, 1],
    );
  }
});

test('a row with hitLayer 0 is off, and its other values are not read', () => {
  for (const junk of [NaN, -Infinity, 1e30, 0.5, undefined, 'gone']) {
    const withJunk = (value) => [value, junk, value];
    const [x, y, r, w, h, hitShape, hitMask] = [0, 0, 1, 1, 1, CIRCLE, 1].map(withJunk);
    assertPairs(findPairs({ x, y, r, w, h, hitShape, hitMask, hitLayer: [1, 0, 1] }), [0, 2]);
    const on = { x: 0, y: 0, r: 1 };
    assertPairs(findPairs([on, { x: junk, r: junk, hitMask: junk, hitLayer: 0 }, { hitLayer: 0 }, on]), [0, 3]);
  }
  assertPairs(findPairs({ x: [NaN, 0], y: [0, 0], r: 1, hitLayer: 0 }), []);
});

test('rows left out by count or rows are not read', () => {
  for (const x of [[0, 0, 'spare', undefined], Float32Array.of(0, 0, NaN, Infinity)]) {
    assertPairs(findPairs({ x, y: [0, 0, NaN, 0], r: [1, 1, -1, 1], rows: [1, 0] }), [0, 1]);
    assertPairs(findPairs({ x, y: [0, 0], r: Int8Array.of(1, 1, -1), count: 2 }), [0, 1]);
  }
});

test('a column may be longer than x', () => {
  assertPairs(findPairs({ x: [0, 1], y: [0, 0, NaN], r: Float64Array.of(1, 1, -1, 5) }), [0, 1]);
});

test('null and undefined mean absent, for fields and options', () => {
  for (const absent of [null, undefined]) {
    const rest = { w: absent, h: absent, hitShape: absent, hitLayer: absent, hitMask: absent };
    const table = { x: [0, 1], y: [0, 0], r: 1, ...rest, count: absent, rows: absent };
    const objects = [
      { x: 0, y: 0, r: 1, ...rest },
      { x: 0, y: 0, ...rest, r: absent, w: 1, h: 1 },
    ];
    const spaceOptions = { resolution: absent, maxPairs: absent };
    const options = { against: absent, sorted: absent, method: absent, reuse: absent };
    assertPairs(findPairs(table, { ...spaceOptions, ...options }), [0, 1]);
    assertPairs(findPairs(objects, absent), [0, 1]);
    assertPairs(new Space(spaceOptions).load(objects).pairs(options), [0, 1]);
    assertPairs(new Space(absent).load(table).pairs(absent), [0, 1]);
  }
});

test("a game's own fields are left alone, even those named layer, mask, width and radius", () => {
  const own = { layer: 0, mask: 0, width: 900, height: 900, radius: 900, shape: 'star', id: 'hero' };
  const sprites = [0, 1, 50].map((x) => Object.freeze({ x, y: 0, r: 1, ...own }));
  assertPairs(findPairs(Object.freeze(sprites)), [0, 1]);
  assertPairs(findPairs(Object.freeze({ x: [0, 1, 50], y: [0, 0, 0], r: 1, ...own })), [0, 1]);
});

test('a body with r and a lone w is a circle, since every Phaser object has a w', () => {
  const sprites = [0, 2].map((x) => ({ x, y: 0, w: 0, r: 1 }));
  assertPairs(findPairs(sprites), [0, 1]);
  assert.deepEqual(new Space().load(sprites).query(sprites[0]), [0, 1]);
});

test('fields may be getters on a class', () => {
  class Sprite {
    y = 0;
    r = 1;
    constructor(left) {
      this.left = left;
    }
    get x() {
      return this.left + this.r;
    }
  }
  assertPairs(findPairs([0, 50, 2, 51].map((left) => new Sprite(left))), [0, 2, 1, 3]);
});

test('a space keeps a copy, so changing the inputs afterwards changes nothing', () => {
  const table = { x: Int32Array.of(0, 1, 50), y: [0, 0, 0], r: 1, rows: [0, 1, 2] };
  const objects = [0, 1, 50].map((x) => ({ x, y: 0, r: 1 }));
  const spaces = [new Space().load(table), new Space().load(objects)];
  table.x[1] = objects[1].x = 50;
  table.rows.length = 0;
  for (const space of spaces) assertPairs(space.pairs(), [0, 1]);
});

test("space.count is count if that was given, else the table's length", () => {
  const table = { x: [0, 1, 2, 3], y: [0, 0, 0, 0], r: 1 };
  const space = new Space();
  assert.equal(space.count, 0);
  assert.equal(space.load(table), space);
  assert.equal(space.count, 4);
  assert.equal(space.load({ ...table, count: 3 }).count, 3);
  assert.equal(space.load({ ...table, rows: [2] }).count, 4);
  assert.equal(space.load({ ...table, hitLayer: 0 }).count, 4);
  assert.equal(space.load([{ x: 0, y: 0, r: 1 }]).count, 1);
});
