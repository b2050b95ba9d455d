// separate: the size of a push, walls, and how a crowd behaves over many frames.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { RECT, Space, findPairs, separate } from 'gridhit';
import * as oracle from '../oracle/index.js';
import { LIMIT, inEveryDomain, int } from '../scenes/arbitraries.js';
import { randomGround } from '../scenes/crowds.js';
import { random } from '../scenes/scenes.js';
import { between, forSeeds, pick, shuffled } from '../scenes/seeds.js';
import { shapeAt, withEveryShape } from '../scenes/shape-arbitraries.js';
import { assertClose, toTuples, assertOutside, withSpace } from './support.js';

const STEP = 1 / 256;

const placed = (bodies, { x, y }) => bodies.map((body, row) => ({ ...body, x: x[row], y: y[row] }));
const distancesMoved = (bodies, { x, y }) => bodies.map((body, row) => Math.hypot(x[row] - body.x, y[row] - body.y));

function deepestOverlap(bodies) {
  return withSpace(bodies, {}, (space) =>
    space.contacts(space.pairs()).reduce((most, value, at) => (at % 3 === 2 ? Math.max(most, value) : most), 0),
  );
}

function run(bodies, frames, options, steer = () => ({})) {
  for (let frame = 0; frame < frames; frame++) {
    const steered = bodies.map((body) => ({ ...body, ...steer(body) }));
    bodies = placed(bodies, separate(steered, options));
  }
  return bodies;
}

const roomOf = (side) =>
  new Space().load([
    { x: -16, y: -16, w: side + 32, h: 16 },
    { x: -16, y: side, w: side + 32, h: 16 },
    { x: -16, y: 0, w: 16, h: side },
    { x: side, y: 0, w: 16, h: side },
  ]);

function scatter(int, count, side, size = () => ({ r: 8 })) {
  return Array.from({ length: count }, () => ({
    x: between(int, 20, side - 20),
    y: between(int, 20, side - 20),
    ...size(),
  }));
}

const anyShape = (int) => () =>
  pick(int, [
    { r: between(int, 4, 9) },
    { w: between(int, 6, 16), h: between(int, 6, 16) },
    { w: 16, h: 7, hitShape: RECT, rotation: between(int, 0, 7) },
    { hitShape: { points: [0, -4, 0, 4], r: 4 }, rotation: between(int, 0, 7) },
    { hitShape: { points: [-7, 5, 7, 5, 0, -7] } },
  ]);

test('a push is `strength` of the depth, shared in inverse proportion to mass', () => {
  const xsOf = (a, b, options) => [
    ...separate(
      [
        { x: 0, y: 0, r: 10, mass: a },
        { x: 12, y: 0, r: 10, mass: b },
      ],
      { passes: 1, strength: 1, ...options },
    ).x,
  ];
  assert.deepEqual(xsOf(), [-4, 16]);
  assert.deepEqual(xsOf(3, 1), [-2, 18]);
  assert.deepEqual(xsOf(Infinity, 1), [0, 20]);
  assert.deepEqual(xsOf(1e300, 1e-300), [0, 20]);
  assert.deepEqual(xsOf(3e300, 1e300), [-2, 18]);
  assert.deepEqual(xsOf(1e-300, 3e-300), [-6, 14]);
  assert.deepEqual(xsOf(Infinity, Infinity), [0, 12]);
  assert.deepEqual(xsOf(1, 1, { strength: 0.5 }), [-2, 14]);
  assert.deepEqual(xsOf(1, 1, { strength: 0.5, passes: 2 }), [-3, 15]);
  assert.deepEqual(xsOf(1, 1, { strength: 0 }), [0, 12]);
  assert.deepEqual(xsOf(1, 1, { passes: 0 }), [0, 12]);
});

/** The manual's method in doubles, from `pairs` and `contacts`. */
function expectedPushes(bodies, strength) {
  const sums = bodies.map(() => ({ x: 0, y: 0, shares: 0, contacts: 0 }));
  const pairs = findPairs(bodies);
  const contacts = withSpace(bodies, {}, (space) => space.contacts(pairs));
  toTuples(pairs).forEach((pair, at) => {
    const [nx, ny, depth] = contacts.subarray(3 * at);
    const lightness = pair.map((row) => 1 / bodies[row].mass);
    const damping = pair.every((row) => bodies[row].r) ? 0.8 : 1;
    pair.forEach((row, side) => {
      const share = depth > 0 && lightness[side] ? (strength * lightness[side]) / (lightness[0] + lightness[1]) : 0;
      const push = share * depth * (side ? 1 : -1);
      const { x, y, shares, contacts } = sums[row];
      sums[row] = { x: x + nx * push, y: y + ny * push, shares: shares + share * damping, contacts: contacts + 1 };
    });
  });
  return sums.map(({ x, y, shares, contacts }) => ({
    x: x / Math.max(1, shares),
    y: y / Math.max(1, shares),
    contacts,
  }));
}

