// collide: bodies in flight, and impacts. The expected values are worked out here, from the laws of motion.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { collide, RECT } from 'gridhit';
import { roomOf } from '../scenes/balls.js';
import { between, forSeeds, pick } from '../scenes/seeds.js';
import { deepestOf, energyOf, FLOOR, GRAVITY, hitsOf, play, step, STEP, sumOf, wallsOf } from './collide-game.js';
import { assertClose } from './support.js';

/** When two circles first touch, and the normal from a to b then. Null if they do not in this frame. */
function meetingOfCircles(a, b) {
  const [x, y, dx, dy] = [b.x - a.x, b.y - a.y, b.dx - a.dx, b.dy - a.dy];
  const [speed, along, reach] = [dx * dx + dy * dy, x * dx + y * dy, a.r + b.r];
  const t = (-along - Math.sqrt(along * along - speed * (x * x + y * y - reach * reach))) / speed;
  return t >= 0 && t <= 1 ? { t, nx: (x + dx * t) / reach, ny: (y + dy * t) / reach } : null;
}

/** The same for two boxes. */
function meetingOfBoxes(a, b) {
  const [onX, onY] = [
    ['x', 'w', 'dx'],
    ['y', 'h', 'dy'],
  ].map(([at, size, speed]) => {
    const [low, high, closing] = [b[at] - a[at] - a[size], b[at] + b[size] - a[at], a[speed] - b[speed]];
    const times = [low / closing, high / closing];
    return { enter: Math.min(...times), leave: Math.max(...times), sign: Math.sign(closing) };
  });
  const t = Math.max(onX.enter, onY.enter);
  if (t < 0 || t > 1 || t >= Math.min(onX.leave, onY.leave)) return null;
  return t === onX.enter ? { t, nx: onX.sign, ny: 0 } : { t, nx: 0, ny: onY.sign };
}

/** Where two bodies end, and how they move then, after one impact with Coulomb friction. */
function closedForm(a, b, { t, nx, ny }, { bounce, friction, gravity }) {
  const rimOf = ({ spin, r }) => (spin == null ? 0 : spin * r);
  const responseOf = ({ spin, mass }) => (spin == null ? 1 : 3) / mass;
  const [dx, dy] = [b.dx - a.dx, b.dy - a.dy];
  const closing = -(dx * nx + dy * ny);
  const push = (closing * (1 + bounce)) / (1 / a.mass + 1 / b.mass);
  const grip = -(dy * nx - dx * ny - rimOf(a) - rimOf(b)) / (responseOf(a) + responseOf(b));
  const drag = Math.max(-friction * push, Math.min(grip, friction * push));

  const ends = [a, b].map((body, side) => {
    const share = (side ? 1 : -1) / body.mass;
    const [gainX, gainY] = [(push * nx - drag * ny) * share, (push * ny + drag * nx) * share];
    return {
      x: body.x + body.dx + gainX * (1 - t) + gravity.x / 2,
      y: body.y + body.dy + gainY * (1 - t) + gravity.y / 2,
      dx: body.dx + gainX + gravity.x,
      dy: body.dy + gainY + gravity.y,
      spin: body.spin == null ? 0 : body.spin - (2 * drag) / body.mass / body.r,
    };
  });
  return { ends, closing };
}

function checkAgainstClosedForm(int, makeBody, meetingOf) {
  const speed = pick(int, [10, 60, 2000]);
  const [a, b] = [makeBody(0, 0), makeBody(speed * 0.3 + 64, int(-20, 20))];
  Object.assign(a, { mass: between(int, 0.1, 9), dx: speed + 64, dy: between(int, -9, 9) });
  Object.assign(b, { mass: between(int, 0.1, 9), dx: between(int, -5, 5), dy: between(int, -5, 5) });
  const options = {
    bounce: pick(int, [0, 0.4, 1]),
    friction: pick(int, [0, 0.1, 2]),
    gravity: { x: 0, y: int(0, 1) / 4 },
  };
  const meeting = meetingOf(a, b);
  const end = collide([a, b], options);
  assert.equal(end.hits.row.length, meeting ? 1 : 0);
  if (!meeting) return;

  const { ends, closing } = closedForm(a, b, meeting, options);
  if (closing <= 2 * options.gravity.y) return;
  for (const row of [0, 1])
    for (const [name, value] of Object.entries(ends[row])) assertClose(end[name][row], value, STEP, `${name}[${row}]`);
  const [hit] = hitsOf(end);
  for (const [name, value] of Object.entries({ nx: meeting.nx, ny: meeting.ny, speed: closing }))
    assertClose(hit[name], value, 1e-6, name);
}

