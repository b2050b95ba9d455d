// collide: stacks, piles, pushing and friction.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { collide, RECT } from 'gridhit';
import { ballScenes, roomOf } from '../scenes/balls.js';
import { between, forSeeds } from '../scenes/seeds.js';
import { deepestOf, FLOOR, GRAVITY, play, playMergeJar, restlessnessOf, step, STEP, wallsOf } from './collide-game.js';
import { assertClose } from './support.js';

const onFloor = (more) => ({ walls: wallsOf([FLOOR]), gravity: GRAVITY, ...more });

const stackOf = (masses, x = 0) => masses.map((mass, level) => ({ x, y: -32 * (level + 1), w: 32, h: 32, mass }));

function worstSag(crates, options, frames) {
  const starts = crates.map(({ y }) => y);
  let worst = 0;
  play(crates, options, frames, () => crates.forEach(({ y }, row) => (worst = Math.max(worst, y - starts[row]))));
  return worst;
}

test('stacks stand still: ten crates, and one under 50 or 1,000 times its mass', () => {
  for (const masses of [Array(10).fill(1), [1, 50], [1, 1000], [1, 1, 1, 1, 50]]) {
    for (const more of [{}, { bounce: 0.5, friction: 0.5 }]) {
      const crates = stackOf(masses);
      assert.ok(worstSag(crates, onFloor(more), 200) < 0.05, `${masses}`);
      assert.equal(restlessnessOf(crates, onFloor(more), 10), 0);
      assert.ok(crates.every(({ x, dy }) => x === 0 && Math.abs(dy) < 0.01));
    }
  }
});

test('they stand among hundreds of others too, where each gets less of the work', () => {
  const crates = Array.from({ length: 150 }, (_, at) => stackOf(at % 3 ? Array(10).fill(1) : [1, 50], 32 * at)).flat();
  assert.ok(worstSag(crates, onFloor(), 60) < 0.5);
});

test('a heavy crate that is dropped on a stack neither sinks nor bounces', () => {
  const crates = stackOf([1, 1, 1, 50]);
  crates[3].y -= 100;
  play(crates, onFloor(), 100, () => assert.ok(crates[3].y < -128 + 0.1 && crates.every(({ dy }) => dy > -0.05)));
  assertClose(crates[3].y, -128, 0.05, 'y');
});

test('a hero pushes five crates into a wall, and stops there', () => {
  for (const speed of [2.7, 6, 40]) {
    for (const more of [{}, { gravity: GRAVITY, friction: 0.1 }]) {
      const bodies = [0, 1, 2, 3, 4, 5].map((row) => ({ x: 40 * row, y: -24, w: 24, h: 24 }));
      const options = { walls: wallsOf([FLOOR, { x: 300, y: -50, w: 2, h: 50 }]), ...more };
      for (let frame = 0; frame < 300; frame++) {
        bodies[0].dx = speed;
        step(bodies, options);
        assert.ok(bodies.every(({ x, dx }, row) => x < 156.1 + 24 * row && dx > -0.05));
      }
      bodies.forEach(({ x }, row) => assertClose(x, 156 + 24 * row, 0.1, `x[${row}] at ${speed}`));
    }
  }
});

test('a merge jar throws nothing out, stays apart, and comes to rest', () => {
  forSeeds(2, (int) => {
    // Whether a jar grows a large fruit is down to chance, so they are filled and checked until one has.
    for (let jar = 0, hasLarge = false; !hasLarge; jar++) {
      assert.ok(jar < 10, 'no jar grows a large fruit');
      const { fruit, options, worst } = playMergeJar(int, 70);
      assert.equal(worst.thrown, 0);
      assert.ok(worst.overlap < 1, `an overlap of ${worst.overlap}`);
      hasLarge = fruit.some(({ r }) => r > 60);
      play(fruit, options, 400);
      const restlessness = restlessnessOf(fruit, options, 30);
      assert.ok(restlessness < 0.05, `one still moves by ${restlessness}`);
    }
  });
});

test('a ball that is struck into another late in a call is not pushed back into the first', () => {
  const balls = [
    { x: 47, y: -47, r: 47 },
    { x: 38.837, y: -131.966, r: 38, dx: 0.339, dy: 0.44 },
    { x: 59.036, y: -219.75, r: 38, dy: 19.5 },
  ].map((ball) => ({ ...ball, mass: ball.r ** 2, spin: 0 }));
  step(balls, { walls: wallsOf([FLOOR, { x: -10, y: -400, w: 10, h: 400 }]), gravity: GRAVITY, bounce: 0.1 });
  assert.ok(deepestOf(balls) < 0.02, `an overlap of ${deepestOf(balls)}`);
});

test('a pile of 200 rolling balls lies still', () => {
  const { balls, walls, options } = ballScenes.pile(1, 200);
  const pile = Array.from(balls.x, (x, row) => ({
    x,
    y: balls.y[row],
    r: balls.r[row],
    mass: balls.mass[row],
    spin: 0,
  }));
  const settings = { ...options, walls: wallsOf(walls) };
  play(pile, settings, 700);
  assert.equal(restlessnessOf(pile, settings, 30), 0);
  assert.ok(deepestOf(pile) < 0.2);
});

