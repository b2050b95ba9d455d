// Where each pair meets.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RECT, Space } from 'gridhit';
import { convexParts } from 'gridhit/levels';
import * as oracle from '../oracle/index.js';
import { boxPart } from '../scenes/concave.js';
import { withEveryShape } from '../scenes/shape-arbitraries.js';
import { assertClose, assertThrows, toTuples, withSpace } from './support.js';

const STEP = 1 / 256;

function assertPoint(a, b, [x, y], tolerance = 1e-9) {
  const points = withSpace([a, b], {}, (space) => space.contactPoints([0, 1, 1, 0]));
  [x, y, x, y].forEach((expected, at) => assertClose(points[at], expected, tolerance, `number ${at}`));
}

const floor = { x: 0, y: 0, w: 100, h: 20 };

test('round shapes meet midway between their surfaces', () => {
  assertPoint({ x: 0, y: 0, r: 5 }, { x: 6, y: 0, r: 3 }, [4, 0]);
  assertPoint({ x: 0, y: 0, r: 5 }, { x: 6, y: 8, r: 5 }, [3, 4]);
  assertPoint(floor, { x: 30, y: -3, r: 5 }, [30, 1]);
  assertPoint(floor, { x: -3, y: -4, r: 7 }, [0.6, 0.8]);
  assertPoint(floor, { x: 30, y: 4, r: 0 }, [30, 2]);
});

test('flat faces meet in the middle of the stretch that they share', () => {
  assertPoint(floor, { x: 10, y: -8, w: 20, h: 10 }, [20, 1]);
  assertPoint(floor, { x: 90, y: -8, w: 40, h: 10 }, [95, 1]);
  assertPoint(floor, { x: 99, y: 12, w: 40, h: 40 }, [99.5, 16]);
  assertPoint(floor, { x: 90, y: -3, hitShape: { points: [-20, 0, 20, 0], r: 4 } }, [85, 0.5]);
});

test('faces that are turned alike count as flat, whatever rounding does to them', () => {
  for (let rotation = 0.01; rotation < 7; rotation += 0.037) {
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    const turned = (x, y) => [x * cos - y * sin, x * sin + y * cos];
    const [x, y] = turned(45, -14);
    const [slab, crate] = [
      { x: 0, y: 0, w: 100, h: 20, rotation, hitShape: RECT },
      { x, y, w: 30, h: 10, rotation, hitShape: RECT },
    ];
    assertPoint(slab, crate, turned(40, -9.5), 3 * STEP);
  }
});

test('a corner meets a face at that corner, however slight the tilt', () => {
  assertPoint(floor, { x: 40, y: 0, hitShape: { points: [0, 2, -10, -8, 10, -8] } }, [40, 1]);
  assertPoint(floor, { x: 40, y: 0, hitShape: { points: [0, 2, 30, 1.9, 10, -8] } }, [40, 1]);
  assertPoint(floor, { x: 40, y: 0, hitShape: { points: [0, 2, 0, -30] } }, [40, 1]);
});

test('edges that lie in one line, as far as doubles can tell, are one face', () => {
  const steps = (...points) => ({ x: 0, y: 0, hitShape: { points: points.map((value) => value / 65536) } });
  const far = 2 ** 29;
  const bodies = [
    steps(5 - far, 5 - far, far - 5, far - 5),
    steps(2 - far, 3 - far, -1, 4 - far, far - 5, 5 - far, 0, 1, 5 - far, far - 4),
  ];
  const [x, y] = withSpace(bodies, { resolution: 65536 }, (space) => space.contactPoints([0, 1]));
  assertClose(x, 4096, 0.001, 'x');
  assertClose(y, -4096, 0.001, 'y');
});

/** Every part comes first once, with the rest in each direction. */
const ordersOf = (parts) =>
  parts.map((_, at) => [...parts.slice(at), ...parts.slice(0, at)]).flatMap((order) => [order, [...order].reverse()]);

