// Concave bodies in every exact call, against the brute force on the union of their parts.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Space, findPairs } from 'gridhit';
import * as oracle from '../oracle/index.js';
import { withEveryShape } from '../scenes/shape-arbitraries.js';
import { TIME_ERROR } from './cast-checks.js';
import { assertClose, assertPairs, toTuples, withSpace } from './support.js';
import { assertCastEach, assertNearestEach, assertSlideEach } from './table-checks.js';

/** As withEveryShape, with half of `bodies` and of `shape` concave. */
const withParts = (t, model, check, runs = 30) =>
  withEveryShape(
    t,
    (inputs) => {
      const bodies = fc.array(fc.oneof(inputs.compound, inputs.body), { maxLength: 8, size: 'max' });
      return model({ ...inputs, bodies, shape: fc.oneof(inputs.compound, inputs.shape) });
    },
    check,
    { runs },
  );

test('each part is held as it would be alone, after a load or a set', (t) =>
  withParts(
    t,
    ({ bodies }) => ({ bodies }),
    ({ bodies, resolution }) => {
      const expected = bodies.map((body) => {
        const alone = oracle.splitUp(body);
        const parts = withSpace(alone, { resolution }, (space) => alone.map((_, row) => space.shapeOf(row)));
        return body.hitShape?.parts ? { parts } : parts[0];
      });
      const heldIn = (space) => bodies.map((_, row) => space.shapeOf(row));
      assert.deepEqual(withSpace(bodies, { resolution }, heldIn), expected);

      withSpace(bodies.toReversed(), { resolution }, (space) => {
        bodies.forEach((body, row) => space.set(row, row % 3 ? body : null));
        bodies.forEach((body, row) => row % 3 || space.set(row, body));
        assert.deepEqual(heldIn(space), expected);
        assertPairs(space.pairs(), oracle.expectedPairs(bodies, { resolution }));
      });
    },
  ));

test('pairs and query list each body once, if any part overlaps', (t) =>
  withParts(
    t,
    ({ bodies, shape, filter }) => ({ bodies, against: bodies, shape, filter }),
    ({ bodies, against, shape, filter, resolution }) => {
      const expected = oracle.expectedPairs(bodies, { resolution });
      assertPairs(findPairs(bodies, { resolution }), expected);
      assertPairs(findPairs(bodies, { resolution, method: 'brute' }), expected);
      assertPairs(findPairs(bodies, { resolution, against }), oracle.expectedPairs(bodies, { resolution, against }));
      assert.deepEqual(
        withSpace(bodies, { resolution }, (space) => space.query(shape, filter)),
        oracle.expectedQuery(oracle.toBodies(bodies, resolution), shape, { ...filter, resolution }),
      );
    },
  ));

/** Every right contact of those parts that overlap deepest. */
function deepestContacts(a, b) {
  const all = oracle
    .pairsOfParts(a, b)
    .filter((pair) => oracle.overlaps(...pair))
    .flatMap(([p, q]) => (p.corners || q.corners ? oracle.rightExits(p, q) : oracle.contact(p, q)));
  const most = Math.max(...all.map(({ depth }) => depth));
  return all.filter(({ depth }) => depth >= most - 2 * oracle.NEAR_TIE);
}

test('a contact is the deepest among the parts, and its point lies between both bodies', (t) =>
  withParts(
    t,
    ({ bodies }) => ({ bodies }),
    ({ bodies, resolution }) =>
      withSpace(bodies, { resolution }, (space) => {
        const pairs = space.pairs();
        const [contacts, points] = [space.contacts(pairs), space.contactPoints(pairs)];
        toTuples(pairs).forEach((rows, k) => {
          const [nx, ny, depth] = contacts.subarray(3 * k);
          const shapes = rows.map((row) => oracle.toShape(bodies[row], resolution));
          const isGiven = (right) =>
            Math.hypot(right.nx - nx, right.ny - ny) < 1e-14 && Math.abs(right.depth - depth * resolution) < 1e-6;
          assert.ok(deepestContacts(...shapes).some(isGiven), `the contact of ${rows}`);

          shapes.forEach((shape, side) => {
            const reach = side ? -depth / 2 : depth / 2;
            const at = oracle.toShape({ x: points[2 * k] + nx * reach, y: points[2 * k + 1] + ny * reach }, resolution);
            assert.ok(
              oracle.partsOf(shape).some((part) => oracle.distanceBetween(part, at) < 8),
              `the point of ${rows}`,
            );
          });
        });
      }),
    20,
  ));

