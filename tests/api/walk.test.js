// `walk` on levels that stand still.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RECT, Space } from 'gridhit';
import { assertClose, assertThrows } from './support.js';
import { GROUNDS, Game, PLATFORM, SOLID, STEP, forEachHero, heightOf, outline, tiles } from './walk-game.js';

const FLOOR = tiles(-208, 208, 0);
const FLAT = { nx: 0, ny: -1 };
const SPEEDS = [0.3, 3, 21.7];
const radians = (degrees) => (degrees * Math.PI) / 180;

const heroTest = (name, run, kinds) => test(name, () => forEachHero(run, kinds));

function landed(who, bodies, x, y, options) {
  const game = new Game(who, bodies, x, y, options);
  game.land();
  return game;
}

test('a hero who has grown into the ceiling is freed, and walks on', () => {
  const space = new Space().load(tiles(0, 128, 0));
  let hero = { x: 2, y: 12, w: 12, h: 28 };
  for (let frame = 0; frame < 20; frame++) hero = { ...hero, ...space.walk(hero, { dx: 3, dy: 0 }) };
  assert.deepEqual([hero.x, hero.y, hero.stuck], [62, 16, false]);
});

test('a hero lands on whole steps, so he is not drawn a pixel high', () => {
  const space = new Space().load(tiles(0, 32, 64));
  const { ground, ...rest } = space.walk({ x: 2, y: 10.3, w: 12, h: 14 }, { dx: 0, dy: 60 });
  assert.deepEqual(rest, { x: 2, y: 50, wall: null, ceiling: null, stuck: false });
  assert.deepEqual(ground, { index: 0, ...FLAT, dx: 0, dy: 0, pose: ground.pose });
});

test('a hero placed on a platform at a fractional height stays on it', () => {
  for (let nth = 0; nth < 100; nth++) {
    const top = 100 + nth * 0.013;
    const space = new Space().load([{ x: 0, y: top, w: 48, h: 8 }]);
    const end = space.walk({ x: 1, y: top - 20.8, w: 12, h: 20.8 }, { dx: 1, dy: 1 }, { oneWay: 1 });
    assert.ok(end.ground, `at ${top}`);
    space.dispose();
  }
});

heroTest('in the open, the move is made as it is', (who) => {
  for (const [dx, dy] of [
    [3, 7],
    [-40.25, 0.5],
    [0, -9],
    [5, 0],
    [0, 0],
    [1000, -2000],
  ]) {
    const end = new Game(who, FLOOR, 0, -50).walk(dx, dy);
    assert.deepEqual([end.dx, end.dy, end.ground, end.wall, end.ceiling], [dx, dy, null, null, null]);
  }
});

heroTest('the result names the ground, the wall and the ceiling', (who) => {
  const room = [
    { x: -50, y: 0, w: 100, h: 9 },
    { x: 30, y: -50, w: 9, h: 50 },
    { x: -50, y: -59, w: 100, h: 9 },
  ];
  const game = new Game(who, room, 0, -10);
  const { x, y, ground, wall } = game.walk(40, 40);
  assert.deepEqual([x, y, ground, wall], [24, 0, { index: 0, ...FLAT }, { index: 1, nx: -1, ny: 0 }]);
  assert.deepEqual(game.walk(0, 0).ground, ground);
  assert.equal(game.walk(0, -STEP).ground, null);

  const jump = game.walk(-10, -90);
  assert.deepEqual([jump.x, jump.y, jump.wall], [14, heightOf(who.kind) - 50, null]);
  assert.deepEqual(jump.ceiling, { index: 2, nx: 0, ny: 1 });
});

heroTest('of several grounds it is the flattest, and then the lowest row', (who) => {
  assert.equal(landed(who, tiles(-16, 16, 0).reverse(), 0, -1).frame().ground.index, 0);

  const foot = who.kind === 'box' ? 6 : 2;
  const game = new Game(who, [outline([foot, 0, foot + 40, -30]), ...FLOOR], 0, 0);
  assert.deepEqual({ ...game.frame().ground, index: 0 }, { index: 0, ...FLAT });
});

const HILLS = [
  [-96, 0],
  [0, 0],
  [48, -48],
  [96, 0],
  [128, -16],
  [144, -16],
  [208, 0],
  [224, 16],
  [240, 0],
  [250.3, -11.9],
  [290.1, 7.7],
  [400, 7.7],
];