/** The parts, sunk by 2 in a floor that is whole or cut, must meet it at this x, however the scene is turned. */
function assertStandsAt(parts, x, rotations = [0, 0.3, 1, Math.PI / 2, 2.5, Math.PI, 4, 5.9]) {
  for (const rotation of rotations)
    for (const ground of [boxPart(-50, 38, 400, 20), { parts: [boxPart(7, 38, 343, 20), boxPart(-50, 38, 57, 20)] }])
      for (const order of ordersOf(parts)) {
        const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
        const [a, b] = [ground, { parts: order }].map((hitShape) => ({ x: 50, y: 62, rotation, hitShape }));
        assertPoint(a, b, [50 + x * cos - 39 * sin, 62 + x * sin + 39 * cos], rotation ? 3 * STEP : 0);
      }
}

test('a flat base meets the floor in its middle, however it is cut into parts', () => {
  const fan = [0, 5, 12, 31].map((x, at, all) => ({ points: [20, 0, x, 40, all[at + 1] ?? 40, 40] }));
  assertStandsAt(convexParts([0, 0, 10, 0, 10, 30, 30, 30, 30, 0, 40, 0, 40, 40, 0, 40]), 20);
  assertStandsAt([boxPart(0, 0, 10, 40), boxPart(10, 30, 20, 10), boxPart(30, 0, 10, 40)], 20);
  assertStandsAt([boxPart(0, 0, 10, 30), boxPart(0, 30, 40, 10), boxPart(30, 0, 10, 40)], 20);
  assertStandsAt([...fan, { points: [0, 0, 20, 0, 0, 40] }], 20);
});

test('of feet that are equally deep, the widest has the point, and then the one with the least x and y', () => {
  const [back, spike] = [boxPart(0, 0, 40, 10), (x) => ({ points: [x - 3, 10, x + 3, 10, x, 40] })];
  assertStandsAt([back, boxPart(0, 10, 10, 30), boxPart(26, 10, 7, 30), boxPart(33, 10, 7, 30)], 33);
  assertStandsAt([back, spike(3), boxPart(30, 10, 10, 30)], 35);
  assertStandsAt([back, spike(3), boxPart(20, 10, 20, 29)], 3);

  for (const [feet, first, last] of [
    [[boxPart(0, 10, 10, 30), boxPart(30, 10, 10, 30)], 5, 35],
    [[spike(3), spike(20), spike(37)], 3, 37],
  ]) {
    assertStandsAt([back, ...feet], first, [0, 0.3, Math.PI / 2]);
    assertStandsAt([back, ...feet], last, [2.5, Math.PI, -Math.PI / 2]);
  }
});

test('half the depth each way from the point lies on the surface of each body', (t) =>
  withEveryShape(
    t,
    ({ bodies }) => ({ bodies }),
    ({ bodies, resolution }) =>
      withSpace(bodies, { resolution }, (space) => {
        const pairs = space.pairs();
        const [contacts, points] = [space.contacts(pairs), space.contactPoints(pairs)];
        toTuples(pairs).forEach((rows, k) =>
          rows.forEach((row, side) => {
            const [nx, ny, depth] = contacts.subarray(3 * k);
            const reach = side ? -depth / 2 : depth / 2;
            const at = { x: points[2 * k] + nx * reach, y: points[2 * k + 1] + ny * reach };
            const distance = oracle.distanceBetween(
              oracle.toShape(bodies[row], resolution),
              oracle.toShape(at, resolution),
            );
            assert.ok(distance < 3, `pair ${rows} is ${distance} steps from row ${row}`);
          }),
        );
      }),
    { runs: 40 },
  ));

test('it takes against and reuse, and refuses a pair that does not overlap', () => {
  const [balls, walls] = [new Space().load([{ x: 30, y: -3, r: 5 }]), new Space().load([floor, { ...floor, y: 90 }])];
  const first = balls.contactPoints([0, 0], { against: walls });
  assert.deepEqual(first, Float64Array.of(30, 1));
  assert.equal(balls.contactPoints([0, 0], { against: walls, reuse: first }).buffer, first.buffer);
  assert.deepEqual(balls.contactPoints([]), new Float64Array());

  assertThrows(() => balls.contactPoints([0, 0, 0, 1], { against: walls }), RangeError, 'pair 1 (rows 0 and 1)');
  assertThrows(() => balls.contactPoints([0, 0]), RangeError, 'against');
  assertThrows(() => walls.contactPoints([0, 2]), RangeError, 'pair 0');
});
