// What bodies that move and turn do to a slide and a walk.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RECT, Space } from 'gridhit';
import { boxPart, ring } from '../scenes/concave.js';
import { between, forSeeds, pick } from '../scenes/seeds.js';
import { assertClose, withSpace } from './support.js';
import { assertSlideEach } from './table-checks.js';
import { Game, HEROES, PLATFORM, STEP, forRandomHeroes } from './walk-game.js';

const moving = (bodies) => new Space({ moving: true }).load(bodies);
const isInside = (space, shape) => space.cast(shape, { dx: 0, dy: 0 })?.inside ?? false;

// ---- Slides ----

test('a paddle that moves into a ball strikes it', () => {
  const paddle = { x: 14, prevX: 0, y: 100, w: 60, h: 12 };
  const end = moving([paddle]).slide({ x: 67, y: 104, r: 5 }, { dx: -1, dy: 2 }, { bounce: 1 });
  assert.deepEqual([end.x, end.y, end.dx, end.dy], [92, 106, 29, 2]);
  assert.deepEqual(end.hits.map(({ index, t, nx, ny }) => [index, t, nx, ny]), [[0, 2 / 15, 1, 0]]); // prettier-ignore
});

test('a wall of pieces pushes any shape ahead of it, at any speed', () =>
  forRandomHeroes(200, (int, hero) => {
    const [speed, w] = [pick(int, [between(int, 0.1, 5), between(int, 5, 90)]), pick(int, [0, 1, 16])];
    const wallAt = (x) =>
      Array.from({ length: 30 }, (_, at) => ({
        x: x - w,
        prevX: x - w - speed,
        y: 16 * at - 240,
        prevY: 16 * at - 240,
        w,
        h: 16,
      }));
    const game = new Game(hero, wallAt(-14), 0, 0, { moving: true });
    for (let frame = 1; frame < 20; frame++) {
      game.load(wallAt(frame * speed - 14));
      const dy = between(int, -5, 5);
      const end = game.slide(pick(int, [0, -3]), dy);
      assert.ok(end.x - hero.w / 2 > frame * speed - 14 - 2 * STEP && Math.abs(end.dy - dy) < 2 * STEP, end.story);
    }
  }));

test('a slide is never carried, and a ball that outruns a paddle is not struck', () => {
  const platform = moving([{ x: 5, prevX: 0, y: 0, w: 60, h: 9 }]);
  assert.equal(platform.slide({ x: 20, y: -5, r: 5 }, { dx: 0, dy: 2 }).x, 20);
  assert.deepEqual(platform.slide({ x: 66, y: 4, r: 5 }, { dx: 9, dy: 0 }), { x: 75, y: 4, hits: [] });
});

test('a moving cup keeps a ball in it', () => {
  const cupAt = (x, prevX) => [[0, 0, 2, 40], [0, 40, 40, 2], [38, 0, 2, 40]].map(([left, y, w, h]) => ({ x: x + left, prevX: prevX + left, y, w, h })); // prettier-ignore
  const [ball, space] = [{ x: 20, y: 30, r: 5 }, moving([])]; // prettier-ignore
  for (let frame = 1; frame < 200; frame++) {
    const [x, prevX] = [frame, frame - 1].map((time) => 90 * Math.sin(time / 9));
    Object.assign(ball, space.load(cupAt(x, prevX)).slide(ball, { dx: 0, dy: 3 }));
    assert.ok(
      ball.x > x + 6.9 && ball.x < x + 33.1 && ball.y <= 35,
      `in frame ${frame} it is at ${ball.x - x}, ${ball.y}`,
    );
  }
});

test('a still wall wins against a moving one', () => {
  const press = moving([{ x: 30, prevX: 0, y: -50, w: 10, h: 100 }, { x: 40, y: -50, w: 1, h: 100 }]); // prettier-ignore
  assert.equal(press.slide({ x: 20, y: 0, r: 5 }, { dx: 0, dy: 0 }).x, 35);
});

const FLIPPER = { points: [0, 0, 80, 0], r: 4 };

