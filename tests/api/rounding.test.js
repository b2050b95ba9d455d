import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { findPairs } from 'gridhit';
import { checkProperty, LIMIT } from '../scenes/arbitraries.js';
import { expectedPairs } from '../oracle/index.js';
import { between, forSeeds, pick } from '../scenes/seeds.js';
import { assertPairs, toTable } from './support.js';

const EVERY_RESOLUTION = Array.from({ length: 17 }, (_, power) => 2 ** power);

/** A point pairs only with a point on the same step, which shows where each value landed. */
function assertRoundsTo(values, steps, resolution) {
  const marks = steps.map((step, row) => ({ x: step / resolution, y: row / resolution, r: 0 }));
  const table = { x: values, y: marks.map(({ y }) => y), r: 0 };
  const objects = marks.map((mark, row) => ({ ...mark, x: values[row] }));
  const each = steps.flatMap((_, row) => [row, row]);
  assertPairs(findPairs(table, { against: marks, resolution }), each, 'columns');
  assertPairs(findPairs(objects, { against: marks, resolution }), each, 'objects');
}

test('halves go up, on both sides of zero, at every resolution', () => {
  const halves = [0.5, 1.5, 2.5, -0.5, -1.5, -2.5, 1000.5, -1000.5, -0];
  const steps = [1, 2, 3, 0, -1, -2, 1001, -1000, 0];
  for (const resolution of EVERY_RESOLUTION) {
    const values = halves.map((half) => half / resolution);
    for (const Type of [Array, Float32Array, Float64Array]) assertRoundsTo(Type.from(values), steps, resolution);
  }
});

test('values that adding a half would round wrongly land where Math.round puts them', () => {
  assertRoundsTo([0.5 - 2 ** -54, -0.5 - 2 ** -53, Number.MIN_VALUE, -Number.MIN_VALUE], [0, -1, 0, 0], 1);
  const floats = Float32Array.of(0.5 - 2 ** -25, 2 ** 23 + 1, -(2 ** 23) - 1, 2 ** 24 - 1, 2 ** 22 + 0.5);
  assertRoundsTo(floats, [0, 2 ** 23 + 1, -(2 ** 23) - 1, 2 ** 24 - 1, 2 ** 22 + 1], 1);
});

test('the limit applies after rounding', () => {
  assertRoundsTo([LIMIT + 0.49, -LIMIT - 0.5], [LIMIT, -LIMIT], 1);
  assertRoundsTo([2_097_152, -2_097_152], [LIMIT, -LIMIT], 256);
});

test('any value lands where Math.round puts it', () => {
  const range = { min: -LIMIT, max: LIMIT, noNaN: true };
  const half = fc.integer({ min: -LIMIT, max: LIMIT }).map((n) => n / 2);
  const inputs = fc.tuple(
    fc.array(fc.oneof(fc.double(range), fc.float(range), half), { maxLength: 19, size: 'max' }),
    fc.constantFrom(Array, Float32Array, Float64Array),
    fc.constantFrom(...EVERY_RESOLUTION),
  );
  checkProperty(
    inputs,
    ([numbers, Type, resolution]) => {
      const values = Type.from(numbers, (steps) => steps / resolution);
      const steps = Array.from(values, (value) => Math.round(value * resolution));
      assertRoundsTo(values, steps, resolution);
    },
    400,
  );
});

test('the default resolution is 256', () => {
  const points = (x) => ({ x: [0, x], y: [0, 0], r: 0 });
  assertPairs(findPairs(points(0.49 / 256)), [0, 1]);
  assertPairs(findPairs(points(0.5 / 256)), []);
});

test('a radius is rounded on its own', () => {
  assertPairs(findPairs({ x: [0, 2], y: [0, 0], r: 0.5 }, { resolution: 1 }), [0, 1]);
  assertPairs(findPairs({ x: [0, 2.6], y: [0, 0], r: 1.4 }, { resolution: 1 }), []);
});

test("a box's far edge is rounded as x + w, not as its parts", () => {
  const against = [{ x: 1, y: 1, r: 0 }];
  assertPairs(findPairs([{ x: 0.4, y: 0.4, w: 0.4, h: 0.4 }], { against, resolution: 1 }), [0, 0]);
  assertPairs(findPairs([{ x: -0.4, y: -0.4, w: 0.6, h: 0.6 }], { against, resolution: 1 }), []);
});

test('boxes of any fractional size that abut neither overlap nor leave a gap', () => {
  forSeeds(60, (int) => {
    const resolution = pick(int, [1, 16, 256]);
    const boxes = [];
    for (let x = between(int, -500, 500); boxes.length < 40; x += boxes.at(-1).w) {
      boxes.push({ x, y: 0, w: between(int, 1, 9), h: 4 });
    }
    assertPairs(findPairs(toTable(boxes), { resolution }), []);
    const seams = boxes.slice(1).map(({ x }) => ({ x, y: 2, r: 0 }));
    assert.equal(findPairs(seams, { against: boxes, resolution }).length / 2, 2 * seams.length);
  });
});

test('Float32 columns are added and rounded as doubles', () => {
  // As a float, 2^24 + 1 would fall back to 2^24 and miss the point.
  const box = { x: Float32Array.of(2 ** 24), y: Float32Array.of(0), w: Float32Array.of(1), h: Float32Array.of(1) };
  assertPairs(findPairs(box, { against: [{ x: 2 ** 24 + 1, y: 0, r: 0 }], resolution: 1 }), [0, 0]);
  forSeeds(60, (int) => {
    const resolution = pick(int, [1, 256, 4096]);
    const origin = pick(int, [0, 2 ** 20, -(2 ** 22), 2 ** 23, 2 ** 25]);
    const [at, size] = [() => (origin + between(int, 0, 40)) / resolution, () => between(int, 0, 6) / resolution];
    const hasCircles = int(0, 1);
    const body = () => ({ x: at(), y: at(), ...(hasCircles && int(0, 1) ? { r: size() } : { w: size(), h: size() }) });
    const table = toTable(Array.from({ length: int(60, 90) }, body), Float32Array);
    assertPairs(findPairs(table, { resolution }), expectedPairs(table, { resolution }));
  });
});