for (const [name, build] of Object.entries(GROUNDS)) {
  heroTest(`${name}: peaks, valleys and junctions are crossed in full, with no hop`, (who) => {
    for (const speed of SPEEDS.slice(who.up === '-y' ? 0 : 1)) {
      const game = landed(who, build(HILLS), -40, -5);
      const ends = [...game.runTo(360, speed), ...game.runTo(-40, speed)];
      assert.ok(Math.min(...ends.map(({ y }) => y)) >= -48);
      assert.equal(game.y, 0);
    }
  });

  heroTest(`${name}: a hero stands still on a slope, and has its normal at every seam`, (who) => {
    const slope = build([
      [0, 0],
      [160, -80],
    ]);
    for (const x of [26, 38, 42, 55.1]) {
      const game = new Game(who, slope, x, -90);
      const { ground } = game.land();
      assertClose(ground.nx, -1 / Math.sqrt(5), 1e-12, 'nx');
      assertClose(game.x, x, STEP / 2, 'x');
      for (const push of [0, 0.5, 300]) assert.deepEqual(game.walk(0, push).dy, 0);
      for (const end of [...game.runTo(100, 2), ...game.runTo(20, 2)])
        assertClose(end.ground.nx, ground.nx, 1e-12, 'nx');
    }
  });

  heroTest(`${name}: ground of exactly maxSlope is climbed, and a little more is a wall`, (who) => {
    for (const degrees of [10, 30, 45, 50, 60, 80]) {
      const run = 150 * Math.cos(radians(degrees));
      const top = -150 * Math.sin(radians(degrees));
      const ramp = build([
        [-64, 0],
        [0.3, 0],
        [0.3 + run, top],
        [300, top],
      ]);

      const climber = landed(who, ramp, -20, -1, { maxSlope: radians(degrees) });
      climber.runTo(200, 3);
      climber.runTo(-20, 3);

      const blocked = landed(who, ramp, -20, -1, { maxSlope: radians(degrees - 0.5) });
      const ends = blocked.frames(20, 3);
      assert.ok(ends.every(({ y, ground }) => y >= -2 * STEP && ground) && ends.at(-1).wall, ends.at(-1).story);
      assert.equal(ends.at(-1).dx, 0);
    }
  });

  heroTest(`${name}: a steep face gives no lift, and he slides down it`, (who) => {
    const cliff = build([
      [-200, 0],
      [0, 0],
      [64, -128],
      [200, -128],
    ]);
    const game = new Game(who, cliff, 30, -110);
    const ends = game.frames(60, 2);
    assert.ok(ends.every(({ dy, ground, y }) => dy >= 0 && (!ground || y > -3 * STEP)));
    assert.ok(ends.at(-1).ground && ends.at(-1).wall);

    assert.equal(game.walk(8, -3).dy, -3);
  });

  heroTest(`${name}: one-way hills hold from above, and let him up through`, (who) => {
    const hills = build(HILLS, { hitLayer: PLATFORM }).filter((body) => body.hitShape || body.y < 8);
    const game = landed(who, hills, -40, -5);
    for (const speed of [3, 21.7]) [360, -40].forEach((x) => game.runTo(x, speed));

    const jumper = new Game(who, hills, 24, 60);
    assert.equal(jumper.walk(0, -140).dy, -140);
    assert.ok(jumper.land().y < -20);
  });
}

heroTest('a jump into a hill makes its sideways move in full, and has no ground', (who) => {
  const game = landed(
    who,
    GROUNDS.tiles([
      [-64, 0],
      [0, 0],
      [160, -160],
    ]),
    40,
    -60,
  );
  const end = game.walk(8, -2);
  assert.deepEqual([end.dx, end.ground, end.wall], [8, null, null]);
  assertClose(end.dy, -8, 2 * STEP, 'dy');
  assert.equal(game.walk(2, -8).dy, -8);
});

heroTest('a landing on a hill makes its sideways move in full, and no more', (who) => {
  for (const dx of [-7, 0, 7]) {
    const end = new Game(
      who,
      GROUNDS.tiles([
        [0, 0],
        [160, -160],
      ]),
      80,
      -95,
    ).walk(dx, 50);
    assert.ok(end.dx === dx && end.ground, end.story);
  }
});

heroTest('a ramp does not launch him, and he walks off its end', (who) => {
  const game = landed(who, [...FLOOR, outline([0, 0, 40, -40, 40, 0])], -20, -1);
  const ends = game.frames(40, 5);
  assert.ok(ends.every(({ y, dx }) => y >= -40 && dx >= 5) && ends.some(({ ground }) => !ground));
  assert.equal(game.y, 0);
});