test('two circles end as the closed form says, with any mass, bounce, friction, spin and gravity', () => {
  forSeeds(600, (int) => {
    const makeBall = (x, y) => ({ x, y: y + between(int, 0, 1), r: int(2, 25), spin: pick(int, [null, 0, 0.7, -2]) });
    checkAgainstClosedForm(int, makeBall, meetingOfCircles);
  });
});

test('so do two boxes', () => {
  forSeeds(400, (int) =>
    checkAgainstClosedForm(int, (x, y) => ({ x, y, w: int(4, 40), h: int(4, 40) }), meetingOfBoxes),
  );
});

test('no shot passes through a ball, and every cut is within 0.1°, at any speed', () => {
  for (const speed of [3, 30, 300, 30_000]) {
    for (let cut = -80; cut <= 80; cut += 3.7) {
      const offset = 20 * Math.sin((cut * Math.PI) / 180);
      const balls = [
        { x: -100.3, y: 0.1, r: 10, dx: speed },
        { x: 0, y: 0.1 + offset, r: 10 },
      ];
      play(balls, { bounce: 1 }, Math.ceil(110 / speed));
      assertClose((Math.atan2(balls[1].dy, balls[1].dx) * 180) / Math.PI, cut, 0.1, `the cut at ${speed}`);
    }
  }
});

test('every shape strikes every other, however fast, and keeps momentum and energy', () => {
  const shapes = [
    { r: 9 },
    { w: 14, h: 9 },
    { r: 0 },
    { w: 20, h: 6, hitShape: RECT, rotation: 0.6 },
    { hitShape: { points: [-9, 5, 0, -8, 9, 5] } },
    { hitShape: { points: [-4, -8, 4, 8], r: 3 } },
    { hitShape: { points: [0, -8, 0, 8] } },
  ];
  for (const [first, second] of shapes.flatMap((one) => shapes.map((other) => [one, other]))) {
    for (const speed of [70, 5000]) {
      const bodies = [
        { ...first, x: -50, y: first.w && !first.hitShape ? -4 : 0, dx: speed, dy: 0, mass: 2 },
        { ...second, x: 0, y: second.w && !second.hitShape ? -4 : 0, dx: 0, dy: 0, mass: 3 },
      ];
      const label = JSON.stringify(bodies);
      assert.equal(step(bodies, { bounce: 1 }).hits.row.length, 1, label);
      assert.ok(bodies[1].dx > 0, label);
      assertClose(sumOf(bodies, ({ mass, dx }) => mass * dx) / speed, 2, 1e-9, label);
      assertClose(energyOf(bodies) / speed ** 2, 1, 1e-9, label);
    }
  }
});

test("Newton's cradle works, with gaps or without, in any order of rows, and on a floor", () => {
  for (const gap of [0, 0.3]) {
    for (const options of [{}, { walls: wallsOf([FLOOR]), gravity: GRAVITY }]) {
      const balls = [0, 1, 2, 3, 4].map((place) => ({ x: place * (20 + gap), y: -10, r: 10, dx: 0 }));
      Object.assign(balls[0], { x: -25, dx: 7 });
      play(
        [3, 0, 4, 2, 1].map((row) => balls[row]),
        { ...options, bounce: 1 },
        10,
      );
      balls.forEach(({ dx }, row) => assertClose(dx, row === 4 ? 7 : 0, 1e-4, `dx[${row}]`));
    }
  }
});

test('impacts come in order of time, and a struck ball strikes what was not on its way before', () => {
  const end = collide({ x: [0, 30, 200, 500], y: [0, 0, 0, 0], r: 5, dx: [1000, 0, 0, 0] }, { bounce: 1 });
  [20, 190, 490, 1030].forEach((x, row) => assertClose(end.x[row], x, 1e-9, `x[${row}]`));
});