test('one pass matches the damped sum of each body’s contacts', () =>
  forSeeds(20, (int) => {
    const size = pick(int, [
      () => ({ r: between(int, 6, 9) }),
      () => ({ w: 14, h: between(int, 9, 16) }),
      anyShape(int),
    ]);
    const masses = pick(int, [[1], [1, 2, 50, Infinity]]);
    const bodies = scatter(int, 300, 320, () => ({
      ...size(),
      mass: pick(int, masses),
      hitLayer: pick(int, [0, 1, 1, 2]),
      hitMask: pick(int, [1, -1, -1]),
    }));
    const strength = pick(int, [0.3, 0.7]);

    const { x, y } = separate(bodies, { passes: 1, strength });
    expectedPushes(bodies, strength).forEach((push, row) => {
      const length = Math.hypot(push.x, push.y);
      if (length > 6) return;
      const error = Math.hypot(x[row] - bodies[row].x - push.x, y[row] - bodies[row].y - push.y);
      assert.ok(error <= push.contacts * 2.5 * STEP + length / 100, `row ${row} is ${error} off`);
    });
  }));

const longerSide = ({ x0, y0, x1, y1, r }) => Number((x1 - x0 > y1 - y0 ? x1 - x0 : y1 - y0) + 2n * r);
const isFarIn = ({ x0, y0, x1, y1, r }) => [x0, y0, x1, y1, r].every((value) => Math.abs(Number(value)) < LIMIT / 8);

for (const [shapes, inDomains] of Object.entries({ 'circles and boxes': inEveryDomain, 'any shape': withEveryShape })) {
  test(`two bodies alone end within two steps of touching, unless a push is cut to the body’s size: ${shapes}`, (t) =>
    inDomains(
      t,
      ({ body }) => ({ a: body, b: body, mass: fc.constantFrom(1, 1, 3, Infinity) }),
      ({ a, b, mass, resolution }) => {
        const bodies = [{ ...a, mass }, b];
        const ends = separate(bodies, { passes: 1, strength: 1, resolution });
        const before = bodies.map((body) => oracle.toShape(body, resolution));
        const moved = distancesMoved(bodies, ends).map((distance) => distance * resolution);
        moved.forEach((steps, row) => assert.ok(steps <= longerSide(before[row]) + 1e-6, `row ${row} moved ${steps}`));

        if (!oracle.isInside(...before)) return assert.ok(Math.max(...moved) < 1e-6);
        const isCut = moved.some((steps, row) => steps > longerSide(before[row]) - 2.5);
        if (isCut || !before.every(isFarIn)) return;

        const after = bodies.map((body, row) => shapeAt(body, ends.x[row], ends.y[row], resolution));
        const depth = () =>
          withSpace(placed(bodies, ends), { resolution }, (space) => space.contacts([0, 1])[2] * resolution);
        const apart = oracle.isInside(...after) ? depth() : oracle.distanceBetween(...after);
        assert.ok(apart <= 2, `they end ${apart} steps from touching`);
      },
    ));

  test(`no body that starts outside the walls ends inside, and one alone ends as its slide: ${shapes}`, (t) =>
    inDomains(
      t,
      ({ bodies, move }) => ({ rocks: bodies, crowd: bodies, move, passes: int(0, 5) }),
      ({ rocks, crowd, move, passes, resolution }) => {
        const bodies = crowd
          .filter((body) => !oracle.isRay(oracle.toShape(body, resolution)))
          .map((body, row) => (row % 2 ? body : { ...body, ...move }));
        const solid = oracle.toBodies(rocks.slice(0, 5), resolution);

        withSpace(rocks.slice(0, 5), { resolution }, (walls) => {
          const { x, y } = separate(bodies, { walls, passes, strength: 1 });
          for (const start of oracle.toBodies(bodies, resolution)) {
            const body = bodies[start.row];
            const seen = oracle.visibleBodies(solid, body);
            if (seen.some((wall) => oracle.isInside(start, wall))) continue;

            const alone = separate([body], { walls, passes });
            const slid = walls.slide(body, { dx: body.dx ?? 0, dy: body.dy ?? 0 });
            assert.deepEqual([alone.x[0], alone.y[0]], [slid.x, slid.y]);

            const isInRange = Math.max(Math.abs(x[start.row]), Math.abs(y[start.row])) * resolution < LIMIT / 4;
            if (oracle.canTurn(body) && !(isInRange && isFarIn(start))) continue;
            const end = { ...body, x: x[start.row], y: y[start.row] };
            assertOutside(end, seen, resolution, `row ${start.row}:`, shapeAt(body, end.x, end.y, resolution));
          }
        });
      },
      { runs: 40 },
    ));
}