test('a flipper that turns under a ball launches it with the speed of the point that meets it', () =>
  forSeeds(200, (int) => {
    const [turn, arm] = [between(int, 0.05, 0.6), between(int, 25, 70)];
    const flipper = { x: 0, y: 0, rotation: -turn, prevRotation: 0, hitShape: FLIPPER };
    const ball = { x: arm, y: -10, r: 6 };
    const end = moving([flipper]).slide(ball, { dx: 0, dy: 0 }, { bounce: 1 });

    assert.ok(!isInside(new Space().load([flipper]), { ...ball, ...end }) && end.y < -end.x * Math.tan(turn));
    assertClose(Math.hypot(end.dx, end.dy), 2 * arm * turn, 0.15 * arm * turn, 'its speed');
  }));

test('slideEach is pushed as each slide is', () =>
  forSeeds(30, (int) => {
    const any = (reach) => between(int, -reach, reach);
    const bodies = Array.from({ length: 12 }, () => {
      const [x, y, rotation] = [any(150), any(150), any(3)];
      const size = pick(int, [
        { w: 60, h: 9 },
        { r: 12 },
        { hitShape: FLIPPER, rotation, prevRotation: rotation + any(0.4) },
      ]);
      return { x, y, prevX: x + any(30), prevY: y + any(30), ...size };
    });
    const balls = Array.from({ length: 200 }, () => ({
      x: any(180),
      y: any(180),
      dx: any(9),
      dy: any(9),
      ...pick(int, [{ r: 4 }, { w: 5.3, h: 7.1 }]),
    }));
    assertSlideEach(moving(bodies), balls, { bounce: pick(int, [0, 1]) });
  }));

// ---- Notches and tips ----

/** Slides the shape among bodiesAt(frame), which must leave it clear each time. Returns it as it ends. */
function assertPushedClear(shape, frames, bodiesAt, move = { dx: 0, dy: 0 }, options = {}) {
  return withSpace([], { moving: true }, (space) => {
    const now = { ...shape };
    for (let frame = 1; frame <= frames; frame++) {
      space.load(bodiesAt(frame));
      if (frame % 4 === 0) assertSlideEach(space, [{ ...now, ...move }], options);
      const { x, y } = space.slide(now, move, options);
      const out = space.pushOut(Object.assign(now, { x, y }), { maxDistance: 99 });
      assert.ok(Math.hypot(out.x - x, out.y - y) <= 2 * STEP, `in frame ${frame} it is inside, at ${x}, ${y}`);
    }
    return now;
  });
}

/** The body as it is in a frame, if it moves and turns by this much in each. */
const driven =
  (body, dx, dy, turn = 0) =>
  (frame) => {
    const [[x, y, rotation], [prevX, prevY, prevRotation]] = [frame, frame - 1].map((time) => [
      body.x + dx * time,
      body.y + dy * time,
      (body.rotation ?? 0) + turn * time,
    ]);
    return [{ ...body, x, y, prevX, prevY, ...(body.hitShape && { rotation, prevRotation }) }];
  };

const ELL = { parts: [boxPart(-8, -8, 8, 16), boxPart(0, 0, 8, 8)] };

/** Two arms that meet at the origin, and open towards +x by this angle on each side. */
function vee(angle) {
  const [x, y] = [60 * Math.cos(angle), 60 * Math.sin(angle)];
  return { parts: [y, -y].map((end) => ({ points: [0, 0, x, end, x - 8, end, -8, 0] })) };
}

const anyConvex = (int, size = between(int, 3, 8)) =>
  pick(int, [
    { r: size },
    { w: size, h: 1.3 * size },
    { w: size, h: 2 * size, hitShape: RECT, rotation: between(int, -3, 3) },
    { hitShape: { points: [-size, 0, size, 1, 0, size] }, rotation: between(int, -3, 3) },
  ]);

test('a ball that moves into the notch of an L pushes it ahead', () => {
  const end = assertPushedClear({ x: 0, y: 0, hitShape: ELL }, 25, driven({ x: 18, y: -16, r: 10 }, -2, 2));
  assertClose(end.x, -41.83, 0.5, 'x');
  assertClose(end.y, 43.83, 0.5, 'y');
});

