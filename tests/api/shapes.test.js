// Centred rectangles and outlines, by example. shapes-oracle.test.js and shapes-motion.test.js try them at random.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BOX, CIRCLE, findPairs, RECT, Space } from 'gridhit';
import * as oracle from '../oracle/index.js';
import { swarm } from '../scenes/scenes.js';
import { between, forSeeds, pick } from '../scenes/seeds.js';
import { shapeScenes } from '../scenes/shape-scenes.js';
import { assertPairs, withSpace } from './support.js';

const outline = (points, r) => ({ x: 0, y: 0, hitShape: { points, r } });
const held = (body, options) => withSpace([body], options, (space) => space.shapeOf(0));
const overlap = (a, b) => findPairs([a, b]).length > 0;
const contactOf = (a, b) => [...new Space().load([a, b]).contacts([0, 1])];
const pointsOf = (list) => list.flatMap((x, k) => (k % 2 ? [] : [[x, list[k + 1]]]));

const RAMP = [0, 0, 40, 0, 40, -30];
const DIAMOND = [0, -10, 10, 0, 0, 10, -10, 0];

test('a RECT is centred, and unrotated it is the box with those edges', () => {
  assert.equal(RECT, 2);
  assert.deepEqual(held({ x: 10, y: 20, w: 8, h: 4, hitShape: RECT }), {
    points: [6, 18, 14, 18, 14, 22, 6, 22],
    r: 0,
  });

  for (const Column of [Int32Array, Float32Array, Array]) {
    const [x, w] = [Column.of(-3, 0, 4), Column.of(5, 1, 2)];
    const space = new Space({ resolution: 1 }).load({ x, y: x, w, h: w, hitShape: RECT });
    const diagonals = [0, 1, 2].map((row) => space.shapeOf(row).points).map((points) => [points[0], points[4]]);
    assert.deepEqual(diagonals, [[-5, 0], [0, 1], [3, 5]]); // prettier-ignore
  }
});

test('rotation turns +x towards +y, about x and y', () => {
  const turned = { ...outline([0, 0, 10, 0, 10, 2]), x: 100, y: 50, rotation: Math.PI / 2 };
  assert.deepEqual(held(turned).points, [98, 60, 100, 50, 100, 60]);
  assert.deepEqual(held({ x: 0, y: 0, w: 8, h: 2, hitShape: RECT, rotation: -Math.PI / 2 }).points, [-1, -4, 1, -4, 1, 4, -1, 4]); // prettier-ignore
});

test('the longest arm turns truly at any angle that is allowed', () => {
  const reach = 2 ** 29 - 1;
  const int = (step) => Array.from({ length: 2001 }, (_, k) => (k - 1000) * step);
  const rotation = [...int(1000), ...int(Math.PI / 4), ...int(0.0071), ...int(318 * Math.PI)];
  const zeros = new Int8Array(rotation.length);
  withSpace({ x: zeros, y: zeros, rotation, hitShape: { points: [reach, 0] } }, { resolution: 1 }, (space) =>
    rotation.forEach((angle, row) => {
      const [x, y] = space.shapeOf(row).points;
      const off = Math.max(Math.abs(x - reach * Math.cos(angle)), Math.abs(y - reach * Math.sin(angle)));
      assert.ok(off < 0.51, `at ${angle} it is ${off} steps off`);
    }),
  );
});

test('winding, the first point, repeats, points on an edge and the form of the list make no difference', () => {
  const corners = pointsOf([0, 0, 8, -2, 12, 4, 6, 10, -2, 6]);
  const expected = held(outline(corners.flat()));
  assert.deepEqual(expected, { points: [-2, 6, 0, 0, 8, -2, 12, 4, 6, 10], r: 0 });

  for (const way of [corners, corners.toReversed()]) {
    for (let start = 0; start < way.length; start++) {
      const points = [...way.slice(start), ...way.slice(0, start)];
      const halved = points.flatMap((point, k) => [point.map((at, axis) => (at + points.at(k - 1)[axis]) / 2), point]);
      for (const list of [points, [...points, points[0]], points.flatMap((point) => [point, point]), halved]) {
        for (const form of [list.flat(), Float32Array.from(list.flat()), list.map(([x, y]) => ({ x, y }))])
          assert.deepEqual(held(outline(form)), expected);
      }
    }
  }
});

