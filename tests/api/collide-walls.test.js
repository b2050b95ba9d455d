// collide: walls that stand, move and turn.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { collide, RECT, Space } from 'gridhit';
import { roomOf } from '../scenes/balls.js';
import { between, forSeeds, pick } from '../scenes/seeds.js';
import { FLOOR, GRAVITY, play, step, STEP, tilesWithLips, wallsOf } from './collide-game.js';
import { assertClose } from './support.js';

const movingWalls = () => new Space({ moving: true });

/** The depth of the body in the wall that it is deepest in. */
function depthIn(walls, body) {
  const own = new Space().load([body]);
  const contacts = own.contacts(own.pairs({ against: walls }), { against: walls });
  own.dispose();
  return Math.max(0, ...contacts.filter((_, at) => at % 3 === 2));
}

const SHAPES = [
  { r: 6.3 },
  { r: 4, spin: 0 },
  { w: 11.1, h: 7.7 },
  { w: 14, h: 5, hitShape: RECT, rotation: 0.4 },
  { hitShape: { points: [-6, 4, 0, -6, 6, 4] } },
  { hitShape: { points: [-4, 0, 4, 2], r: 3 } },
];

test('no body ends inside or beyond a thin wall, however fast or hard pressed', () => {
  forSeeds(20, (int) => {
    const corners = [0, 1, 2, 3, 4, 5].map((at) => [
      110 * Math.cos(at * 1.2566 + 0.2),
      110 * Math.sin(at * 1.2566 + 0.2),
    ]);
    corners[5] = corners[0];
    const sides = corners.slice(1).map((to, at) => ({ x: 0, y: 0, hitShape: { points: [...corners[at], ...to] } }));
    const walls = wallsOf([...sides, { x: 0, y: 70, r: 5 }, { x: 60, y: -4, w: 9.3, h: 8.2 }]);
    const speed = pick(int, [3, 40, 3000]);
    const bodies = Array.from({ length: 16 }, (_, row) => ({
      ...pick(int, SHAPES),
      x: 24 * (row % 4) - 45,
      y: 24 * (row >> 2) - 45,
      dx: between(int, -speed, speed),
      dy: between(int, -speed, speed),
      mass: pick(int, [1, 1, 1, 1e6, Infinity]),
    }));

    const options = {
      walls,
      gravity: { x: 0, y: pick(int, [0, 0.5, 30]) },
      bounce: pick(int, [0, 0.5, 1]),
      friction: 0.2,
    };
    play(bodies, options, 40, () => {
      for (const body of bodies) {
        assert.equal(depthIn(walls, body), 0);
        const [atX, atY] = body.w && !body.hitShape ? [body.x + body.w / 2, body.y + body.h / 2] : [body.x, body.y];
        const isInside = ([x, y], at) => (corners[at][0] - atX) * (y - atY) > (corners[at][1] - atY) * (x - atX);
        assert.ok(corners.slice(1).every(isInside), JSON.stringify(body));
      }
    });
  });
});

test('a ball bounces round a corner within one frame', () => {
  const walls = wallsOf([
    { x: 100, y: -50, w: 10, h: 200 },
    { x: -20, y: 40, w: 60, h: 10 },
  ]);
  const end = collide([{ x: 0, y: 0, r: 5, dx: 190, dy: 95 }], { walls, bounce: 1 });
  assert.deepEqual([end.x[0], end.y[0], end.dx[0], end.dy[0]], [0, 95, -190, 95]);
});

test('a paddle at 8 sends a puck off at 16, as a moving wall or as a body of infinite mass', () => {
  for (let gap = 0; gap < 40; gap += 0.2) {
    for (const shape of [{ r: 20 }, { w: 20, h: 40, y: -20 }]) {
      const [struck, pushed] = [0, 1].map(() => ({ x: 30 + gap, y: 0, r: 10 }));
      const walls = movingWalls();
      const paddle = { x: 0, y: 0, ...shape, dx: 8, mass: Infinity };
      for (let frame = 0; frame < 7; frame++) {
        step([struck], { walls: walls.load([{ ...paddle, prevX: paddle.x, x: paddle.x + 8 }]), bounce: 1 });
        step([paddle, pushed], { bounce: 1 });
      }
      for (const puck of [struck, pushed]) assertClose(puck.dx, 16, 1e-9, 'dx');
      assertClose(struck.x, pushed.x, 2 * STEP, 'x');
      walls.dispose();
    }
  }
});