test('a notch holds what is pushed into it, whether it is in the shape or in the body', () =>
  forSeeds(150, (int) => {
    const [rotation, speed] = [between(int, -3, 3), pick(int, [between(int, 1, 5), between(int, 5, 30)])];
    const along = (length, angle = rotation) => [length * Math.cos(angle), length * Math.sin(angle)];
    const notch = { x: 0, y: 0, rotation, hitShape: vee(between(int, 0.3, 1.2)) };
    const [x, y] = along(40, rotation + between(int, -0.02, 0.02));
    const convex = { x, y, ...anyConvex(int, between(int, 3, 6)) };

    const [dx, dy] = along(speed, rotation + between(int, -0.15, 0.15));
    const rows = (frame) => notch.hitShape.parts.flatMap((hitShape) => driven({ ...notch, hitShape }, dx, dy)(frame));
    const [shape, bodiesAt, sign] = pick(int, [
      [notch, driven(convex, -dx, -dy), -1],
      [convex, driven(notch, dx, dy), 1],
      [convex, driven(notch, dx, dy, between(int, -0.002, 0.002)), 1],
      [convex, rows, 1],
    ]);

    const frames = Math.ceil(100 / speed);
    const own = pick(int, [0, between(int, 0, 0.5)]) * -sign;
    const end = assertPushedClear(shape, frames, bodiesAt, { dx: own * dx, dy: own * dy }, { bounce: int(0, 1) / 2 });
    const [body] = bodiesAt(frames);
    assert.ok(sign * ((end.x - body.x) * dx + (end.y - body.y) * dy) > 0, 'it has passed through');
  }));

test('a shape that runs about in a shaken drum stays in it', () =>
  forSeeds(60, (int) => {
    const any = (reach) => between(int, -reach, reach);
    const drum = { x: 0, y: 0, rotation: any(3), hitShape: ring(pick(int, [3, 4, 6]), 40, 42) };
    let shape = { x: 0, y: 0, ...pick(int, [anyConvex(int), { hitShape: ELL }]) };
    for (let frame = 0; frame < 40; frame++) {
      const [now] = driven(drum, any(10), any(10), pick(int, [0, any(0.05)]))(1);
      shape = assertPushedClear(shape, 1, () => [now], { dx: any(10), dy: any(10) });
      Object.assign(drum, { x: now.x, y: now.y, rotation: now.rotation });
      assert.ok(Math.hypot(shape.x - drum.x, shape.y - drum.y) < 50, `in frame ${frame} it is out`);
    }
  }));

const barOf = (h) => ({ x: 0, y: 0, w: 200, h, hitShape: RECT, rotation: -0.5 });

test("the tip of a bar that turns slowly pushes a diamond's corner clear", () => {
  const diamond = { x: 110.5, y: 0, hitShape: { points: [12, 0, 0, 12, -12, 0, 0, -12] } };
  assertClose(assertPushedClear(diamond, 22, driven(barOf(8), 0, 0, 0.03)).x, 112, 0.2, 'x');
});

test('the tip of a bar pushes any shape clear', () =>
  forSeeds(150, (int) => {
    const shape = {
      x: between(int, 96, 110),
      y: 0,
      ...pick(int, [anyConvex(int, 12), { hitShape: ELL, rotation: between(int, -3, 3) }]),
    };
    const turn = pick(int, [0.01, 0.03, between(int, 0.03, 0.3)]);
    assertPushedClear(shape, 1 / turn, driven(barOf(pick(int, [2, 8, 24])), 0, 0, turn));
  }));

// ---- A ride is taken once ----

test('a lift that has stopped does not drag the hero, and two walks in a frame ride once', () => {
  const level = moving([{ x: 2, prevX: 0, y: 0, w: 48, h: 8 }]);
  const hero = { x: 10, y: -16, w: 12, h: 16 };
  for (let call = 0; call < 50; call++) Object.assign(hero, level.walk(hero, { dx: 0, dy: 1 }));
  assert.deepEqual([hero.x, hero.ground.dx, hero.ground.dy], [12, 2, 0]);

  level.set(0, { x: 4, prevX: 2, y: -1, prevY: 0, w: 48, h: 8 });
  const restored = JSON.parse(JSON.stringify(hero));
  for (let call = 0; call < 2; call++) Object.assign(restored, level.walk(restored, { dx: 1, dy: 1 }));
  assert.deepEqual([restored.x, restored.y, restored.ground.dy], [16, -17, -1]);
});