test('the answer does not depend on the order of the rows, but for bodies with the same centre', () =>
  forSeeds(15, (int) => {
    const centreOf = ({ x, y, w = 0, h = 0 }) => `${x + w / 2} ${y + h / 2}`;
    const bodies = [
      ...new Map(
        randomGround(int)(300, 256).map((body) => [
          centreOf(body),
          { ...body, w: undefined, h: undefined, r: body.r ?? body.w },
        ]),
      ).values(),
    ];
    const circles = [...new Map(bodies.map((body) => [centreOf(body), body])).values()];
    const order = shuffled(int, circles.keys());

    const [plain, mixed] = [circles, order.map((row) => circles[row])].map((set) => separate(set, { passes: 1 }));
    order.forEach((row, at) => assert.deepEqual([mixed.x[at], mixed.y[at]], [plain.x[row], plain.y[row]]));
  }));

test('none of 1,000 enemies leaks through a thin wall, however hard they press', () => {
  const walls = new Space().load([{ x: 400, y: -1e4, w: 16, h: 2e4 }]);
  const int = random(1);
  const enemies = { x: new Float64Array(1000), y: new Float64Array(1000), dx: [], dy: [], r: 8 };
  scatter(int, 1000, 380).forEach(({ x, y }, row) => ([enemies.x[row], enemies.y[row]] = [x, y]));

  for (let frame = 0; frame < 600; frame++) {
    enemies.x.forEach((x, row) => {
      const scale = 3 / Math.hypot(600 - x, 200 - enemies.y[row]);
      [enemies.dx[row], enemies.dy[row]] = [(600 - x) * scale, (200 - enemies.y[row]) * scale];
    });
    Object.assign(enemies, separate(enemies, { walls }));
    assert.ok(
      enemies.x.every((x) => Math.round(x * 256) <= 392 * 256),
      `frame ${frame}`,
    );
  }
});

test('a body that a wall stops pushes nobody behind it', () => {
  const walls = new Space().load([{ x: 20, y: -50, w: 2, h: 100 }]);
  const bodies = [
    { x: 0, y: 0, r: 8, dx: 40 },
    { x: 45, y: 0, r: 8, dx: 1 },
  ];
  for (const passes of [0, 1, 2, 3]) assert.deepEqual([...separate(bodies, { walls, passes }).x], [12, 46]);
});

test('bodies that the first pass has parted are left alone by the second', () =>
  forSeeds(20, (int) => {
    const [a, b] = [anyShape(int)(), anyShape(int)()];
    const bodies = [
      { x: 0, y: 0, ...a, mass: Infinity },
      { x: between(int, -4, 4), y: between(int, -4, 4), ...b },
      { x: 0, y: 0, r: 30, mass: Infinity },
    ];
    const once = placed(bodies, separate(bodies, { passes: 1, strength: 1 }));
    const [expected, twice] = [separate(once, { passes: 1, strength: 1 }), separate(bodies, { strength: 1 })];
    for (const axis of ['x', 'y']) assertClose(twice[axis][1], expected[axis][1], 4 * STEP, axis);
  }));

test('walls hold every shape, even with a giant in the room, and only as its mask allows', () =>
  forSeeds(4, (int) => {
    const walls = roomOf(160);
    const ghost = { x: 80, y: 80, r: 5, hitMask: 0, dx: 9 };
    const crowd = [ghost, { x: 80, y: 80, r: 60, mass: Infinity }, ...scatter(int, 200, 160, anyShape(int))];
    const [gone, , ...rest] = run(crowd, 30, { walls, passes: pick(int, [1, 2, 7]), strength: 1 });

    assertClose(gone.x, 80 + 30 * 9, 0, 'the ghost');
    for (const body of rest) {
      assert.ok([body.x, body.y].every((at) => at > -STEP && at < 160));
      assert.ok(!walls.cast(body, { dx: 0, dy: 0 })?.inside);
    }
  }));

