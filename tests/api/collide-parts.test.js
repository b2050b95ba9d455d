// collide: concave bodies, and concave walls.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { collide, Space } from 'gridhit';
import { T_PIECE, boxPart, ring } from '../scenes/concave.js';
import { between, forSeeds } from '../scenes/seeds.js';
import { FLOOR, GRAVITY, STEP, energyOf, hitsOf, play, restlessnessOf, wallsOf } from './collide-game.js';
import { assertClose, withSpace } from './support.js';

const tee = (x, y, more) => ({ x, y, hitShape: T_PIECE, ...more });

/** 40 wide and high, with its origin in the middle of its foot. */
const CUP = { parts: [boxPart(-20, -40, 5, 40), boxPart(15, -40, 5, 40), boxPart(-15, -5, 30, 5)] };

const deepestAmong = (bodies) =>
  withSpace(bodies, {}, (space) => Math.max(0, ...space.contacts(space.pairs()).filter((_, at) => at % 3 === 2)));

test('a ball strikes the part in its way, with that part’s radius, and moves the whole', () => {
  const knobbed = { parts: [boxPart(-15, -5, 30, 10), { points: [0, 20], r: 4 }] };
  const end = collide(
    [
      { x: -40, y: 20, r: 6, dx: 60 },
      { x: 0, y: 0, hitShape: knobbed },
    ],
    { bounce: 1 },
  );
  [-10, 30].forEach((x, row) => assertClose(end.x[row], x, STEP, 'x'));
  [0, 60].forEach((dx, row) => assertClose(end.dx[row], dx, STEP, 'dx'));
  const [hit, ...others] = hitsOf(end);
  assert.deepEqual([hit.row, hit.other, others], [0, 1, []]);
  assertClose(Math.hypot(hit.x + 4, hit.y - 20), 0, STEP, 'the distance from the knob');
});

test('a ball rattles in a loose cup at any speed, and keeps momentum and energy', () => {
  for (const speed of [3, 70]) {
    const bodies = [
      { x: 0, y: -20, r: 4, dx: speed },
      { x: 0, y: 0, hitShape: CUP, mass: 3 },
    ];
    play(bodies, { bounce: 1 }, 50, () => assert.ok(Math.abs(bodies[0].x - bodies[1].x) <= 11 + 2 * STEP));
    assertClose(bodies[0].dx + 3 * bodies[1].dx, speed, 1e-3, 'the momentum');
    assertClose(energyOf(bodies), speed ** 2 / 2, speed ** 2 / 1000, 'the energy');
  }
});

test('a cup stands on the floor and holds balls, with one hit for each pair of rows', () => {
  const bodies = [{ x: 0, y: -10, hitShape: CUP }, ...[0, 1, 2, 3].map((k) => ({ x: k - 2, y: -60 - 20 * k, r: 7 }))];
  const options = { walls: wallsOf([FLOOR]), gravity: GRAVITY, friction: 0.3 };
  play(bodies, options, 300, (end) => {
    const pairs = hitsOf(end).map(({ row, other, wall }) => `${row} ${other} ${wall}`);
    assert.equal(new Set(pairs).size, pairs.length);
  });
  assertClose(bodies[0].y, 0, 0.05, 'the foot');
  assert.ok(bodies.slice(1).every(({ x, y }) => Math.abs(x - bodies[0].x) < 8.1 && y < -11.9));
  assert.ok(restlessnessOf(bodies, options, 10) < 0.01);
});

test('tees pile up in a concave wall as they do among its parts', () =>
  forSeeds(3, (int) => {
    const parts = [
      boxPart(-70, -400, 10, 400),
      boxPart(60, -400, 10, 400),
      boxPart(-70, 0, 70, 10),
      boxPart(0, 0, 70, 10),
    ];
    const start = Array.from({ length: 12 }, (_, k) =>
      tee(between(int, -40, 40), -30 - 35 * k, { rotation: (int(0, 3) * Math.PI) / 2 }),
    );
    const [one, many] = [[{ parts }], parts].map((shapes) => {
      const walls = wallsOf(shapes.map((hitShape) => ({ x: 0, y: 0, hitShape })));
      const [bodies, options] = [start.map((body) => ({ ...body })), { walls, gravity: GRAVITY, friction: 0.4 }];
      play(bodies, options, 200, () => assert.ok(bodies.every((body) => walls.query(body).length === 0)));
      assert.ok(deepestAmong(bodies) < 0.1 && restlessnessOf(bodies, options, 10) < 0.01);
      return bodies;
    });
    assert.deepEqual(one, many);
  }));

test('nothing catches on a seam, of the floor or of what slides on it', () => {
  const sledge = { parts: [boxPart(0, -10, 20, 10), boxPart(20, -10, 20, 10)] };
  const floor = { parts: Array.from({ length: 20 }, (_, k) => boxPart(30 * k, 0, 30, 10)) };
  const options = { walls: wallsOf([{ x: 0, y: 0, hitShape: floor }]), gravity: GRAVITY };
  for (const body of [
    { y: 0, hitShape: sledge },
    { y: -8, w: 8, h: 8 },
    { y: -8, r: 8 },
  ]) {
    const bodies = [{ ...body, x: 10, dx: 3.7 }];
    play(bodies, options, 100);
    assertClose(bodies[0].x, 380, 0.05, 'x');
  }

  const rider = [
    { x: 0, y: -20, w: 8, h: 10, dx: 0.5 },
    { x: 0, y: 0, hitShape: sledge },
  ];
  play(rider, options, 60);
  assertClose(rider[0].x, 30, 0.05, 'x on the sledge');
});

function assertComeApart(bodies) {
  play(bodies, {}, 60);
  assert.ok(deepestAmong(bodies) < 0.05, `they are ${deepestAmong(bodies)} deep`);
  assert.ok(energyOf(bodies) < 1e-6);
}

test('bodies that start interlocked come apart, and gain no speed', () =>
  forSeeds(30, (int) =>
    assertComeApart([0, 1].map(() => tee(between(int, -6, 6), between(int, -6, 6), { rotation: between(int, 0, 7) }))),
  ));

test('so do bodies whose other parts push against the way out of the deepest', () =>
  assertComeApart([
    tee(-5.936902927349765, 0.4538177149011533, { rotation: 3.4717020189343217 }),
    tee(-3.881879991959863, -1.43868645766978, { rotation: 4.1531566036622625 }),
  ]));

test('a turning drum keeps its balls', () => {
  const [walls, hitShape] = [new Space({ moving: true }), ring(8, 60, 66)];
  const bodies = [-30, -10, 10, 30].map((x) => ({ x, y: 0, r: 8, dx: x }));
  for (let frame = 1; frame <= 200; frame++) {
    walls.load([{ x: 0, y: 0, hitShape, rotation: frame * 0.03, prevRotation: (frame - 1) * 0.03 }]);
    play(bodies, { walls, gravity: GRAVITY, bounce: 0.6, friction: 0.5 }, 1);
    assert.ok(bodies.every(({ x, y }) => Math.hypot(x, y) < 53));
  }
});