test('an outline may have 64 points, and two such pair exactly', () => {
  const turns = Array.from({ length: 64 }, (_, k) => (k * Math.PI) / 32);
  const wheel = outline(turns.flatMap((turn) => [100 * Math.cos(turn), 100 * Math.sin(turn)]));
  assert.equal(held(wheel).points.length, 128);
  assert.deepEqual([200, 200 - 1 / 256].map((x) => overlap(wheel, { ...wheel, x })), [false, true]); // prettier-ignore
});

test('a polygon that rounds to a segment or a point is round, but a flat RECT is not', () => {
  const sliver = outline([0, 0, 4, 4.001, 8, 8]);
  const speck = outline([0, 0, 0.001, 0, 0, 0.001]);
  assert.deepEqual([held(sliver).points, held(speck).points], [[0, 0, 8, 8], [0, 0]]); // prettier-ignore

  const corner = { x: -4, y: -4, w: 4, h: 4 };
  assert.ok(overlap(sliver, corner) && overlap(speck, corner));

  const flat = { x: 4, y: 4, w: 8 * Math.SQRT2, h: 0, hitShape: RECT, rotation: Math.PI / 4 };
  assert.deepEqual(held(flat), held(sliver));
  assert.ok(!overlap(flat, corner) && overlap(flat, { ...corner, x: -3, y: -3 }));
});

test('abutting ramps and tiles do not pair, but whatever is round pairs with what it touches', () => {
  const ramp = outline(RAMP);
  for (const sharp of [outline([0, 0, 40, -30, 0, -30]), { x: 0, y: 0, w: 40, h: 8 }, { x: 16, y: -19, w: 4, h: 4 }])
    assert.ok(!overlap(ramp, sharp));
  for (const round of [{ x: 17, y: -19, r: 5 }, outline([17, -19, 17, -50], 5), outline([4, -3, 8, -6])])
    assert.deepEqual([overlap(ramp, round), overlap(ramp, { ...round, y: round.y - 1 / 256 })], [true, false]);
});

test('a shape wholly inside another leaves by the shortest exit, not along the line between the centres', () => {
  const hall = outline([-100, -10, 100, -10, 110, 10, -100, 10]);
  assert.deepEqual(contactOf(hall, { ...outline([0, -1, 1, 0, 0, 1, -1, 0]), x: 60, y: 2 }), [0, 1, 9]);
  assert.deepEqual(contactOf(outline(RAMP), { x: 24, y: -13, r: 1 }), [-0.6, -0.8, 5]);
});

test('among edges that tie, the largest |nx| wins, then +x, then +y', () => {
  const half = 1 / Math.sqrt(2);
  assert.deepEqual(contactOf(outline(DIAMOND), outline(DIAMOND)).slice(0, 2), [half, half]);
  assert.deepEqual(contactOf(outline(DIAMOND), { x: -1, y: 0, r: 0 }).slice(0, 2), [-half, half]);
  assert.deepEqual(contactOf(outline(RAMP), { x: 30, y: -10, r: 0 }), [1, 0, 10]);

  const { nx, ny } = new Space().load([outline(RAMP)]).raycast({ x: -10, y: 1 }, { x: 10, y: -1 });
  assert.deepEqual([nx, ny], [-0.6, -0.8]);
});

test('an outline that is an upright rectangle answers as that box', () => {
  const [boxes, outlines] = [new Space({ resolution: 1 }), new Space({ resolution: 1 })];
  forSeeds(2000, (int) => {
    const [body, shape] = [0, 1].map(() => ({ x: int(-3, 3), y: int(-3, 3), w: int(1, 3), h: int(1, 3) }));
    const asOutline = ({ x, y, w, h }) => ({ x, y, hitShape: { points: [0, h, w, h, w, 0, 0, 0] } });
    const move = { dx: int(-5, 5), dy: int(-5, 5) };
    assert.deepEqual(
      outlines.load([asOutline(body)]).slide(asOutline(shape), move),
      boxes.load([body]).slide(shape, move),
    );
    assert.deepEqual(outlines.cast(asOutline(shape), move), boxes.cast(shape, move));
  });
});

test('segments that are parallel, in line, crossing or of no length', () => {
  const segment = outline([0, 0, 8, 4]);
  const meets = (...points) => overlap(segment, outline(points));
  assert.ok(meets(8, 4, 16, 8) && meets(2, 1, 4, 2) && meets(0, 4, 8, 0) && meets(4, 2, 4, 2) && meets(4, 2, 4, 9));
  assert.ok(!meets(10, 5, 16, 8) && !meets(0, 1 / 256, 8, 4 + 1 / 256) && !meets(4, 2.01, 4, 2.01));
});