test('circles spawned on one point spread into a round blob', () => {
  const blob = run(Array(50).fill({ x: 0, y: 0, r: 10 }), 300);
  assert.ok(deepestOverlap(blob) < 0.1);

  for (let angle = 0; angle < Math.PI; angle += 0.2) {
    const along = blob.map(({ x, y }) => x * Math.cos(angle) + y * Math.sin(angle));
    const width = Math.max(...along) - Math.min(...along);
    assert.ok(width > 110 && width < 190, `it is ${width} wide at ${angle}`);
  }
});

test('boxes and outlines spawned on one point spread both ways too', () => {
  for (const size of [{ w: 16, h: 16 }, { hitShape: { points: [0, -4, 0, 4], r: 6 } }]) {
    const blob = run(Array(50).fill({ x: 0, y: 0, ...size }), 400);
    assert.ok(deepestOverlap(blob) < 0.1);
    for (const axis of ['x', 'y'])
      assert.ok(
        blob.every((body) => Math.abs(body[axis]) < 150),
        axis,
      );
  }
});

test('a crowd with room comes to rest, with any number of passes', () =>
  forSeeds(6, (int) => {
    const options = { walls: roomOf(240), passes: int(1, 3) };
    const settled = run(scatter(int, 160, 240), 2000 / options.passes, options);
    assert.deepEqual(run(settled, 1, options), settled);
    assert.ok(deepestOverlap(settled) < 0.2);
  }));

test('a crowd that is pressed together does not shake', () => {
  const walls = roomOf(200);
  const fall = () => ({ dy: 1 });
  for (const size of [{ r: 8 }, { w: 14, h: 14 }])
    for (const passes of [1, 2, 3]) {
      const a = run(
        scatter(random(2), 120, 190, () => size),
        500,
        { walls, passes },
        fall,
      );
      const b = run(a, 1, { walls, passes }, fall);
      const c = run(b, 1, { walls, passes }, fall);

      const jerks = b.map(({ x, y }, row) => Math.hypot(a[row].x + c[row].x - 2 * x, a[row].y + c[row].y - 2 * y));
      const mean = jerks.reduce((sum, jerk) => sum + jerk) / jerks.length;
      assert.ok(mean < 0.05, `with ${passes} passes, moves changed by ${mean} from one frame to the next`);
    }
});

test('a deep pile of huge bodies does not overflow in 64 passes', () => {
  const r = LIMIT / 256 / 8;
  const pile = Array.from({ length: 300 }, (_, row) => ({ x: row, y: 0, r }));
  const once = separate(pile, { passes: 1, strength: 1 }).x;
  assert.ok(once[0] < -r && once[299] > r && once.every((x, row) => !row || x > once[row - 1]));
  assert.ok(separate(pile, { passes: 64 }).x.every((x) => Math.abs(x) <= LIMIT / 256));
});

test('no push takes a body past the coordinate limit, though its own move may', () => {
  const edge = LIMIT / 256;
  const { x } = separate(
    [
      { x: edge - 1, y: 0, r: 10 },
      { x: edge - 5, y: 0, r: 10 },
      { x: edge, y: 0, r: 10, dx: 2 },
    ],
    { passes: 1, strength: 1 },
  );
  assert.deepEqual([...x], [edge, edge - 13, edge + 2]);
});

test('a body that has left the coordinate limit pushes no other, whatever rows cannot pair', () => {
  const edge = LIMIT / 256;
  const bodies = [
    { x: 0, y: 0, r: 1, hitMask: 0 },
    { x: edge, y: 0, r: 10, dx: 2 },
    { x: edge - 5, y: 0, r: 10 },
    { x: 100, y: 0, r: 10 },
    { x: 110, y: 0, r: 10 },
  ];
  assert.deepEqual([...separate(bodies, { passes: 1, strength: 1 }).x], [0, edge + 2, edge - 5, 95, 115]);
  bodies.push(...bodies.splice(1, 2));
  bodies.unshift(bodies[0], bodies[0]);
  assert.deepEqual([...separate(bodies, { passes: 1, strength: 1 }).x], [0, 0, 0, 95, 115, edge + 2, edge - 5]);
});