heroTest('he follows a tunnel that only just fits, over its hills', (who) => {
  const floor = [
    [-64, 0],
    [0, 0],
    [64, -32],
    [128, 0],
    [256, 0],
  ];
  const roof = floor.map(([x, y]) => [x, y - heightOf(who.kind) - 6.5]);
  for (const speed of SPEEDS) {
    const game = landed(who, [...GROUNDS.polyline(floor), ...GROUNDS.polyline(roof)], -30, -1);
    [200, -30].forEach((x) => game.runTo(x, speed));
  }
});

heroTest('lips of up to two steps are crossed, solid or one-way, flat or sloped', (who) => {
  for (const hitLayer of [SOLID, PLATFORM]) {
    for (const slope of [0, 0.5]) {
      const pieces = [0, 2, 1, 2, 0, 2].map((lip, at) => {
        const [x, y] = [32 * at, -32 * at * slope - lip * STEP];
        return outline([x, y, x + 32, y - 32 * slope, x + 32, y + 9, x, y + 9], { hitLayer });
      });
      for (const speed of SPEEDS) {
        const game = landed(who, pieces, 10, -20);
        [180, 10].forEach((x) => game.runTo(x, speed));
      }
    }
  }
});

heroTest('a ledge of stepUp is climbed at any speed, and a higher one is not', (who) => {
  for (const stepUp of [3, 4.3, 6, 10]) {
    for (const speed of [STEP * 9, ...SPEEDS]) {
      const [from, to] = speed < 1 ? [-6.5, 2] : [-50, 60];
      const ledge = (height) => [...FLOOR, { x: 0, y: -height, w: 100, h: height }];

      const game = landed(who, ledge(stepUp), from, -1, { stepUp });
      game.runTo(to, speed);
      assertClose(game.y, -stepUp, STEP, 'y');
      game.runTo(from, speed);
      assert.equal(game.y, 0);

      const blocked = landed(who, ledge(stepUp + 2 * STEP), from, -1, { stepUp })
        .frames(80, speed)
        .at(-1);
      assert.ok(blocked.wall && blocked.y === 0, blocked.story);
    }
  }
});

heroTest('he can stand half way up a step', (who) => {
  const game = landed(who, [...FLOOR, { x: 0, y: -6, w: 50, h: 6 }], -7, -1, { stepUp: 6 });
  for (let nth = 0; nth < 14; nth++) {
    game.runTo(game.x + 0.5, 0.5);
    assert.ok(game.frames(3).every(({ dx, dy, ground }) => !dx && !dy && ground));
  }
});

heroTest('a step may have a steep face, or stand on a slope', (who) => {
  for (const line of [
    [
      [-64, 0],
      [0, 0],
      [2, -5],
      [96, -5],
    ],
    [
      [-64, 32],
      [0, 0],
      [0.001, -5],
      [96, -53],
    ],
  ]) {
    for (const speed of SPEEDS) {
      const game = landed(who, GROUNDS.polyline(line), -30, -1, { stepUp: 5 });
      [60, -30].forEach((x) => game.runTo(x, speed));
    }
  }
});

heroTest('stepUp does not climb a steep hill, nor help in the air', (who) => {
  const hill = landed(
    who,
    GROUNDS.tiles([
      [-64, 0],
      [0, 0],
      [64, -128],
      [99, -128],
    ]),
    -20,
    -1,
    { stepUp: 6 },
  );
  assert.ok(hill.frames(30, 2).every(({ y }) => y >= -2 * STEP));

  const end = new Game(who, [{ x: 0, y: 0, w: 50, h: 50 }], -7, 4, { stepUp: 6 }).walk(3, 0);
  assert.ok(end.wall && end.dy === 0, end.story);
});

heroTest(
  'a round hero rolls over a corner that he meets within maxSlope',
  (who) => {
    const ledge = (height) => [...FLOOR, { x: 0, y: -height, w: 100, h: height }];
    landed(who, ledge(2.1), -20, -1).runTo(40, 1);
    assert.ok(landed(who, ledge(2.2), -20, -1).frames(30, 1).at(-1).wall);
  },
  ['circle', 'capsule'],
);

