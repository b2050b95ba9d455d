// Turned rectangles and outlines in every call, against the brute force.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BOX, CIRCLE, findPairs } from 'gridhit';
import { gapBetween } from '../oracle/convex.js';
import * as oracle from '../oracle/index.js';
import { withEveryShape } from '../scenes/shape-arbitraries.js';
import { assertCasts } from './cast-checks.js';
import { assertClose, assertPairs, toTuples, withSpace } from './support.js';

const asTable = (bodies) => {
  const column = (read) => Float64Array.from(bodies, (body) => read(body) ?? NaN);
  return {
    ...Object.fromEntries(['x', 'y', 'r', 'w', 'h'].map((name) => [name, column((body) => body[name])])),
    rotation: column(({ rotation }) => rotation ?? 0),
    hitShape: bodies.map(({ hitShape, r }) => hitShape ?? (r == null ? BOX : CIRCLE)),
    hitLayer: bodies.map(({ hitLayer }) => hitLayer ?? 1),
    hitMask: bodies.map(({ hitMask }) => hitMask ?? -1),
  };
};

test('shapeOf is the hull of the rounded points, from the least x and then y', (t) =>
  withEveryShape(
    t,
    ({ bodies }) => ({ bodies }),
    ({ bodies, resolution }) => {
      const expected = bodies.map(() => null);
      for (const body of oracle.toBodies(bodies, resolution)) {
        const points = oracle.cornersOf(body).flat();
        expected[body.row] = { points: points.map((at) => Number(at) / resolution), r: Number(body.r) / resolution };
      }
      for (const set of [bodies, asTable(bodies)])
        withSpace(set, { resolution }, (space) =>
          assert.deepEqual(
            bodies.map((_, row) => space.shapeOf(row)),
            expected,
          ),
        );
    },
  ));

test('a turned shape is held within a step of its true place', (t) =>
  withEveryShape(
    t,
    ({ rect, outline }) => ({ rect, outline }),
    ({ rect, outline, resolution }) => {
      for (const shape of [rect, outline]) {
        const corners = oracle.cornersOf(oracle.toShape(shape, resolution));
        const truth = oracle.truePoints(shape).map((point) => point.map((at) => at * resolution));
        for (const [x, y] of corners)
          assert.ok(truth.some((point) => Math.hypot(point[0] - Number(x), point[1] - Number(y)) < 0.72));

        const fine = { r: 0n, corners: corners.map((corner) => corner.map((at) => at * 1000n)) };
        for (const point of truth) {
          const probe = { r: 0n, corners: [point.map((at) => BigInt(Math.round(at * 1000)))] };
          assert.ok(oracle.distanceBetween(fine, probe) < 720);
        }
      }
    },
    { runs: 200 },
  ));

test('pairs match the brute force, in one set and between two', (t) =>
  withEveryShape(
    t,
    ({ bodies }) => ({ bodies, against: bodies }),
    ({ bodies, against, resolution }) => {
      const expected = oracle.expectedPairs(bodies, { resolution });
      assertPairs(findPairs(bodies, { resolution }), expected);
      assertPairs(findPairs(asTable(bodies), { resolution, method: 'brute' }), expected);
      assertPairs(findPairs(bodies, { resolution, against }), oracle.expectedPairs(bodies, { resolution, against }));
    },
  ));

test('a contact is the shortest way out, with ties settled by the rule', (t) =>
  withEveryShape(
    t,
    ({ bodies }) => ({ bodies }),
    ({ bodies, resolution }) =>
      withSpace(bodies, { resolution }, (space) => {
        const pairs = [...space.pairs(), ...space.pairs().reverse()];
        const contacts = space.contacts(pairs);
        toTuples(pairs).forEach(([i, j], k) => {
          const [a, b] = [i, j].map((row) => oracle.toShape(bodies[row], resolution));
          const isGiven = ({ nx, ny }) => Math.hypot(contacts[3 * k] - nx, contacts[3 * k + 1] - ny) < 1e-14;
          const right = oracle.rightExits(a, b);
          const { nx, ny, depth } = a.corners || b.corners ? (right.find(isGiven) ?? right[0]) : oracle.contact(a, b);
          assertClose(contacts[3 * k + 2] * resolution, depth, depth === 0 ? 0 : 1e-6, `depth of ${i}, ${j}`);
          assertClose(contacts[3 * k], nx, 1e-14, `nx of ${i}, ${j}`);
          assertClose(contacts[3 * k + 1], ny, 1e-14, `ny of ${i}, ${j}`);
        });
      }),
    { runs: 40 },
  ));

test('query matches the brute force', (t) =>
  withEveryShape(
    t,
    ({ bodies, shape, filter }) => ({ bodies, shape, filter }),
    ({ bodies, shape, filter, resolution }) =>
      assert.deepEqual(
        withSpace(bodies, { resolution }, (space) => space.query(shape, filter)),
        oracle.expectedQuery(oracle.toBodies(bodies, resolution), shape, { ...filter, resolution }),
      ),
  ));

test('nearest lists exactly the bodies within maxDistance, by distance, then centre, then row', (t) =>
  withEveryShape(
    t,
    ({ bodies, point, size }) => ({ bodies, point, maxDistance: size }),
    ({ bodies, point, maxDistance, resolution }) => {
      const all = oracle.toBodies(bodies, resolution);
      const [probe, reach] = [point, { ...point, r: maxDistance }].map((shape) => oracle.toShape(shape, resolution));
      const [ranked, within, firstTwo] = withSpace(bodies, { resolution }, (space) =>
        [{ k: Infinity }, { k: Infinity, maxDistance }, { k: 2 }].map((options) => space.nearest(point, options)),
      );

      const bodyIn = (row) => all.find((body) => body.row === row);
      const isWithin = (row) => oracle.touches(bodyIn(row), reach);
      assert.equal(new Set(ranked).size, all.length);
      assert.deepEqual(within, ranked.filter(isWithin));
      assert.deepEqual(firstTwo, ranked.slice(0, 2));

      const toCentre = ({ x0, y0, x1, y1 }) => (x0 + x1 - 2n * probe.x0) ** 2n + (y0 + y1 - 2n * probe.y0) ** 2n;
      const tiesExactly = (a, b) => {
        if (oracle.touches(a, probe) && oracle.touches(b, probe)) return true;
        const [[top, bottom], [otherTop, otherBottom]] = [a, b].map((body) => gapBetween(body, probe).squared);
        return a.r === b.r && top * otherBottom === otherTop * bottom && top < 2n ** 53n && otherTop < 2n ** 53n;
      };
      ranked.slice(1).forEach((row, k) => {
        const [a, b] = [bodyIn(ranked[k]), bodyIn(row)];
        assert.ok(oracle.distanceBetween(a, probe) <= oracle.distanceBetween(b, probe) + oracle.NEAR_TIE);
        if (tiesExactly(a, b)) assert.ok(toCentre(a) < toCentre(b) || (toCentre(a) === toCentre(b) && a.row < b.row));
      });
    },
  ));

test('cast and castAll match the brute force', (t) =>
  withEveryShape(
    t,
    ({ bodies, shape, move, filter }) => ({ bodies, shape, move, filter }),
    ({ bodies, shape, move, filter, resolution }) =>
      withSpace(bodies, { resolution }, (space) =>
        assertCasts(space, oracle.toBodies(bodies, resolution), shape, move, filter, resolution),
      ),
    { runs: 120 },
  ));