test("a game's own field named ground changes nothing", () => {
  const level = moving([{ x: 2, prevX: 0, y: 0, w: 48, h: 8 }]);
  for (const ground of [true, 0, 'grass', { index: 0 }, { index: 99, pose: 1 }])
    assert.equal(level.walk({ x: 10, y: -16, w: 12, h: 16, ground }, { dx: 0, dy: 1 }).x, 12);
});

test('a lift that carries a hero up past a corner nudges him', () => {
  const level = moving([]);
  const hero = { x: 30, y: -16, w: 12, h: 16 };
  for (let frame = 1; frame <= 40; frame++) {
    level.load([{ x: 0, y: -frame, prevY: 1 - frame, w: 48, h: 4, hitLayer: PLATFORM }, { x: 40, y: -60, w: 30, h: 30 }]); // prettier-ignore
    Object.assign(hero, level.walk(hero, { dx: 0, dy: 1 }, { oneWay: PLATFORM, nudge: 3 }));
  }
  assert.deepEqual([hero.x, hero.y, hero.ground.index], [28, -56, 0]);
});

// ---- Ground that turns ----

/** Plays a hero on a plank that is turned by angleAt(frame), and returns each end. */
function onPlank(size, x, frames, angleAt, hitLayer) {
  const plankAt = (frame) => ({
    x: 0,
    y: 4,
    w: 240,
    h: 8,
    hitShape: RECT,
    rotation: angleAt(frame),
    prevRotation: angleAt(Math.max(frame - 1, 0)),
    hitLayer,
  });
  const level = moving([plankAt(0)]);
  const hero = { ...size, x: size.x + x, y: size.y - 1 };
  return Array.from({ length: frames }, (_, frame) => {
    level.set(0, plankAt(frame));
    return { ...Object.assign(hero, level.walk(hero, { dx: 0, dy: frame ? 0.5 : 2 }, { oneWay: PLATFORM })) };
  });
}

test('a plank that rocks carries a hero, who is always on the ground and does not drift', () =>
  forSeeds(40, (int) => {
    const period = int(60, 240);
    const [size, x] = [pick(int, Object.values(HEROES)), between(int, -100, 100)];
    const ends = onPlank(
      size,
      x,
      3 * period + 1,
      (frame) => 0.35 * Math.sin((2 * Math.PI * frame) / period),
      pick(int, [1, PLATFORM]),
    );
    assert.equal(
      ends.findIndex(({ ground, stuck }) => !ground || stuck),
      -1,
    );
    assertClose(ends.at(-1).x, ends[0].x, 0.3, 'x');
  }));

test('a one-way plank that tilts up lifts a hero, and his ground says how far', () => {
  const ends = onPlank(HEROES.box, 80, 150, (frame) => -0.002 * frame, PLATFORM);
  assert.ok(ends.every(({ ground }) => ground));
  assertClose(ends.at(-1).ground.dy, ends.at(-1).y - ends.at(-2).y, 0.02, 'dy');
  assert.ok(ends.at(-1).y < -40);
});

test('an angle that wraps is a small turn', () => {
  const wrapped = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));
  const ends = onPlank(HEROES.box, 50, 40, (frame) => wrapped(Math.PI + 0.005 * frame * (frame - 20) * 0.05));
  assert.ok(ends.every(({ ground, x }) => ground && Math.abs(x - 44) < 2));
});

test('a solid door that swings into a hero pushes him, however fast', () =>
  forSeeds(60, (int) => {
    const [turn, size] = [pick(int, [0.01, between(int, 0.02, 0.4)]), pick(int, Object.values(HEROES))];
    const doorAt = (frame) => ({
      x: 0,
      y: -200,
      hitShape: { points: [0, 0, 0, 400] },
      rotation: -turn * frame,
      prevRotation: -turn * (frame - 1),
    });
    const level = moving([{ x: -99, y: 0, w: 900, h: 9 }]);
    const hero = { ...size, x: size.x + 12 };
    // Past 40° the door is ground, and lifts him.
    for (let frame = 1; turn * frame < 0.69; frame++) {
      Object.assign(hero, level.set(1, doorAt(frame)).walk(hero, { dx: 0, dy: 1 }));
      assert.ok(
        !hero.stuck && hero.ground && hero.x > 178 * Math.tan(turn * frame),
        `in frame ${frame} he is at ${hero.x}`,
      );
    }
  }));