heroTest('stairs are climbed and descended under a low roof', (who) => {
  for (const tread of [5, 16]) {
    const stairs = Array.from({ length: 8 }, (_, at) => ({ x: tread * at, y: -4 * (at + 1), w: 300, h: 4 }));
    const roof = stairs.map(({ x, y }) => ({ x: x - 12.5 - tread, y: y - heightOf(who.kind) - 5, w: tread, h: 9 }));
    for (const speed of SPEEDS) {
      const game = landed(who, [...FLOOR, ...stairs, ...roof], -40, 0, { stepUp: 12 });
      game.runTo(180, speed);
      assert.equal(game.y, -32);
      game.runTo(-40, speed);
    }
  }
});

heroTest('he steps into a doorway that has only the headroom for it', (who) => {
  const doorway = (gap) => [...FLOOR, { x: 0, y: -3, w: 60, h: 3 }, { x: 0, y: -53 - gap, w: 60, h: 50 }];
  landed(who, doorway(heightOf(who.kind)), -20, -1, { stepUp: 10 }).runTo(30, 1.5);

  const end = landed(who, doorway(heightOf(who.kind) - 1), -20, -1, { stepUp: 10 })
    .frames(30, 1.5)
    .at(-1);
  assert.ok(end.wall && end.x < 0, end.story);
});

heroTest('he keeps to ground that falls away by what stepUp and maxSlope allow, and no more', (who) => {
  const dropOf = (depth) => {
    const game = landed(who, [{ x: -50, y: 0, w: 50, h: 50 }, ...tiles(0, 96, depth)], -1, -1, {
      stepUp: 4,
      maxSlope: Math.PI / 4,
    });
    return game.walk(8, 0).dy;
  };
  assert.deepEqual([dropOf(12), dropOf(12.1)], [12, 0]);
});

heroTest('a sloped ceiling ends a jump without turning it, and a steep one is slid along', (who) => {
  const bumped = new Game(who, [outline([-50, -100, 50, -20])], 0, 0).walk(0, -90);
  assert.ok(bumped.dx === 0 && bumped.ceiling, bumped.story);

  const turned = new Game(who, [outline([-50, -250, 50, 50])], 0, 0).walk(0, -120);
  assert.ok(turned.dx < -5 && !turned.ceiling && !turned.wall, turned.story);
});

heroTest('wedged between walls he has ground, and rests', (who) => {
  for (const right of [
    [0, 0, 30, -90],
    [0, 0, 0, -90],
  ]) {
    const game = new Game(who, [outline([-30, -90, 0, 0]), outline(right)], -10, -85);
    const { ground } = game.land();
    assert.deepEqual([ground.nx, ground.ny], [0, -1]);
    assert.ok([0, 1, 50].every((push) => game.walk(0, push).ground && game.walk(0, push).dy === 0));
    assert.equal(game.walk(0, -5).dy, -5);
  }
});

heroTest('a jump is nudged round a corner, but never against the move, and a fall is not', (who) => {
  const block = [{ x: 4, y: -60, w: 50, h: 20 }];
  const jump = (dx, nudge) => new Game(who, block, 0, heightOf(who.kind) - 39, { nudge }).walk(dx, -10);
  assert.deepEqual([jump(0, 2).x, jump(0, 2).dy, jump(0, 2).ceiling], [-2, -10, null]);
  assert.ok(jump(0, 2 - STEP).ceiling && jump(0.01, 3).ceiling);

  const fall = new Game(who, block, 0, -62, { nudge: 3 }).walk(0, 9);
  assert.ok(fall.ground && fall.dx === 0, fall.story);
});

heroTest('a one-way platform blocks only as ground, and leaving out its layer drops him through', (who) => {
  const game = landed(who, [...FLOOR, ...tiles(-32, 32, -30, { hitLayer: PLATFORM })], -60, -1);
  game.runTo(0, 3);
  assert.equal(game.walk(0, -50).dy, -50);
  assert.equal(game.land().y, -30);

  assert.equal(game.walk(0, 0.5, { mask: SOLID }).dy, 0.5);
  assert.ok(game.frames(30, 0.7).every(({ y, ground }) => y === 0 || !ground));
  assert.equal(game.y, 0);
});

heroTest('he mounts a one-way ramp from its foot, and walks under it from behind', (who) => {
  const level = [
    ...FLOOR,
    ...GROUNDS.polyline(
      [
        [0, 0],
        [32, -16],
        [64, -32],
        [96, -32],
      ],
      { hitLayer: PLATFORM },
    ),
  ];
  for (const speed of SPEEDS) {
    const game = landed(who, level, -20, -1);
    game.runTo(90, speed);
    assert.equal(game.y, -32);
    assert.ok(
      landed(who, level, 120, -1)
        .runTo(-20, speed)
        .every(({ y }) => y === 0),
    );
  }
});