test('a flipper that turns 0.3 rad a frame launches every ball, with the speed of the point that meets it', () => {
  const flipper = { x: 0, y: 0, hitShape: { points: [0, 0, 80, 0], r: 4 } };
  const walls = movingWalls();
  for (let at = 0; at < 120; at++) {
    const [arm, height, bounce] = [20 + at / 3.2, 10 + (at % 4) * 3, (at % 3) / 2];
    const ball = { x: arm, y: -height, r: 6 };
    let first;
    for (let frame = 0; frame < 3; frame++) {
      walls.load([{ ...flipper, prevRotation: -0.3 * frame, rotation: -0.3 * (frame + 1) }]);
      const { hits } = step([ball], { walls, bounce });
      first ??= hits.speed[0];
      assert.equal(depthIn(walls, ball), 0);
      assert.ok(
        ball.y * Math.cos(0.3 * (frame + 1)) + ball.x * Math.sin(0.3 * (frame + 1)) < 0,
        `ball ${at} is on top`,
      );
    }
    const lever = Math.sqrt(arm * arm + height * height - 100);
    assertClose(first, 0.3 * lever, 0.02, 'the closing speed');
    assert.ok(Math.hypot(ball.dx, ball.dy) > 0.29 * lever * (1 + bounce));
  }
});

test('a turning wall strikes every shape, also where its angle wraps', () => {
  for (const shape of SHAPES) {
    const plank = { x: 0, y: 0, w: 200, h: 2, hitShape: RECT, prevRotation: 2.9, rotation: 3.5 - 2 * Math.PI };
    const walls = movingWalls().load([plank]);
    const body = { ...shape, x: 70, y: 2 };
    step([body], { walls, bounce: 0.5 });
    assert.ok(body.dy > 40 && depthIn(walls, body) === 0, JSON.stringify(body));
  }
});

test('a turning bar sweeps every shape before it, until that flies off its tip', () => {
  const bar = { x: 0, y: 0, hitShape: { points: [0, 0, 120, 0], r: 2 } };
  const sweep = (body, turn, bounce) => {
    const walls = movingWalls();
    for (let angle = 0.6; Math.hypot(body.x, body.y) < 140; angle -= turn) {
      assert.ok(angle > -10, 'it stays by the bar');
      step([body], { walls: walls.load([{ ...bar, prevRotation: angle, rotation: angle - turn }]), bounce });
      const ahead = body.x * Math.sin(angle - turn) - body.y * Math.cos(angle - turn);
      assert.ok(depthIn(walls, body) < 0.25 && (ahead > -7 || Math.hypot(body.x, body.y) > 105), JSON.stringify(body));
    }
  };
  sweep({ x: 54, y: -6, w: 12, h: 12 }, 0.3, 0);
  forSeeds(100, (int) => {
    const body = { ...pick(int, SHAPES), x: between(int, 40, 90), y: between(int, -20, 0) };
    sweep(body, between(int, 0.1, 0.5), pick(int, [0, 0.2]));
  });
});

test('a stack rides on the slowest platform, be that a wall or an infinite mass', () => {
  for (const isWall of [true, false]) {
    const crates = [1, 2].map((level) => ({ x: 0, y: -30 * level, w: 30, h: 30, dx: 0.01 }));
    const [walls, options] = [movingWalls(), { gravity: { x: 0, y: 1.2 }, friction: 0.6 }];
    for (let frame = 0; frame < 400; frame++) {
      const x = FLOOR.x + 0.01 * frame;
      if (isWall) step(crates, { ...options, walls: walls.load([{ ...FLOOR, prevX: x, x: x + 0.01 }]) });
      else step([...crates, { ...FLOOR, x, dx: 0.01, mass: Infinity }], options);
    }
    for (const { x } of crates) assertClose(x, 4, 0.02, 'x');
  }
});