test('a flight is exact', () => {
  const end = collide([{ x: 0.1, y: 0.2, w: 3.3, h: 2, dx: 0.7, dy: -1.3 }], { gravity: { x: 0.01, y: 0.3 } });
  assert.deepEqual([end.x[0], end.y[0]], [0.1 + (0.7 + 0.005), 0.2 + (-1.3 + 0.15)]);
  assert.deepEqual([end.dx[0], end.dy[0], end.spin[0]], [0.7 + 0.01, -1.3 + 0.3, 0]);
});

test('at bounce 1 a body returns to its height for a minute', () => {
  for (const body of [
    { x: 0, y: -160, r: 10 },
    { x: 0, y: -170, w: 20, h: 20 },
  ]) {
    const [start, options] = [body.y, { walls: wallsOf([FLOOR]), gravity: GRAVITY, bounce: 1 }];
    let highest = 0;
    play([body], options, 3500);
    play([body], options, 100, () => (highest = Math.min(highest, body.y)));
    assertClose(highest, start, 0.3, 'the top');
  }
});

test('40 balls at bounce 1 keep their energy and never overlap, for 1,000 frames', () => {
  forSeeds(2, (int) => {
    const balls = Array.from({ length: 40 }, (_, row) => {
      const [r, dx, dy] = [between(int, 5, 14), between(int, -9, 9), between(int, -9, 9)];
      return { x: 20 + 32 * (row % 8), y: 20 + 32 * (row >> 3), r, dx, dy, mass: r * r };
    });
    const before = energyOf(balls);
    play(balls, { walls: wallsOf(roomOf(270, 200)), bounce: 1 }, 1000, () => {
      assert.ok(deepestOf(balls) < 3 * STEP);
      assert.ok(balls.every(({ x, y, r }) => Math.min(x, y, 270 - x, 200 - y) > r - STEP));
    });
    assertClose(energyOf(balls) / before, 1, 1e-4, 'the energy');
  });
});

test('a crowd of mixed shapes keeps its momentum and gains no energy', () => {
  forSeeds(30, (int) => {
    const shapes = [{ r: 8, spin: 0.1 }, { w: 14, h: 12 }, { hitShape: { points: [-7, 5, 0, -7, 7, 5] } }];
    const bodies = Array.from({ length: 25 }, (_, row) => {
      const [x, y] = [30 * (row % 5) - 60, 30 * Math.floor(row / 5) - 60];
      return { ...pick(int, shapes), x, y, dx: between(int, -2, 2) - x / 9, dy: -y / 9, mass: between(int, 1, 20) };
    });
    const momentum = () => [sumOf(bodies, ({ mass, dx }) => mass * dx), sumOf(bodies, ({ mass, dy }) => mass * dy)];
    const before = momentum();
    let energy = energyOf(bodies);
    play(bodies, { bounce: pick(int, [0, 0.3, 0.9]), friction: pick(int, [0, 0.5]) }, 30, () => {
      assert.ok(energyOf(bodies) <= energy * (1 + 1e-5));
      energy = energyOf(bodies);
    });
    momentum().forEach((sum, axis) => assertClose(sum, before[axis], 0.1, 'the momentum'));
  });
});

test('two bodies take the larger bounce and the smaller friction, and an object without its own takes the option', () => {
  const ball = { x: 0, y: 0, w: 10, h: 100, dx: 8, dy: 8 };
  const block = { x: 12, y: 0, w: 10, h: 100, mass: Infinity };
  const speedOf = (own, other, options) => {
    const { dx, dy } = collide(
      [
        { ...ball, ...own },
        { ...block, ...other },
      ],
      options,
    );
    return [dx[0], dy[0]];
  };
  assert.deepEqual(speedOf({ bounce: 0.5, friction: 0.25 }, { bounce: 0.25, friction: 9 }), [-4, 5]);
  assert.deepEqual(speedOf({ bounce: 0.25, friction: 9 }, {}, { bounce: 0.5, friction: 0.25 }), [-4, 5]);
  assert.deepEqual(speedOf({ bounce: 0, friction: 0 }, { bounce: 0 }, { bounce: 1, friction: 1 }), [0, 8]);
});

