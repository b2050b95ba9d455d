// Assertions and conversions that several suites share.
import assert from 'node:assert/strict';
import { BOX, CIRCLE, Space } from 'gridhit';
import { canTurn, contact, isInside, toShape, truePoints } from '../oracle/index.js';

/** Compares a result with a flat list of pairs. A failure shows the first difference, not two long lists. */
export function assertPairs(actual, expected, label = 'pairs') {
  assert.ok(actual instanceof Uint32Array, `${label} is not a Uint32Array`);
  for (let at = 0; at < Math.max(actual.length, expected.length); at += 2) {
    if (actual[at] === expected[at] && actual[at + 1] === expected[at + 1]) continue;
    const describe = (list) => `(${list[at]}, ${list[at + 1]}) of ${list.length / 2}`;
    assert.fail(`${label}: pair ${at / 2} is ${describe(actual)}, expected ${describe(expected)}`);
  }
}

export function assertClose(actual, expected, tolerance, label) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${label} is ${actual}, expected ${expected}`);
  assert.ok(!Object.is(actual, -0), `${label} is -0`);
}

/** A shape is inside no body, unless rounding has made it larger than it is. Then it may be, by as much as it gained. */
export function assertOutside(shape, solids, resolution, label = '', placed = toShape(shape, resolution)) {
  const points = canTurn(shape) ? truePoints(shape) : [[0, 0], placed.isBox ? [shape.w, shape.h] : [0, 0]];
  const r = placed.isBox ? 0 : (shape.hitShape?.r ?? shape.r ?? 0);
  const gains = [placed.x1 - placed.x0, placed.y1 - placed.y0].map((side, axis) => {
    const along = points.map((point) => point[axis]);
    return Math.ceil(
      Number(side + 2n * placed.r) - (Math.max(...along) - Math.min(...along) + 2 * r) * resolution - 1e-6,
    );
  });

  for (const body of solids.filter((solid) => isInside(placed, solid)))
    assert.ok(contact(body, placed).depth <= Math.max(...gains) + 1e-9, `${label} it ends inside row ${body.row}`);
}

/** The call must throw exactly this class, with a message that holds each part: a string or a pattern. */
export function assertThrows(call, errorClass, ...parts) {
  assert.throws(call, (error) => {
    assert.equal(error.constructor, errorClass, `expected a ${errorClass.name}, got ${error}`);
    for (const part of parts) {
      const isThere = typeof part === 'string' ? error.message.includes(part) : part.test(error.message);
      assert.ok(isThere, `"${error.message}" does not mention ${part}`);
    }
    return true;
  });
}

/** [i0, j0, i1, j1] as [[i0, j0], [i1, j1]]. */
export const toTuples = (pairs) => Array.from({ length: pairs.length / 2 }, (_, k) => [pairs[2 * k], pairs[2 * k + 1]]);

export const sortTuples = (tuples) => tuples.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);

export const sortPairs = (pairs) => Uint32Array.from(sortTuples(toTuples(pairs)).flat());

/** Objects as a table with only the columns that they need. Sizes that a row does not use are NaN. */
export function toTable(bodies, Column = Float64Array) {
  const table = { x: Column.from(bodies, ({ x }) => x), y: Column.from(bodies, ({ y }) => y) };
  const absent = { r: NaN, w: NaN, h: NaN, hitLayer: 1, hitMask: -1 };
  for (const [name, fallback] of Object.entries(absent)) {
    const Type = name.startsWith('hit') ? Array : Column;
    if (bodies.some((body) => body[name] != null)) table[name] = Type.from(bodies, (body) => body[name] ?? fallback);
  }
  if (table.r && table.w) table.hitShape = Uint8Array.from(bodies, ({ r }) => (r == null ? BOX : CIRCLE));
  return bodies.length > 0 ? table : { ...table, r: 0 };
}

/** Lends `use` a loaded space, since a test that never yields gives the garbage collector no turn to free it. */
export function withSpace(bodies, options, use) {
  const space = new Space(options).load(bodies);
  try {
    return use(space);
  } finally {
    space.dispose();
  }
}

/** `count` circles on one point. */
export const pile = (count) => ({ x: new Int32Array(count), y: new Int32Array(count), r: 1 });