test('a moving wall lifts a stack, and carries it by friction', () => {
  const crates = [1, 2, 3].map((level) => ({ x: 0, y: -20 * level, w: 20, h: 20, dx: 0, dy: -1 }));
  const walls = movingWalls();
  for (let frame = 0; frame < 100; frame++) {
    walls.set(0, { ...FLOOR, prevX: FLOOR.x + frame, x: FLOOR.x + frame + 1, prevY: -frame, y: -frame - 1 });
    step(crates, { walls, gravity: GRAVITY, friction: 0.5 });
    assert.equal(depthIn(walls, crates[0]), 0);
  }
  crates.forEach(({ x, y, dx }, row) => {
    assertClose(y, -120 - 20 * row, 0.02, 'y');
    assertClose(dx, 1, 1e-3, 'dx');
    assertClose(x, 98, 0.1, 'x');
  });
});

test('a body that is crushed between a moving wall and a still one stays out of the still one', () => {
  for (const shape of SHAPES) {
    for (const bounce of [0, 0.5, 1]) {
      const [still, walls, body] = [{ x: 50, y: -9000, w: 1, h: 18_000 }, movingWalls(), { ...shape, x: 30, y: 0 }];
      const stillOnly = wallsOf([still]);
      for (let x = -100; x < 0; x += 7) {
        step([body], { walls: walls.load([{ x: x + 7, prevX: x, y: -9000, w: 100, h: 18_000 }, still]), bounce });
        assert.ok(body.x < 50 && depthIn(stillOnly, body) === 0);
      }
    }
  }
});

test('a moving wall sweeps a crowd before it', () => {
  for (const bounce of [0, 0.3, 1]) {
    const balls = Array.from({ length: 40 }, (_, row) => ({
      x: 20 + 12 * (row >> 2),
      y: 8 + 12 * (row % 4) + (row % 3),
      r: 5,
    }));
    const walls = movingWalls();
    for (let x = 0; x < 400; x += 10) {
      step(balls, { walls: walls.load([{ x: x + 10, prevX: x, y: 0, w: 1, h: 56 }, ...roomOf(9000, 56)]), bounce });
      assert.ok(
        balls.every((ball) => ball.x > x + 15),
        `at ${x}, with bounce ${bounce}`,
      );
    }
  }
});

test('a body that starts inside a wall is freed, without speed', () => {
  const walls = wallsOf([FLOOR]);
  const end = collide(
    [
      { x: 0, y: 4, r: 10 },
      { x: 50, y: -9, w: 10, h: 10, dx: 2 },
    ],
    { walls, bounce: 1 },
  );
  assert.deepEqual([...end.x, ...end.y, ...end.dx, ...end.dy], [0, 52, -10, -10, 0, 2, 0, 0]);
});

test('one that is too deep to be freed moves on', () => {
  const end = collide([{ x: 0, y: 25, r: 1, dx: 3 }], { walls: wallsOf([FLOOR]) });
  assert.deepEqual([end.x[0], end.y[0], end.dx[0]], [3, 25, 3]);
});

test('a speck bounces and rests', () => {
  const speck = { x: 0, y: -20, r: 0, dx: 1 };
  play([speck], { walls: wallsOf([FLOOR]), gravity: GRAVITY, bounce: 0.5 }, 100);
  assertClose(speck.y, -STEP, STEP, 'y');
  assertClose(speck.x, 100, STEP, 'x');
});

test('walls that were set one at a time give the answer of a load', () => {
  const tiles = tilesWithLips(0.1);
  const changed = wallsOf([]);
  for (let row = tiles.length - 1; row >= 0; row--) changed.set(row, tiles[row]);
  const bodies = [10, 37, 80].map((x) => ({ x, y: -30.2, w: 40, h: 30, dx: 9, dy: 3 }));
  const [ends, expected] = [changed, wallsOf(tiles)].map((walls) =>
    collide(bodies, { walls, gravity: GRAVITY, friction: 0.4 }),
  );
  assert.deepEqual(ends, expected);
});