heroTest('he is freed from half his width, and is stuck in more', (who) => {
  const wall = [...FLOOR, ...[-48, -32, -16].flatMap((y) => tiles(0, 48, y))];
  assert.deepEqual(new Game(who, wall, 0, 0).walk(-1, 1).x, -7);

  const { dx, dy, stuck } = new Game(who, wall, 0.1, 0).walk(-1, -1);
  assert.ok(stuck && Math.abs(dx) < STEP && dy === 0);
});

test('a shape whose corners round anew in each frame does not hop down a steep slope', () => {
  const level = new Space().load([outline([0, 0, 1000, 1100, 0, 1100])]);
  const square = { hitShape: { points: [-8.4, -8.4, 8.4, -8.4, 8.4, 8.4, -8.4, 8.4] } };
  for (const shape of [square, { w: 12, h: 16, hitShape: RECT, rotation: 0.3 }, { w: 12.3, h: 16.4 }]) {
    const hero = { x: 30, y: -30, ...shape };
    Object.assign(hero, level.walk(hero, { dx: 0, dy: 200 }));
    while (hero.x < 900) {
      Object.assign(hero, level.walk(hero, { dx: 1.37, dy: 0.4 }));
      assert.ok(hero.ground, `he is in the air at ${hero.x}`);
    }
  }
});

test('any shape with area walks', () => {
  const octagon = [-3, -8, 3, -8, 8, -3, 8, 3, 3, 8, -3, 8, -8, 3, -8, -3];
  const level = [...GROUNDS.tiles(HILLS), { x: 330, y: 3.7, w: 99, h: 4 }];
  const space = new Space().load(level);
  const shapes = [
    { hitShape: { points: octagon } },
    { hitShape: { points: [0, 9, -5, 0, 5, 0] } },
    { w: 9, h: 14, rotation: 0.3, hitShape: RECT },
  ];
  for (const shape of shapes) {
    let hero = { ...shape, ...space.walk({ ...shape, x: -40, y: -30 }, { dx: 0, dy: 50 }) };
    for (let frame = 1; frame <= 200; frame++) {
      hero = { ...hero, ...space.walk(hero, { dx: 2, dy: 0.5 }, { stepUp: 4, maxSlope: radians(55) }) };
      assert.ok(hero.x === 2 * frame - 40 && hero.ground, JSON.stringify(hero));
    }
  }
});

test('mask, hitMask and skip choose the bodies', () => {
  const space = new Space().load([10, 20, 30].map((y, at) => ({ x: 0, y, w: 9, h: 1, hitLayer: 1 << at })));
  const groundOf = (shape, options) =>
    space.walk({ x: 4, y: 0, r: 1, ...shape }, { dx: 0, dy: 99 }, options).ground.index;
  assert.deepEqual(
    [groundOf({}), groundOf({}, { skip: 0 }), groundOf({ hitMask: 4 }), groundOf({ hitMask: 4 }, { mask: 2 })],
    [0, 1, 2, 1],
  );
});

test('bad input names its cause', () => {
  const space = new Space();
  const walk =
    (options, shape = { x: 0, y: 0, r: 1 }, move = { dx: 0, dy: 0 }) =>
    () =>
      space.walk(shape, move, options);
  assertThrows(walk({ maxSlope: 45 }), RangeError, 'maxSlope is 45', 'radians');
  assertThrows(walk({ maxSlope: Math.PI / 2 }), RangeError, 'maxSlope');
  assertThrows(walk({ stepUp: -1 }), RangeError, 'stepUp is -1');
  assertThrows(walk({ stepUp: '4' }), TypeError, 'stepUp is the string');
  assertThrows(walk({ nudge: NaN }), RangeError, 'nudge is NaN');
  assertThrows(walk({ up: { x: 1, y: 1 } }), RangeError, 'up is { x: 1, y: 1 }');
  assertThrows(walk({ up: [0, 1] }), TypeError, 'up.x is undefined');
  assertThrows(walk({ up: 1 }), TypeError, 'up is 1');
  assertThrows(walk({ bounce: 1 }), TypeError, 'unknown option "bounce"');
  assertThrows(walk({}, undefined, { dx: NaN, dy: 0 }), RangeError, 'move.dx is NaN');
});
