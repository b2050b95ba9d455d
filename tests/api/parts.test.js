// Concave bodies by example: they answer as one body, and have no seams. parts-oracle.test.js has the brute force.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Space, Touches, findPairs, separate } from 'gridhit';
import { convexParts } from 'gridhit/levels';
import { T_PIECE, boxPart, ring } from '../scenes/concave.js';
import { assertClose, assertPairs, assertThrows, withSpace } from './support.js';

const at = (x, y, hitShape, rotation) => ({ x, y, hitShape, rotation });

/** A slab from 0, 0 to 60, 20, cut across and along. */
const SLAB = { parts: [boxPart(0, 0, 30, 10), boxPart(30, 0, 30, 10), boxPart(0, 10, 60, 10)] };

test('a body never pairs with itself, and what lies in its hollow does not pair with it', () => {
  for (let rotation = 0; rotation < 7; rotation += 0.7) assertPairs(findPairs([at(0, 0, T_PIECE, rotation)]), []);
  assertPairs(findPairs([at(0, 0, T_PIECE), { x: 12, y: 12, r: 5 }, { x: 5, y: 5, r: 3 }]), [0, 2]);
  assertPairs(findPairs({ x: [0, 20, 19], y: [0, 10, -10], hitShape: T_PIECE }), [0, 2]);
});

test('convexParts makes one, and its own r grows every part', () => {
  const parts = convexParts([0, 0, 40, 0, 40, 40, 30, 40, 30, 10, 10, 10, 10, 40, 0, 40]);
  const space = new Space().load([at(0, 0, { parts }), at(100, 0, { parts: [{ ...parts[0], r: 1 }, parts[1]], r: 2 })]);
  assert.deepEqual([space.query({ x: 20, y: 25, r: 9 }), space.query({ x: 20, y: 25, r: 10 })], [[], [0]]);
  assert.deepEqual(
    space.shapeOf(1).parts.map(({ r }) => r),
    [3, 2],
  );
});

test('shapeOf gives parts that load as the same body, and draw traces each', () => {
  const space = new Space().load([at(3, 4, T_PIECE, 0.3)]);
  const held = space.shapeOf(0);
  assert.deepEqual(Object.keys(held), ['parts']);
  assert.deepEqual(new Space().load([at(0, 0, held)]).shapeOf(0), held);

  const traced = [];
  const add = (x, y) => traced.at(-1).push(x, y);
  space.draw({ moveTo: (x, y) => traced.push([x, y]), lineTo: add, arc: assert.fail, closePath() {} });
  assert.deepEqual(
    traced,
    held.parts.map(({ points }) => points),
  );
});

test('nearest takes the middle of the whole bounds for the centre', () => {
  const space = new Space().load([{ x: -2, y: -2, w: 4, h: 12 }, at(0, 0, T_PIECE)]);
  assert.deepEqual(space.nearest({ x: 0, y: 5 }, { k: 2 }), [1, 0]);
  assert.deepEqual(space.nearest({ x: 0, y: 3 }, { k: 2 }), [0, 1]);
});

test('a ray or a box that meets a seam gets the normal of the surface', () => {
  const slanted = { parts: convexParts([0, 0, 30, 0, 60, 0, 60, 40, 30, 10, 0, 40]) };
  for (const hitShape of [SLAB, slanted]) {
    const space = new Space().load([at(0, 0, hitShape)]);
    for (const dx of [-20, 0, 20]) {
      const askers = [
        { x: 30, y: 0 },
        { x: 26, y: -4, w: 4, h: 4 },
        { x: 30, y: -4, r: 4 },
        at(30, 0, { points: [0, 0, -1, -9, 1, -9] }),
      ];
      for (const shape of askers) {
        const hits = space.castAll({ ...shape, x: shape.x - dx / 2, y: shape.y - 10 }, { dx, dy: 20 });
        assert.equal(hits.length, 1);
        [0.5, 0, -1].forEach((value, k) =>
          assertClose([hits[0].t, hits[0].nx, hits[0].ny][k], value, 1e-12, `dx ${dx}`),
        );
      }
    }
  }
});

test('nor does a seam of the shape that is cast turn the normal', () => {
  const bar = { parts: [boxPart(-30, -10, 30, 10), boxPart(0, -10, 30, 10)] };
  for (const body of [
    { x: 0, y: 0, w: 9, h: 9 },
    { x: -9, y: 0, w: 9, h: 9 },
    at(0, 0, { points: [0, 0, 1, 9, -1, 9] }),
  ])
    for (const dx of [-4, 0, 4]) {
      const { t, nx, ny } = withSpace([body], {}, (space) => space.cast(at(-dx / 2, -1, bar), { dx, dy: 2 }));
      assert.deepEqual([t, nx, ny], [0.5, 0, -1]);
    }
});

test('a flat contact goes on across a seam, but not across a gap', () => {
  const pointOf = (hitShape) =>
    withSpace([at(0, 0, hitShape), { x: 10, y: -9, w: 100, h: 10 }], {}, (space) => [...space.contactPoints([0, 1])]);
  assert.deepEqual(pointOf(SLAB), [35, 0.5]);
  assert.deepEqual(pointOf({ parts: [boxPart(0, 0, 20, 10), boxPart(40, 0, 20, 10)] }), [50, 0.5]);
});

