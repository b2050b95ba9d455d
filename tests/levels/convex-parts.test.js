import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findPairs, Space } from 'gridhit';
import { convexParts } from 'gridhit/levels';
import { between, forSeeds, pick } from '../scenes/seeds.js';
import { areaOf, distanceToSide, encloses, pairsOf, sidesOf, turn } from './plane.js';

const circleOf = (count, radius = () => 100) =>
  Array.from({ length: count }, (_, at) => {
    const [angle, length] = [(2 * Math.PI * at) / count, radius(at)];
    return [length * Math.cos(angle), length * Math.sin(angle)];
  });

/** Checks every promise of `convexParts`, and returns the parts as rings. */
function checkedParts(ring) {
  const parts = convexParts(ring.flat()).map(({ points }) => pairsOf(points));
  const own = new Set(ring.map(String));
  const corners = parts.flat();

  for (const part of parts) {
    assert.ok(part.length <= 64 && areaOf(part) > 1e-6, `${part} has area, and few enough points`);
    for (const corner of part) assert.ok(own.has(String(corner)), `${corner} is one of the points`);
    for (const [a, b] of sidesOf(part)) {
      for (const corner of part) assert.ok(turn(a, b, corner) > -1e-6, `${part} is convex`);
      const onSide = corners.filter((corner) => distanceToSide([a, b], corner) < 1e-9).map(String);
      assert.deepEqual(new Set(onSide), new Set([a, b].map(String)), 'parts meet corner to corner');
    }
  }

  const [xs, ys] = [ring.map(([x]) => x), ring.map(([, y]) => y)];
  const across = (values, share) => Math.min(...values) + share * (Math.max(...values) - Math.min(...values));
  for (let k = 1; k <= 300; k++) {
    const point = [across(xs, (k * Math.SQRT2) % 1), across(ys, (k * Math.PI) % 1)];
    assert.equal(parts.filter((part) => encloses(part, point)).length, Number(encloses(ring, point)), `at ${point}`);
  }
  return parts;
}

const totalArea = (parts) => parts.reduce((sum, part) => sum + areaOf(part), 0);

const POLYGONS = {
  'an L': { points: [0, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2], area: 3 },
  'repeated points': { points: [0, 0, 0, 0, 4, 0, 4, 4, 4, 4, 0, 4, 0, 0], area: 16, parts: 1 },
  'points on its edges': { points: [0, 0, 1, 0, 2, 0, 2, 1, 2, 2, 1, 1], area: 2, parts: 1 },
  'a spike outward': { points: [0, 0, 4, 0, 4, 2, 9, 2, 4, 2, 4, 4, 0, 4], area: 16, parts: 1 },
  'a spike inward': { points: [0, 0, 4, 0, 4, 2, 2, 2, 4, 2, 4, 4, 0, 4], area: 16 },
  'a keyhole': { points: [0, 0, 6, 0, 6, 6, 0, 6, 0, 0, 2, 2, 2, 4, 4, 4, 4, 2, 2, 2], area: 32 },
  'two lobes on one point': { points: [0, 0, 2, 2, 4, 0, 4, 4, 2, 2, 0, 4], area: 8, parts: 2 },
  'a corner that touches an edge': { points: [0, 0, 8, 0, 8, 4, 4, 0, 0, 4], area: 16, parts: 2 },
  'two rooms on a line': { points: [0, 0, 9, 0, 9, 2, 7, 2, 7, 0, 2, 0, 2, 2, 0, 2], area: 8, parts: 2 },
};

for (const [name, { points, area, parts }] of Object.entries(POLYGONS)) {
  test(`a polygon with ${name} splits from any start, in either winding`, () => {
    const ring = pairsOf(points);
    for (let start = 0; start < ring.length; start++) {
      const turned = [...ring.slice(start), ...ring.slice(0, start)];
      for (const found of [turned, turned.toReversed()].map(checkedParts)) {
        assert.equal(totalArea(found), area);
        if (parts) assert.equal(found.length, parts);
      }
    }
  });

  test(`a polygon with ${name} splits when rounding has moved its points`, () => {
    forSeeds(40, (int) => {
      const angle = pick(int, [0, Math.PI / 2, Math.PI, between(int, 0, 7)]);
      const [cos, sin] = [10.1 * Math.cos(angle), 10.1 * Math.sin(angle)];
      const found = checkedParts(pairsOf(points).map(([x, y]) => [0.3 + cos * x - sin * y, sin * x + cos * y]));
      assert.ok(Math.abs(totalArea(found) - area * 10.1 ** 2) < 1e-6);
      if (parts) assert.equal(found.length, parts);
    });
  });
}

test('a convex polygon stays whole up to 64 points', () => {
  for (const count of [3, 4, 17, 64])
    assert.deepEqual(
      checkedParts(circleOf(count)).map((part) => part.length),
      [count],
    );
  for (const count of [65, 300]) assert.ok(checkedParts(circleOf(count)).length > 1);
});

test('random stars split into bodies that abut', () => {
  forSeeds(60, (int) => {
    const parts = checkedParts(circleOf(int(3, 60), () => between(int, 5, 100)));
    const bodies = parts.map((part) => ({ x: 0.3, y: 0.7, hitShape: { points: part.flat() } }));
    assert.equal(findPairs(bodies).length, 0);
  });
});

