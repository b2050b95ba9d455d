// `walk` among bodies that move.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { between, forSeeds, pick, shuffled } from '../scenes/seeds.js';
import { assertClose } from './support.js';
import {
  GROUNDS,
  Game,
  HEROES,
  PLATFORM,
  SOLID,
  STEP,
  UPS,
  forEachHero,
  heightOf,
  outline,
  tiles,
} from './walk-game.js';

const FLOOR = tiles(-208, 208, 0);
const heroTest = (name, run, kinds) => test(name, () => forEachHero(run, kinds));

/** Each body moves by its `vx` and `vy` before every frame. */
class MovingGame extends Game {
  constructor(who, bodies, x, y, options) {
    super(who, bodies, x, y, { moving: true, ...options });
    this.level = bodies;
  }

  advance() {
    this.level = this.level.map((body) => {
      const { x, y, vx = 0, vy = 0 } = body;
      return { ...body, prevX: x, prevY: y, x: x + vx, y: y + vy };
    });
    this.load(this.level);
  }

  frame(speed) {
    this.advance();
    return super.frame(speed);
  }
}

const LIFTS = {
  box: [{ x: -24.3, y: 0, w: 48.7, h: 8.3 }],
  tiles: tiles(-24, 24, 0),
  slope: [outline([-24.3, 9.1, 24.2, -9.3, 24.2, 20, -24.3, 20])],
  segment: [outline([-24.3, -5.1, 24.2, 5.3])],
};

const SPEEDS = [
  [0.7, 0],
  [0, -0.37],
  [0, 0.37],
  [-1.3, 2.9],
  [3.33, -4.1],
  [0.001, -0.001],
  [0, 31.7],
  [17.3, -29.9],
];

for (const [name, parts] of Object.entries(LIFTS)) {
  heroTest(`${name}: a lift carries him at any speed, in every direction`, (who) => {
    for (const hitLayer of [SOLID, PLATFORM]) {
      for (const [vx, vy] of SPEEDS) {
        const game = new MovingGame(
          who,
          parts.map((part) => ({ ...part, vx, vy, hitLayer })),
          1,
          -9,
        );
        const { x, y } = game.walk(0, 30);
        for (let frame = 1; frame <= 40; frame++) {
          const end = game.frame();
          assert.ok(end.ground && !end.stuck, `at ${vx}, ${vy} on layer ${hitLayer}, ${end.story}`);
          assertClose(end.x - x + 1, vx * frame + 1, 2 * STEP, 'how far he went');
          assertClose(end.y - y + 1, vy * frame + 1, 4 * STEP, 'how far he sank');
        }
      }
    }
  });
}

heroTest('he walks on a lift, and it carries him in the frame that he jumps', (who) => {
  const game = new MovingGame(who, tiles(-64, 64, 0, { vx: 2, vy: 1 }), 0, 0);
  assert.ok(game.frames(10, -3).every(({ dx, dy, ground }) => dx === -1 && dy === 1 && ground));

  game.vy = -6.5;
  assert.deepEqual(
    game.frames(2).map(({ dx, dy }) => [dx, dy]),
    [
      [2, -5],
      [0, -5.5],
    ],
  );
});

heroTest('a cab carries him, however fast', (who) => {
  const cab = [
    { x: -9, y: 0, w: 18, h: 2 },
    { x: -9, y: -24, w: 18, h: 2 },
    { x: -9, y: -24, w: 2, h: 24 },
    { x: 7, y: -24, w: 2, h: 24 },
  ];
  for (const [vx, vy] of [
    [40, 0],
    [0, 50],
    [-33, -61],
  ]) {
    const game = new MovingGame(
      who,
      cab.map((part) => ({ ...part, vx, vy })),
      0,
      0,
    );
    assert.ok(game.frames(5).every(({ dx, dy, ground }) => dx === vx && dy === vy && ground));
  }
});

heroTest('a wall scrapes him off a lift, and a floor takes him off one that sinks', (who) => {
  const scraped = new MovingGame(
    who,
    [
      { x: -20, y: 0, w: 40, h: 4, vx: 2 },
      { x: 16, y: -50, w: 60, h: 49 },
    ],
    0,
    0,
  );
  assert.ok(scraped.frames(40).every(({ x, stuck }) => x <= 10 && !stuck) && scraped.y > 20);

  const lowered = new MovingGame(who, [{ x: -20, y: -10, w: 40, h: 4, vy: 0.9 }, ...FLOOR], 0, -10);
  assert.ok(lowered.frames(30).every(({ ground }) => ground) && lowered.y === 0);
});

