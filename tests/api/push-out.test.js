import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RECT, Space } from 'gridhit';
import { between, forSeeds, pick, shuffled } from '../scenes/seeds.js';
import { assertClose, assertThrows } from './support.js';
import { GROUNDS, HEROES, STEP, outline, tiles } from './walk-game.js';

const space = new Space();
const block = (side) => Array.from({ length: side }, (_, row) => tiles(0, 16 * side, 16 * row)).flat();

test('a shape that is clear, or only touches, keeps its own place', () => {
  space.load(block(2));
  assert.deepEqual(space.pushOut({ x: 0.1234, y: -9.87, w: 4, h: 4 }), { x: 0.1234, y: -9.87 });
  assert.deepEqual(space.pushOut({ x: 5, y: -3, r: 3 }, { maxDistance: 0 }), { x: 5, y: -3 });
  assert.deepEqual(space.load([]).pushOut({ x: 1, y: 2, r: 3 }), { x: 1, y: 2 });
});

test('it leaves a floor or a slope of tiles along the normal, wherever the seams are', () => {
  for (const slope of [0, 0.5, 1]) {
    const bodies = GROUNDS.tiles([
      [-96, 96 * slope],
      [96, -96 * slope],
    ]);
    for (const hero of Object.values(HEROES)) {
      for (const x of [-6.1, -6, -0.1, 0, 0.05, 3, 6, 6.01]) {
        const shape = { ...hero, x: hero.x + x, y: hero.y + 3 - x * slope };
        const whole = space.load([outline([-96, 96 * slope, 96, -96 * slope, 96, 200, -96, 200])]).pushOut(shape);
        const end = space.load(bodies).pushOut(shape);
        assert.deepEqual(end, whole);
        assertClose(end.x - shape.x, slope * (end.y - shape.y), 3 * STEP, 'the move along the surface');
        assert.ok(end.y < shape.y);
      }
    }
  }
});

test('it finds a corner, and a shaft that fits exactly', () => {
  space.load([...tiles(0, 64, 32), { x: 48, y: -32, w: 16, h: 64 }]);
  assert.deepEqual(space.pushOut({ x: 40, y: 23, w: 10, h: 10 }), { x: 38, y: 22 });
  assert.deepEqual(space.pushOut({ x: 45, y: 28, r: 5 }), { x: 43, y: 27 });

  space.load(block(7).filter(({ x }) => x !== 48));
  assert.deepEqual(space.pushOut({ x: 41, y: 50, w: 16, h: 16 }), { x: 48, y: 50 });
  assert.deepEqual(space.pushOut({ x: 59, y: 50, r: 8 }), { x: 56, y: 50 });
});

test('it finds the mouth of a narrow notch', () => {
  space.load([outline([-500, -21.3, 500, 1.1, 0, -900]), outline([-500, 20.7, 500, -0.9, 0, 900])]);
  const end = space.pushOut({ x: 100, y: 0, r: 10 }, { maxDistance: Infinity });
  assert.ok(Math.abs(end.x) < 1 && !space.cast({ ...end, r: 10 }, { dx: 0, dy: 0 }));
});

test('maxDistance is inclusive, and by default the longer side', () => {
  space.load(block(9));
  assert.deepEqual(space.pushOut({ x: 70, y: 0, w: 4, h: 10 }), { x: 70, y: -10 });
  assert.equal(space.pushOut({ x: 70, y: STEP, w: 4, h: 10 }), null);
  assert.deepEqual(space.pushOut({ x: 70, y: 50, r: 2 }, { maxDistance: 52 }), { x: 70, y: -2 });
  assert.equal(space.pushOut({ x: 70, y: 50, r: 2 }, { maxDistance: 52 - STEP }), null);
});

test('it gets out of the middle of 10,000 tiles', () => {
  assert.deepEqual(space.load(block(100)).pushOut({ x: 790, y: 801, r: 5 }, { maxDistance: Infinity }), {
    x: -5,
    y: 801,
  });
});

test('ties go to +x, -x, +y, -y', () => {
  assert.deepEqual(space.load(block(1)).pushOut({ x: 6, y: 6, w: 4, h: 4 }, { maxDistance: 99 }), { x: 16, y: 6 });
  assert.deepEqual(space.load([{ x: 0, y: 0, r: 3 }]).pushOut({ x: 0, y: 0, r: 5 }), { x: 8, y: 0 });
});

test('mask, hitMask and skip choose the bodies', () => {
  space.load([
    { x: -50, y: 0, w: 100, h: 50 },
    { x: -50, y: -1, w: 100, h: 50, hitLayer: 2 },
  ]);
  const ball = { x: 0, y: 0, r: 4 };
  const ends = [
    space.pushOut(ball),
    space.pushOut(ball, { mask: 1 }),
    space.pushOut({ ...ball, hitMask: 1 }),
    space.pushOut(ball, { skip: 1 }),
  ];
  assert.deepEqual(
    ends.map(({ y }) => y),
    [-5, -4, -4, -4],
  );
});