test('random paths on a small grid either split or have edges that cross', () => {
  const cross = ([a, b], [c, d]) => turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
  const outcomes = { split: 0, crossed: 0 };

  forSeeds(1500, (int) => {
    const ring = Array.from({ length: int(3, 9) }, () => [int(0, 3), int(0, 3)]);
    const sides = sidesOf(ring);
    const meetAtAPoint = (a, b) => ring.some((point) => turn(...a, point) === 0 && turn(...b, point) === 0);

    if (sides.some((a) => sides.some((b) => cross(a, b) && !meetAtAPoint(a, b)))) {
      outcomes.crossed++;
      const namesACrossing = ({ message }) => {
        const [first, second] = Array.from(message.matchAll(/edge from point (\d+)/g), ([, at]) => sides[at]);
        return cross(first, second);
      };
      assert.throws(() => convexParts(ring.flat()), namesACrossing);
    } else if (Array.from({ length: 900 }).some((_, k) => encloses(ring, [(k % 30) / 10 + 0.013, k / 300 + 1e-4]))) {
      outcomes.split++;
      checkedParts(ring);
    } else {
      assert.throws(() => convexParts(ring.flat()), /no area/);
    }
  });
  assert.ok(outcomes.split > 300 && outcomes.crossed > 300);
});

/** The parts must fill the ring, and each must load at every resolution that holds it. */
function assertLoads(ring) {
  const parts = convexParts(ring);
  const area = totalArea(parts.map(({ points }) => pairsOf(points)));
  assert.ok(Math.abs(area / Math.abs(areaOf(ring)) - 1) < 1e-6, `the parts cover ${area} of ${areaOf(ring)}`);

  for (const resolution of [1, 256, 4096, 65536]) {
    const fitting = parts.filter(({ points }) => points.every((value) => Math.abs(value) * resolution < 2 ** 29));
    const space = new Space({ resolution });
    assert.doesNotThrow(() => space.load(fitting.map((hitShape) => ({ x: 0, y: 0, hitShape }))));
    space.dispose();
  }
}

const terrainOf = (count, step, floor, heightAt) => [
  ...Array.from({ length: count + 1 }, (_, at) => [at * step, heightAt(at * step)]),
  [count * step, floor],
  [0, floor],
];

test('a gentle hill loads at every resolution', () => {
  assertLoads(terrainOf(1000, 4, 600, (x) => 300 + 20 * Math.sin(x / 500)));
});

test('smooth terrains load at every resolution, turned, moved or stored as floats', () => {
  forSeeds(60, (int) => {
    const [step, height, wavelength] = [pick(int, [0.01, 1, 4, 16]), between(int, 0.01, 8), between(int, 20, 2000)];
    const terrain = terrainOf(int(50, 500), step, 100 * step, (x) => height * step * Math.sin(x / step / wavelength));

    const [angle, shift] = [pick(int, [0, between(int, 0, 7)]), pick(int, [0, 100 * step])];
    const [cos, sin, store] = [Math.cos(angle), Math.sin(angle), pick(int, [Number, Math.fround])];
    assertLoads(terrain.map(([x, y]) => [shift + cos * x - sin * y, sin * x + cos * y].map((value) => store(value))));
  });
});

test('a lens whose corners all look straight, but for two, is kept', () => {
  const arc = Array.from({ length: 61 }, (_, at) => [100 * at, (at * (at - 60)) / 1e5]);
  assert.deepEqual(
    convexParts(arc).map(({ points }) => points.length / 2),
    [61],
  );
});

test('a coast of 20,000 points splits', () => {
  const coast = Array.from({ length: 20_000 }, (_, at) => [at, 10 + ((at * 7919) % 31)]);
  const ring = [[19_999, 0], [0, 0], ...coast];
  assert.equal(totalArea(convexParts(ring.flat()).map(({ points }) => pairsOf(points))), -areaOf(ring));
});

test('points come in any form, and are not changed', () => {
  const flat = Object.freeze(POLYGONS['an L'].points);
  const parts = convexParts(flat);
  assert.deepEqual(convexParts(pairsOf(flat).map(([x, y]) => Object.freeze({ x, y }))), parts);
  assert.deepEqual(convexParts(Float32Array.from(flat)), parts);
  assert.deepEqual(convexParts(pairsOf(flat).map(Object.freeze)), parts);
  assert.deepEqual(convexParts(pairsOf(Float32Array.from(flat))), parts);
});

test('errors name the points', () => {
  const refuses = (points, name, message) => assert.throws(() => convexParts(points), { name, message });
  refuses(
    [0, 0, 4, 4, 4, 0, 0, 4],
    'RangeError',
    /^the edge from point 0 \(0, 0\) to point 1 \(4, 4\) crosses the edge from point 2 \(4, 0\) to point 3 \(0, 4\)/,
  );
  refuses([0, 0, 1, 1, 2, 2], 'RangeError', /\[\(0, 0\), \(1, 1\), \(2, 2\)\] enclose no area/);
  refuses([0.1, 0.3, 0.2, 0.6, 0.7, 2.1], 'RangeError', /no area/);
  refuses([], 'RangeError', /no area/);
  refuses([0, 0, 1, NaN, 2, 0], 'RangeError', /points\[3\] is NaN/);
  refuses([0, 0, 1], 'TypeError', /3 numbers/);
  refuses([{ x: 0, y: 0 }, { x: 1 }], 'TypeError', /points\[1\]\.y is undefined/);
  refuses([[0, 0], [1]], 'TypeError', /points\[1\]\[1\] is undefined/);
  refuses([{ x: 0, y: 0 }, null], 'TypeError', /points\[1\] is null/);
  refuses('0,0 1,1', 'TypeError', /points is the string/);
});