heroTest('a one-way lift that rises past his feet takes him up, and one that sinks on him does not', (who) => {
  for (const vy of [-0.3, -7, -60]) {
    const game = new MovingGame(who, [...FLOOR, { x: -20, y: 5, w: 40, h: 2, vy, hitLayer: PLATFORM }], 0, 0);
    assert.ok(game.frames(30).every(({ ground }) => ground));
    assertClose(game.y, 5 + 30 * vy, STEP, 'y');
  }

  const game = new MovingGame(who, [...FLOOR, { x: -20, y: -40, w: 40, h: 2, vy: 3, hitLayer: PLATFORM }], 0, 0);
  assert.ok(game.frames(30).every(({ y, stuck }) => y === 0 && !stuck));
});

heroTest('a rising lift catches him as he falls', (who) => {
  for (const hitLayer of [SOLID, PLATFORM]) {
    const game = new MovingGame(who, [{ x: -20, y: 90, w: 40, h: 0, vy: -25, hitLayer }], 0, 0);
    assert.ok(game.frames(9).at(-1).ground && game.y === 90 - 9 * 25);
  }
});

heroTest('a one-way lift leaves him behind at a ceiling', (who) => {
  const level = [...tiles(-32, 32, -60), { x: -20, y: 0, w: 40, h: 2, vy: -2, hitLayer: PLATFORM }];
  const game = new MovingGame(who, level, 0, 0);
  assert.ok(game.frames(40).every(({ stuck }) => !stuck) && game.y > 0);
});

heroTest('a block pushes him, and crushes him against a wall', (who) => {
  const block = { x: 0, y: -32, w: 32, h: 32, vx: 2 };
  const free = new MovingGame(who, [...FLOOR, block], 46, 0);
  assert.ok(free.frames(30, -1).every(({ stuck, ground }) => !stuck && ground));
  assert.equal(free.x - 6, 92);

  const pinned = new MovingGame(who, [...FLOOR, block, { x: 90, y: -64, w: 64, h: 64 }], 46, 0);
  const ends = pinned.frames(26, -1);
  assert.deepEqual(ends.map(({ stuck }) => stuck).indexOf(true), 23);
  assert.deepEqual([pinned.x, pinned.y], [84, 0]);
});

heroTest('a thin fast wall pushes him ahead of it, over hills, at fractional speeds too', (who) => {
  const hills = GROUNDS.tiles([
    [-64, 0],
    [16, 0],
    [80, -32],
    [144, 0],
    [800, 0],
  ]);
  for (const vx of [0.77, 3, 45.1]) {
    const game = new MovingGame(who, [...hills, { x: -20.3, y: -99, w: 0.4, h: 200, vx }], 0, 0);
    const count = Math.ceil(220 / vx);
    assert.ok(game.frames(count).every(({ ground, stuck }) => ground && !stuck));
    assertClose(game.x, -19.9 + 6 + count * vx, 2 * STEP, 'x');
  }
});

heroTest('a crusher cannot pass through him unnoticed', (who) => {
  for (const [vy, h] of [
    [1, 30],
    [9, 0],
    [19, 1],
    [70, 2],
  ]) {
    const game = new MovingGame(who, [...FLOOR, { x: -40, y: -heightOf(who.kind) - h - 0.5, w: 80, h, vy }], 0, 0);
    game.advance();
    const { stuck, y } = game.space.walk(game.hero, { dx: 0, dy: 0 }, game.options);
    assert.deepEqual([stuck, y], [true, game.hero.y]);
  }
});

heroTest('a solid lift crushes him against a ceiling, unless he can slip out', (who) => {
  const ride = (x) =>
    new MovingGame(who, [...tiles(0, 64, -60), { x: -90, y: 0, w: 180, h: 40, vy: -2 }], x, 0).frames(20);
  assert.ok(ride(32).at(-1).stuck);
  assert.ok(ride(-4).every(({ stuck }) => !stuck));
});