test('a ray along an edge, through a vertex, and end on to a segment', () => {
  const summary = (body, from, to) => {
    const hit = new Space().load([body]).raycast({ x: from[0], y: from[1] }, { x: to[0], y: to[1] });
    return hit && [hit.t, hit.nx, hit.ny];
  };
  assert.deepEqual(summary(outline(RAMP), [48, -36], [32, -24]), [0.5, 1, 0]);
  assert.deepEqual(summary(outline(RAMP), [4, -3], [8, -6]), [0, -0.6, -0.8]);
  assert.deepEqual(summary(outline(RAMP), [30, -30], [50, -30]), [0.5, -0.6, -0.8]);
  assert.equal(summary(outline(RAMP), [30, -30.004], [50, -30.004]), null);
  assert.deepEqual(summary(outline([0, 0, 8, 6]), [-8, -6], [8, 6]), [0.5, -0.8, -0.6]);
});

test('a segment is a ray when it is cast, and slides as one that is grown by a step', () => {
  const space = new Space().load([{ x: 20, y: 0, w: 8, h: 8 }]);
  const hit = space.cast({ ...outline([0, 0, 4, 4]), x: 6 }, { dx: 10, dy: 0 });
  assert.deepEqual(hit, { index: 0, t: 1, x: 16, y: 0, nx: -1, ny: 0, inside: false });
  assert.equal(space.slide(outline([0, 0, 4, 4]), { dx: 30, dy: 0 }).x, 16 - 1 / 256);
});

test("a hit gives the shape's own x and y: the centre of a RECT, and the origin of an outline", () => {
  const space = new Space().load([{ x: 20, y: -50, w: 8, h: 100 }]);
  assert.equal(space.cast({ x: 0, y: 0, w: 8, h: 2, hitShape: RECT }, { dx: 32, dy: 0 }).x, 16);
  assert.equal(space.slide(outline([-50, 0, -40, 0, -45, 5]), { dx: 90, dy: 0 }).x, 60);
});

test("nearest measures to a body's edge, and then to the middle of its bounds", () => {
  const space = new Space().load([outline(RAMP), { x: 14, y: -32, r: 2 }, { ...outline(RAMP), x: 1, y: -0.75 }]);
  assert.deepEqual(space.nearest({ x: 17, y: -19 }, { k: 3, maxDistance: 5 }), [0, 2]);
  assert.deepEqual(space.nearest({ x: 17, y: -19 }, { k: 3, maxDistance: 4.99 }), []);
  assert.deepEqual(space.nearest({ x: 35, y: -20 }, { k: 2 }), [2, 0]);
});

test("a game object's own rotation, angle and points change nothing", () => {
  const own = { rotation: 1, angle: 45, points: 100 };
  const bodies = [{ x: 0, y: 0, w: 20, h: 2 }, { x: 19, y: 1, r: 1 }, { x: 0, y: 9, w: 2, h: 2, hitShape: BOX }]; // prettier-ignore
  for (const rotation of [1, NaN, 'left', { z: 1 }, [1]]) {
    const space = new Space().load(bodies.map((body) => ({ ...body, ...own, rotation })));
    assert.deepEqual([...space.pairs()], [0, 1]);
    assert.deepEqual(space.query({ ...bodies[0], ...own, rotation }), [0, 1]);

    const table = { x: [0, 19], y: [0, 1], r: 1, w: 20, h: 2, hitShape: [BOX, CIRCLE], ...own, rotation };
    assert.deepEqual([...findPairs(table)], [0, 1]);
  }

  const unread = { angle: 45, points: 100, r: NaN, w: NaN };
  assert.deepEqual(held({ ...outline(RAMP), ...unread }), held(outline(RAMP)));
});

test('a table takes one outline, or a mixed array, and needs no size that it does not use', () => {
  const place = { x: [0, 30, 100], y: [0, 0, 0] };
  const ramp = { points: RAMP };
  assert.deepEqual([...findPairs({ ...place, hitShape: ramp })], [0, 1]);
  assert.deepEqual([...findPairs({ ...place, r: 61, hitShape: [ramp, ramp, CIRCLE], rows: [2, 0] })], [0, 2]);
  assert.deepEqual([...findPairs({ ...place, w: 31, h: 1, rotation: 0.01, hitShape: Uint8Array.of(2, 2, 1) })], [0, 1]);
});