test('a cast in a moving space sees every part move', () => {
  const space = new Space({ moving: true }).load([{ ...at(100, 0, T_PIECE), prevX: 0 }]);
  assert.equal(space.cast({ x: 55, y: 10 }, { dx: 0, dy: 0 }).t, 0.5);
  assert.equal(space.cast({ x: 55, y: 0 }, { dx: 0, dy: 0 }).t, 0.4);
});

test('a body may have 256 parts of 64 points, and so may the shape that asks', () => {
  const bead = Array.from({ length: 64 }, (_, k) => [Math.cos(k / 10.2), Math.sin(k / 10.2)]);
  const beads = Array.from({ length: 256 }, (_, k) => ({ points: bead.flatMap(([x, y]) => [x + 3 * k, y]) }));
  const space = new Space().load([at(0, 0, { parts: beads })]).set(1, at(0, 0, ring(256, 900, 910)));
  assert.equal(space.shapeOf(0).parts.flatMap(({ points }) => points).length, 256 * 128);
  assertPairs(space.pairs(), []);
  assert.deepEqual(space.query(at(765, 0, { parts: beads })), [0, 1]);
  assert.deepEqual(
    space.castAll(at(0, -10, { parts: beads }), { dx: 0, dy: 2000 }).map(({ index }) => index),
    [0, 1],
  );
});

test('an array of outlines is a column only beside another array, since it could be one body', () => {
  const ship = at(0, 0, convexParts([0, 0, 40, 20, 0, 40, 10, 20]));
  const waysOut = ['hitShape is an array of outlines', '{ parts: outlines }', 'make x an array'];
  for (const lone of [ship, { ...ship, count: 2 }, { ...ship, hitShape: ship.hitShape.slice(1) }])
    for (const call of [findPairs, separate, (set) => findPairs([], { against: set }), (set) => new Space().load(set)])
      assertThrows(() => call(lone), TypeError, ...waysOut);
  assertThrows(() => new Touches().update(ship), TypeError, '{ parts: outlines }');
  assertThrows(() => findPairs({ x: [0], y: 0, hitShape: [ship.hitShape] }), TypeError, 'hitShape[0]', '{ parts');

  for (const column of [{ x: [0, 0] }, { hitLayer: [1, 2] }, { rotation: [0, 1] }, { hitShape: [0, 0], r: 1 }])
    assert.equal(new Space().load({ ...ship, ...column }).count, 2);
});

test('bad parts are named, and are not read in a row that is off', () => {
  const good = boxPart(0, 0, 1, 1);
  const cases = [
    [{ parts: [good], points: good.points }, TypeError, 'both points and parts'],
    [[good, good], TypeError, 'hitShape is an array of outlines', '{ parts: outlines }'],
    [{ points: [good, good] }, TypeError, '.points is an array of outlines', '{ parts: outlines }'],
    [{ parts: good }, TypeError, '.parts', 'an array of outlines'],
    [{ parts: [] }, RangeError, '0 parts', '1 to 256'],
    [{ parts: Array(257).fill(good) }, RangeError, '257 parts'],
    [{ parts: [good, null] }, TypeError, '.parts[1]', 'an outline'],
    [{ parts: [good, good.points] }, TypeError, '.parts[1]', '{ points, r }'],
    [{ parts: [good, { parts: [good] }] }, TypeError, '.parts[1] has parts'],
    [{ parts: [{ ...good, parts: [good] }] }, TypeError, '.parts[0] has parts'],
    [{ parts: [good, { points: [0, 0, NaN, 1] }] }, RangeError, '.parts[1].points[2]'],
    [{ parts: [good, { ...good, r: -1 }] }, RangeError, '.parts[1].r'],
    [{ parts: [good], r: -1 }, RangeError, 'hitShape.r'],
    [{ parts: [good, { points: [0, 0, 8, 0, 4, 2, 8, 8, 0, 8] }] }, RangeError, '.parts[1] is not convex'],
    [{ parts: [good, { points: [2 ** 21, 0], r: 1 }] }, RangeError, 'hitShape has a corner past'],
    [{ points: [0, 0, 8, 0, 4, 2, 8, 8, 0, 8] }, RangeError, '{ parts: convexParts(points) }'],
  ];
  const space = new Space().load([at(0, 0, T_PIECE)]);
  for (const [hitShape, ...error] of cases) {
    const [fine, bad] = [at(0, 0, T_PIECE), at(0, 0, hitShape)];
    assertThrows(() => space.load([fine, bad]), ...error, 'bodies[1].hitShape');
    assertThrows(() => space.set(0, bad), ...error, 'body.hitShape');
    for (const call of ['query', 'pushOut']) assertThrows(() => space[call](bad), ...error, 'shape.hitShape');
    for (const call of ['cast', 'slide', 'walk']) assertThrows(() => space[call](bad, { dx: 1, dy: 0 }), ...error);
    assertPairs(findPairs([fine, { ...bad, hitLayer: 0 }, fine]), [0, 2]);
  }
  assert.deepEqual([space.count, space.query({ x: 0, y: 10 })], [1, [0]]);
});