test('nearest goes by the nearest part', (t) =>
  withParts(
    t,
    ({ bodies, point, size }) => ({ bodies, point, maxDistance: size }),
    ({ bodies, point, maxDistance, resolution }) =>
      withSpace(bodies, { resolution }, (space) => {
        const all = oracle.toBodies(bodies, resolution);
        const [probe, reach] = [point, { ...point, r: maxDistance }].map((shape) => oracle.toShape(shape, resolution));
        const { index, distance } = assertNearestEach(space, [point], { k: bodies.length + 1 });
        const ranked = Array.from(index.subarray(0, -1));
        assert.deepEqual(ranked.toSorted(), Array.from(bodies.keys()));

        ranked.forEach((row, k) => {
          const least = Math.min(...oracle.partsOf(all[row]).map((part) => oracle.distanceBetween(part, probe)));
          assertClose(distance[k] * resolution, least, oracle.NEAR_TIE, `the distance of row ${row}`);
          assert.ok(k === 0 || (distance[k] - distance[k - 1]) * resolution > -oracle.NEAR_TIE);
        });
        assert.deepEqual(
          space.nearest(point, { k: Infinity, maxDistance }),
          ranked.filter((row) => oracle.touches(all[row], reach)),
        );
      }),
  ));

/** The pairs of parts that meet on the way. In a shape with area, a part with none must get inside too. */
function partsThatHit(shape, move, body) {
  const isRay = oracle.partsOf(shape).every(oracle.isRay);
  return oracle
    .pairsOfParts(shape, body)
    .filter(([own, other]) => (isRay ? oracle.castHits(own, move, other) : oracle.getsInside(own, move, other)));
}

test('a cast hits each body once, when its earliest part is hit', (t) =>
  withParts(
    t,
    ({ bodies, shape, move }) => ({ bodies, shape, move }),
    ({ bodies, shape, move, resolution }) =>
      withSpace(bodies, { resolution }, (space) => {
        const start = oracle.toShape(shape, resolution);
        const steps = oracle.toMove(shape, move, resolution);
        const meetings = oracle.toBodies(bodies, resolution).map((body) => partsThatHit(start, steps, body));
        const hits = space.castAll(shape, move);
        assert.deepEqual(
          hits.map(({ index }) => index).sort(),
          meetings.flatMap((pairs, row) => (pairs.length ? row : [])),
        );
        assert.deepEqual(
          hits,
          hits.toSorted((a, b) => a.t - b.t || a.index - b.index),
        );
        assert.deepEqual(space.cast(shape, move), hits[0] ?? null);

        for (const { index, t, nx, ny, inside } of hits) {
          const haveMetBy = (time) =>
            meetings[index].some(([own, other]) => oracle.hasTouchedBy(own, steps, other, time));
          assert.ok(haveMetBy(t + TIME_ERROR) && (t === 0 || !haveMetBy(t - TIME_ERROR)), `row ${index} at ${t}`);
          assert.equal(
            inside,
            meetings[index].some((pair) => oracle.isInside(...pair)),
          );
          assertClose(Math.hypot(nx, ny), 1, 1e-12, 'the length of the normal');
          assert.ok(inside || nx * Number(steps.dx) + ny * Number(steps.dy) <= 1e-6, `the normal of row ${index}`);
        }
      }),
    60,
  ));

test('the table calls answer as the single calls do', (t) =>
  withParts(
    t,
    ({ bodies, move }) => ({ bodies, askers: bodies, move }),
    ({ bodies, askers, move, resolution }) => {
      const table = askers.map((body) => ({ ...body, ...move }));
      const space = new Space({ resolution }).load(bodies);
      assertCastEach(space, table);
      assertSlideEach(space, table);
      space.dispose();
    },
  ));