test('among random moving bodies he is inside none and stays in the room, until he is stuck', () => {
  let [frames, rides] = [0, 0];
  forSeeds(100, (int) => {
    const room = GROUNDS.polyline([
      [-120, -120],
      [120, -120],
      [120, 120],
      [-120, 120],
      [-120, -120],
    ]);
    const shapes = [
      () => ({ w: between(int, 0, 60), h: between(int, 0, 20) }),
      () => ({ r: between(int, 2, 15) }),
      () => outline([0, 0, between(int, 20, 60), between(int, -20, 20), 30, 40]),
    ];
    const speed = () => pick(int, [0, between(int, -1, 1), between(int, -3, 3)]);
    const movers = Array.from({ length: int(3, 14) }, () => ({
      ...pick(int, shapes)(),
      x: between(int, -120, 100),
      y: between(int, -40, 120),
      vx: speed(),
      vy: speed(),
      hitLayer: pick(int, [SOLID, SOLID, PLATFORM]),
    }));
    const who = { kind: pick(int, Object.keys(HEROES)), up: pick(int, UPS) };
    const game = new MovingGame(who, shuffled(int, [...room, ...movers]), 0, -80, { stepUp: pick(int, [0, 4]) });

    for (let frame = 0, run = 0; frame < 150; frame++, frames++) {
      if (frame % 15 === 0) run = pick(int, [0, between(int, -4, 4)]);
      if (frame % 50 === 49)
        game.level = game.level.map((body) => ({ ...body, vx: -(body.vx ?? 0), vy: -(body.vy ?? 0) }));
      const { x, y, dx, dy, ground, stuck, story } = game.frame(run);
      if (stuck) break;

      assert.ok(Math.abs(x) < 120 && y <= 120 && y > -120 && Math.hypot(dx, dy) < 30, story);
      if (ground && game.level[ground.index].vx) rides++;
    }
  });
  assert.ok(rides > frames / 20);
});

heroTest('half way up a step, or wedged, he is carried all the same', (who) => {
  const step = [
    { x: -40, y: 0, w: 80, h: 8 },
    { x: 3, y: -5, w: 37, h: 5 },
  ];
  const wedge = [outline([-20, -40, 0, 10]), outline([0, 10, 20, -40])];
  for (const parts of [step, wedge]) {
    for (const [vx, vy] of [
      [9, 0],
      [-13, 7],
      [2, -21],
    ]) {
      const game = new MovingGame(
        who,
        parts.map((part) => ({ ...part, vx, vy })),
        0,
        -20,
        { stepUp: 6 },
      );
      assert.ok([40, 40, 40].map((fall) => game.walk(0, fall)).at(-1).ground);
      for (const { dx, dy, ground, story } of game.frames(5)) assert.ok(dx === vx && dy === vy && ground, story);
    }
  }
});

test('he runs over hills that drift and shake as over ones at rest', () => {
  forSeeds(60, (int) => {
    const line = [
      [-100, 0],
      [20, 0],
    ];
    while (line.length < 16) {
      const [[x, y], run] = [line.at(-1), between(int, 8, 40)];
      line.push([x + run, y + pick(int, [0, between(int, -0.9 * run, 0.9 * run)])]);
    }
    line.push([900, line.at(-1)[1]]);
    const hills = pick(int, [GROUNDS.polyline, GROUNDS.polygons])(line, { hitLayer: pick(int, [SOLID, PLATFORM]) });
    const game = new MovingGame({ kind: pick(int, Object.keys(HEROES)), up: pick(int, UPS) }, hills, 0, 0);

    for (let frame = 0; frame < 120; frame++) {
      const [vx, vy] = [0, 1].map(() => pick(int, [0, between(int, -0.01, 0.01), between(int, -9, 9)]));
      const run = pick(int, [0, between(int, 0, 6)]);
      game.level = game.level.map((body) => ({ ...body, vx, vy }));
      const { dx, ground, wall, story } = game.frame(run);
      assert.ok(ground && !wall && Math.abs(dx - vx - run) <= 2 * STEP, `at ${vx}, ${vy}, ${story}`);
    }
  });
});

test('a cage with no thickness that is shaken hard never loses him', () => {
  forSeeds(100, (int) => {
    const corners = pick(int, [
      [
        [-30, -40],
        [30, -40],
        [30, 10],
        [-30, 10],
      ],
      [
        [0, -55],
        [45, -10],
        [0, 35],
        [-45, -10],
      ],
      [
        [-20, -50],
        [35, -30],
        [22, 14],
        [-41, 3],
      ],
    ]);
    const cage = GROUNDS.polyline([...corners, corners[0]]);
    const game = new MovingGame({ kind: pick(int, Object.keys(HEROES)), up: pick(int, UPS) }, cage, 0, 0);
    const most = pick(int, [1, 8, 60]);

    for (let frame = 0; frame < 100; frame++) {
      const [vx, vy] = [0, 1].map(() => pick(int, [0, between(int, -most, most)]));
      game.level = game.level.map((body) => ({ ...body, vx, vy }));
      if (!int(0, 9)) game.vy = -between(int, 2, 9);
      const { x, y, stuck, story } = game.frame(between(int, -6, 6));

      const [inX, inY] = [x - game.level[0].x, y - 6 - game.level[0].y];
      const isCaged = cage.every(
        ({
          hitShape: {
            points: [ax, ay, bx, by],
          },
        }) => (bx - ax) * (inY - ay) > (by - ay) * (inX - ax),
      );
      assert.ok(isCaged && !stuck, `at ${vx}, ${vy}, ${story}`);
    }
  });
});