test('bad input names its cause', () => {
  assertThrows(() => space.pushOut({ x: NaN, y: 0, r: 1 }), RangeError, 'shape.x is NaN');
  assertThrows(() => space.pushOut({ x: 0, y: 0, r: 1 }, { maxDistance: -1 }), RangeError, 'maxDistance is -1');
  assertThrows(() => space.pushOut({ x: 0, y: 0, r: 1 }, { oneWay: 1 }), TypeError, 'unknown option');
});

/** The longest stretch of free space that the shape's centre crosses before it enters a body, on its way to x, y. */
function longestJump(level, shape, x, y) {
  const [w = 0, h = 0] = shape.hitShape === RECT ? [] : (shape.hitShape?.points.slice(2) ?? [shape.w, shape.h]);
  const centre = { x: w >> 1, y: h >> 1 };
  const exits = level.castAll({ x: centre.x + x, y: centre.y + y }, { dx: -x, dy: -y });

  let [left, longest] = [0, 0];
  for (const { index, t } of level.castAll(centre, { dx: x, dy: y })) {
    longest = Math.max(longest, t - left);
    left = Math.max(left, 1 - (exits.find((exit) => exit.index === index)?.t ?? 1));
  }
  return longest * Math.hypot(x, y);
}

const REACH = 22;
const coarse = new Space({ resolution: 1 });
const offsets = Array.from({ length: (2 * REACH + 1) ** 2 }, (_, at) => [
  (at % (2 * REACH + 1)) - REACH,
  Math.floor(at / (2 * REACH + 1)) - REACH,
]).sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

/** Pushes out a shape that is at 0, 0, and checks its end against every whole step. */
function assertNearest(shape, bodies) {
  const story = JSON.stringify({ shape, bodies });
  const end = coarse.load(bodies).pushOut(shape, { maxDistance: REACH });
  const isClear = (x, y) => !coarse.cast({ ...shape, x, y }, { dx: 0, dy: 0 });

  // A slanted crack that is under a step wide holds a whole step only by chance. What a wall hides can be its side.
  const isOpen = (x, y) => isClear(x, y) && !longestJump(coarse, shape, x, y);
  const hasRoom = (x, y) => [1, -1].some((a) => [1, -1].some((b) => isOpen(x + a, y) && isOpen(x, y + b)));
  const nearest = offsets.find(([x, y]) => isOpen(x, y) && hasRoom(x, y));
  const best = Math.hypot(...(nearest ?? [Infinity]));
  assert.ok(
    end ? Math.hypot(end.x, end.y) <= best + 2 : best > REACH - 2,
    `${JSON.stringify(end)}, not ${nearest}: ${story}`,
  );
  if (!end) return end;

  // Bodies with up to two steps between them count as one.
  assert.ok(isClear(end.x, end.y), story);
  assert.ok(longestJump(coarse, shape, end.x, end.y) < 2.001, `${JSON.stringify(end)} jumps a wall: ${story}`);
  return end;
}

test('no whole step that is more than two nearer is clear, unless it is behind a wall', () =>
  forSeeds(300, (int) => {
    const anyShape = (least, most) =>
      pick(int, [
        () => ({ w: int(least, 2 * most), h: int(least, 2 * most) }),
        () => ({ r: int(least, most) }),
        () => ({ w: int(least + 2, 2 * most), h: int(least + 2, most), rotation: between(int, 0, 3), hitShape: RECT }),
        () => ({ hitShape: { points: [0, 0, int(-most, most), int(-most, most)], r: int(least, most / 2) } }),
      ])();
    const bodies = Array.from({ length: int(1, 12) }, () => ({ x: int(-25, 20), y: int(-25, 20), ...anyShape(0, 14) }));
    const shape = { x: 0, y: 0, ...anyShape(1, 6) };

    const end = assertNearest(shape, bodies);
    const other = coarse.load(shuffled(int, bodies)).pushOut(shape, { maxDistance: REACH });
    assert.deepEqual(other, end, JSON.stringify({ shape, bodies }));
  }));

test('a wall that hides the nearest part of a clear area does not hide the rest', () => {
  assertNearest({ x: 0, y: 0, w: 11, h: 9 }, [
    { x: 7, y: -8, r: 10 },
    { x: -6, y: 5, w: 16, h: 27 },
  ]);
  assertNearest({ x: 0, y: 0, w: 5, h: 1 }, [
    { x: -2, y: -25, w: 10, h: 23 },
    { x: -3, y: 5, r: 10 },
  ]);
  assertNearest({ x: 0, y: 0, w: 1, h: 10 }, [
    { x: 6, y: 12, r: 14 },
    { x: -21, y: -18, w: 13, h: 27 },
  ]);
});

test('rounding to a whole step does not take it behind a wall', () => {
  assertNearest({ x: 0, y: 0, r: 4 }, [
    { x: -4, y: -22, w: 23, h: 21 },
    { x: 1, y: 17, hitShape: { points: [0, 0, -3, -13], r: 4 } },
    { x: 5, y: 7, r: 6 },
  ]);
});