test('an outline is read afresh by each call, and is not changed', () => {
  const ramp = outline([...RAMP]);
  const space = new Space().load([ramp]);
  assert.deepEqual(ramp, outline(RAMP));

  ramp.hitShape.points[2] = 50;
  assert.deepEqual(space.shapeOf(0).points, [0, 0, 40, -30, 40, 0]);
  assert.deepEqual(space.load([ramp]).shapeOf(0).points, [0, 0, 40, -30, 50, 0]);
});

test('shapeOf gives circles and boxes too, and null for a row that is off or past count', () => {
  const space = new Space().load({ x: [1, 2, 3, 4], y: [5, 5, 5, 5], r: 2, w: 0, h: 3, hitShape: [0, 0, 1, 1], hitLayer: [1, 0, 1, 1], count: 3 }); // prettier-ignore
  const shapes = [0, 1, 2, 3, 2 ** 32].map((row) => space.shapeOf(row));
  assert.deepEqual(shapes, [{ points: [1, 5], r: 2 }, null, { points: [3, 5, 3, 8], r: 0 }, null, null]);
});

/** The set as objects that the oracle can read, with each turned one as the space holds it. */
const asHeld = (set, space) => Array.from(set.x, (_, row) => ({ ...oracle.rowOf(set, row), held: space.shapeOf(row) }));

test('crowds of many blocks and batches match the brute force', () => {
  const circles = swarm(1500);
  const sparse = {
    ...circles,
    hitShape: Array.from(circles.x, (_, row) => (row % 300 === 299 ? { points: RAMP } : CIRCLE)),
  };
  const sets = [shapeScenes.cars(1, 1501), shapeScenes.asteroids(1, 1502), sparse];

  for (const [k, set] of sets.entries()) {
    const [space, against] = [set, sets.at(k - 1)].map((bodies) => new Space().load(bodies));
    assertPairs(space.pairs(), oracle.expectedPairs(asHeld(set, space)));
    assertPairs(
      space.pairs({ against }),
      oracle.expectedPairs(asHeld(set, space), { against: asHeld(sets.at(k - 1), against) }),
    );
  }
});

test('a few slanted bodies among circles match the brute force, however they touch or pile up', () =>
  forSeeds(20, (int) => {
    const side = pick(int, [3, 30, 60]);
    const bodies = Array.from({ length: side > 3 ? 400 : 1100 }, (_, row) => {
      const place = { x: int(0, side), y: int(0, side), hitLayer: side > 3 || row % 20 === 0 ? 1 : 2, hitMask: 1 };
      const points = Array.from({ length: pick(int, [4, 6]) }, () => int(-5, 5));
      return row % 20 ? { ...place, r: int(0, 2) } : { ...place, hitShape: { points, r: int(0, 1) } };
    });
    assertPairs(findPairs(bodies, { resolution: 1 }), oracle.expectedPairs(bodies, { resolution: 1 }));
  }));

test('shapes of any size that miss or overlap by a step are told apart', () => {
  const space = new Space({ resolution: 1 });
  forSeeds(300, (int) => {
    const size = 2 ** int(4, 27);
    const [dx, dy] = [int(1, size), int(1, size)];
    const [below, above] = [
      outline([0, 0, 2 * dx, 2 * dy, 0, 2 * dy]),
      outline([0, 0, dx, dy, dx, 0], pick(int, [0, 0, 1])),
    ];
    const bodies = [below, ...Array.from({ length: 7 }, () => ({ ...above, x: between(int, -2, 2), y: int(-2, 2) }))];
    assertPairs(space.load(bodies).pairs(), oracle.expectedPairs(bodies, { resolution: 1 }));
  });
});

test('long diagonals that never touch cost no more than their overlapping bounds', () => {
  const count = 600;
  const x = Int32Array.from({ length: count }, (_, row) => row * 3);
  const space = new Space().load({ x, y: new Int8Array(count), hitShape: { points: [0, 0, 300, 300] } });
  assert.equal(space.pairs().length, 0);
  assert.ok(space.stats.candidates < 3 * count * 100, `it examined ${space.stats.candidates}`);
});