test('a body of infinite mass makes its own move, feels no gravity, and is stopped only by walls', () => {
  const bodies = [
    { x: 0, y: 0, w: 10, h: 40, dx: 8, mass: Infinity },
    { x: 22, y: 20, r: 6 },
    { x: 12, y: 30, r: 6, mass: Infinity },
  ];
  const options = { walls: wallsOf([{ x: 30, y: 35, w: 10, h: 5 }]), bounce: 1, gravity: { x: 0, y: 0.01 } };
  step(bodies, options);
  assert.deepEqual([bodies[0].x, bodies[0].y, bodies[0].dx, bodies[1].dx, bodies[2].x], [8, 0, 8, 16, 12]);
  play(bodies, options, 5);
  assert.deepEqual([bodies[0].x, bodies[0].y, bodies[0].dx], [20, 0, 0]);
});

test('only bodies that can pair meet, and a row that is off or not chosen is copied', () => {
  const table = { x: [0, 20, 40, NaN], y: [0, 0, 0, 7], r: 5, dx: [100, 0, 0, 3], hitLayer: [1, 2, 1, 0], hitMask: 1 };
  const walls = wallsOf([{ x: 60, y: -9, w: 5, h: 18, hitLayer: 2 }]);
  const end = collide(table, { walls, bounce: 1 });
  assert.deepEqual([...end.x, ...end.dx], [30, 20, 110, NaN, 0, 0, 100, 3]);
  assert.deepEqual([...collide({ ...table, rows: [1, 0] }, { gravity: GRAVITY }).y], [0.25, 0.25, 0, 7]);
});

test('hits lists each pair that pushed once, in order, with its first meeting', () => {
  const walls = wallsOf([{ x: 0, y: 0, r: 1, hitLayer: 0 }, { x: -20, y: -50, w: 10, h: 50 }, FLOOR]);
  const bodies = [
    { x: 100, y: -10, w: 10, h: 10 },
    { x: 0, y: -10, r: 10, dx: -4 },
    { x: 104, y: -20, w: 20, h: 10 },
    { x: 110, y: -6, r: 0, hitLayer: 0 },
    { x: 90, y: -10, w: 10, h: 10 },
  ];
  assert.deepEqual(hitsOf(collide(bodies, { walls, gravity: GRAVITY })), [
    { row: 0, other: -1, wall: 2, x: 105, y: 0, nx: 0, ny: 1, speed: 0 },
    { row: 0, other: 2, wall: -1, x: 107, y: -10, nx: 0, ny: -1, speed: 0 },
    { row: 1, other: -1, wall: 1, x: -10, y: -10, nx: -1, ny: 0, speed: 4 },
    { row: 1, other: -1, wall: 2, x: 0, y: 0, nx: 0, ny: 1, speed: 0 },
    { row: 4, other: -1, wall: 2, x: 95, y: 0, nx: 0, ny: 1, speed: 0 },
  ]);

  const rally = collide([{ x: 10, y: 10, r: 5, dx: 100, dy: 1 }], { walls: wallsOf(roomOf(20, 90)), bounce: 1 });
  assert.deepEqual([...rally.hits.wall], [2, 3]);
  assertClose(rally.hits.y[1], 10.05, 1e-9, 'the first of several');
});

test('a body that runs out of impacts stops early, and keeps its speed', () => {
  const end = collide([{ x: 10, y: 10, r: 9, dx: 1000, dy: 50 }], { walls: wallsOf(roomOf(20, 900)), bounce: 1 });
  assert.deepEqual([Math.abs(end.dx[0]), end.dy[0]], [1000, 50]);
  assert.ok(end.x[0] >= 9 && end.x[0] <= 11 && end.y[0] > 12 && end.y[0] < 15);
});

test('a ball between a wall and a far heavier one passes neither, and the energy stays', () => {
  const balls = [
    { x: 10, y: 50, r: 5, mass: 1 },
    { x: 60, y: 50, r: 20, mass: 1e4, dx: -6 },
  ];
  const before = energyOf(balls);
  play(balls, { walls: wallsOf(roomOf(9000, 100)), bounce: 1 }, 100, () => assert.ok(deepestOf(balls) < 0.1));
  assert.ok(balls[0].x >= 5 && balls[1].x > balls[0].x && balls[1].dx > 5.9);
  assertClose(energyOf(balls) / before, 1, 1e-4, 'the energy');
});