test('a pile of polygons lies still, and none sinks into another', () =>
  forSeeds(25, (int) => {
    const walls = wallsOf([FLOOR, ...[-20, 200].map((x) => ({ x, y: -400, w: 20, h: 400 }))]);
    const pile = Array.from({ length: 6 }, (_, row) => {
      const sides = int(5, 13);
      const angles = Array.from({ length: sides }, (_, at) => (2 * Math.PI * (at + between(int, 0, 0.8))) / sides);
      const points = angles.flatMap((angle) => [22 * Math.cos(angle), 22 * Math.sin(angle)]);
      return { x: 35 + 65 * (row % 3) + between(int, -9, 9), y: row < 3 ? -30 : -90, hitShape: { points } };
    });
    const options = { walls, gravity: GRAVITY, friction: 0.1 };
    play(pile, options, 400);
    assert.ok(restlessnessOf(pile, options, 60) < 0.05);

    const space = wallsOf(pile);
    assert.ok(space.contacts(space.pairs()).every((depth, at) => at % 3 < 2 || depth < 0.02));
  }));

test('a meeting slower than twice gravity does not bounce, so a bouncing ball comes to rest', () => {
  const leaves = (dy) => collide([{ x: 0, y: -10, r: 10, dy }], onFloor({ bounce: 1 })).dy[0];
  assert.deepEqual([leaves(0.99), leaves(1.25)], [0, -0.75]);

  const ball = { x: 0, y: -200, r: 10 };
  play([ball], onFloor({ bounce: 0.8 }), 400);
  assertClose(ball.y, -10, STEP, 'y');
  assert.equal(ball.dy, 0);
});

test('an overlap at the start is undone without speed, by mass', () => {
  const end = collide({ x: [0, 16], y: [0, 0], r: 10, mass: [3, 1] }, { bounce: 1 });
  [-1, 19].forEach((x, row) => assertClose(end.x[row], x, STEP, 'x'));
  assert.deepEqual([...end.dx, ...end.dy, end.hits.row.length], [0, 0, 0, 0, 1]);
});

test('bodies that are spawned on one point spread out, without speed', () => {
  for (const shape of [{ r: 5 }, { w: 10, h: 10 }]) {
    const bodies = Array.from({ length: 30 }, () => ({ x: 7, y: 7, ...shape }));
    play(bodies, { bounce: 1 }, 60);
    assert.ok(deepestOf(bodies.map(({ x, y }) => ({ x, y, r: 5 }))) < 0.05);
    assert.ok(bodies.every(({ x, y, dx, dy }) => dx === 0 && dy === 0 && Math.hypot(x, y) < 200));
  }
});

test('friction slows a box by its coefficient times gravity, and without it the move is exact', () => {
  const box = { x: 0, y: -10, w: 10, h: 10, dx: 5 };
  play([box], onFloor({ friction: 0.2 }), 80);
  assertClose(box.x, 25 / (2 * 0.1), 0.02, 'x');
  assert.deepEqual([box.y, box.dx, box.dy], [-10, 0, 0]);

  const end = collide([{ x: 0.1, y: -10, w: 10, h: 10, dx: 2.7 }], onFloor());
  assert.deepEqual([end.x[0], end.y[0], end.dx[0]], [0.1 + 2.7, -10, 2.7]);
});

test('a disc that slides ends up rolling at two thirds of its speed, and a circle without a spin never turns', () => {
  const [disc, puck] = [{ spin: 0 }, {}].map((more, row) => ({ x: -900 * row, y: -10, r: 10, dx: 6, ...more }));
  play([disc, puck], onFloor({ friction: 0.3 }), 60, ({ spin }) => assert.equal(spin[1], 0));
  assertClose(disc.dx, 4, 1e-3, 'dx');
  assertClose(disc.spin, 0.4, 1e-4, 'spin');
  assert.equal(puck.dx, 0);
});

test('on a slope a body sticks, slides or rolls as its friction says', () => {
  const angle = 0.3;
  const walls = wallsOf([{ x: 0, y: 0, w: 4000, h: 20, hitShape: RECT, rotation: angle }]);
  const pull = GRAVITY.y * Math.sin(angle);
  const cases = [
    [{ r: 10, friction: 0.4 }, 0],
    [{ r: 10, friction: 0 }, pull],
    [{ r: 10, friction: 0.1 }, pull - 0.1 * GRAVITY.y * Math.cos(angle)],
    [{ r: 10, friction: 0.4, spin: 0 }, (2 * pull) / 3],
    [{ w: 20, h: 20, hitShape: RECT, rotation: angle, friction: 0.4 }, 0],
    [{ w: 20, h: 20, hitShape: RECT, rotation: angle, friction: 0 }, pull],
  ];
  for (const [more, acceleration] of cases) {
    const body = { x: 20 * Math.sin(angle), y: -20 * Math.cos(angle), ...more };
    play([body], { walls, gravity: GRAVITY }, 100);
    const along = body.x * Math.cos(angle) + body.y * Math.sin(angle);
    assertClose(along, (acceleration * 100 ** 2) / 2, acceleration ? 0.5 : 0.02, JSON.stringify(more));
    if (!acceleration) assert.equal(restlessnessOf([body], { walls, gravity: GRAVITY }, 20), 0);
  }
});

test('gravity may point any way', () => {
  const balls = [30, 60, 90].map((x) => ({ x, y: 10, r: 10 }));
  play(balls, { walls: wallsOf(roomOf(200, 20)), gravity: { x: -0.4, y: 0 }, bounce: 0.3 }, 200);
  balls.forEach(({ x }, row) => assertClose(x, 10 + 20 * row, 0.02, 'x'));
});
