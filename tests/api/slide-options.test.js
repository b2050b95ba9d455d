// `up`, `bounce` and `nudge`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Space } from 'gridhit';
import { isInside, toBodies, toShape } from '../oracle/index.js';
import { between, forSeeds, pick } from '../scenes/seeds.js';
import { assertClose, assertThrows } from './support.js';
import { GROUNDS, Game, PLATFORM, STEP, forEachHero, outline, tiles } from './walk-game.js';

const space = new Space();
const placeOf = ({ x, y }) => [x, y];

test('with y pointing up, a one-way platform holds on the side of greater y', () => {
  space.load([{ x: 0, y: 100, w: 48, h: 8 }]);
  const fall = (up) => space.slide({ x: 4, y: 120, w: 12, h: 16 }, { dx: 0, dy: -40 }, { oneWay: 1, up }).y;
  assert.deepEqual([fall(null), fall({ x: 0, y: 1 })], [80, 108]);
});

test('for each up, one-way floors and slopes hold from that side alone', () => {
  forEachHero((who) => {
    const slide = (bodies, x, y, ...move) => {
      const { space, hero, view, options } = new Game(who, bodies, x, y);
      const [dx, dy] = view.to(...move);
      const end = space.slide(hero, { dx, dy }, options);
      return view.from(end.x - hero.x, end.y - hero.y).map((value) => value + 0);
    };
    const floor = tiles(0, 48, 0, { hitLayer: PLATFORM });
    assert.deepEqual(slide(floor, 10, -4, 20, 20), [20, 4]);
    assert.deepEqual(slide(floor, 20, 50, 0, -80), [0, -80]);
    assert.deepEqual(slide(floor, -20, 12, 90, 0), [90, 0]);
    assert.deepEqual(slide(floor, 8, 1, 30, 3), [30, 3]);
    if (who.kind === 'box') assert.deepEqual(slide(floor, -10, -4, 8, 8), [8, 4]);

    const ramp = GROUNDS.polyline(
      [
        [0, 0],
        [64, -32],
      ],
      { hitLayer: PLATFORM },
    );
    assert.ok(slide(ramp, 32, -30, 0, 20)[1] < 20);
    assert.deepEqual(slide(ramp, 32, 30, 0, -80), [0, -80]);
  });
});

test('a bounce turns back its share, and gives the move for the next frame', () => {
  space.load(tiles(-64, 64, 10));
  const bounced = (bounce) => {
    const { x, y, dx, dy, hits } = space.slide({ x: 0, y: 0, r: 2 }, { dx: 6, dy: 16 }, { bounce });
    return [x, y, dx, dy, hits.length];
  };
  assert.deepEqual([1, 0.5, 0].map(bounced), [
    [6, 0, 6, -16, 1],
    [6, 4, 6, -8, 1],
    [6, 8, 6, 0, 1],
  ]);

  const free = [
    { x: 0, y: 0, r: 2 },
    { dx: 0.1, dy: -0.3 },
  ];
  assert.deepEqual(Object.keys(space.slide(...free)), ['x', 'y', 'hits']);
  const { dx, dy } = space.slide(...free, { bounce: 1 });
  assert.deepEqual([dx, dy], [0.1, -0.3]);
});

test('a ball comes straight back from a wall, and from a corner', () => {
  space.load([...tiles(-64, 64, 10), { x: 10, y: -50, w: 5, h: 60 }]);
  for (const ball of [
    { x: 0, y: 0, r: 2 },
    { x: 0, y: 0, w: 2, h: 2 },
  ]) {
    for (const across of [0, 20]) {
      const { x, y, dx, dy } = space.slide(ball, { dx: across, dy: 20 }, { bounce: 1 });
      assert.deepEqual([x, y, dx, dy], [across && -4, -4, 0 - across, -20]);
    }
  }
});

test('a ball keeps its speed for 10,000 frames in a room of tiles', () => {
  const sides = Array.from({ length: 10 }, (_, row) => [
    ...tiles(-16, 0, 16 * row),
    ...tiles(160, 176, 16 * row),
  ]).flat();
  const room = [...tiles(-16, 176, -16), ...tiles(-16, 176, 160), ...sides];
  const furnished = [...room, ...tiles(48, 96, 64), { x: 120, y: 120, r: 14 }, outline([0, 160, 48, 160, 0, 128])];

  for (const size of [{ r: 4 }, { w: 8, h: 8 }, { w: 7.3, h: 5.1 }]) {
    for (const [bodies, start] of [
      [room, { dx: 4, dy: 4 }],
      [room, { dx: 3.1, dy: -7.77 }],
      [furnished, { dx: 5.3, dy: 2.9 }],
    ]) {
      space.load(bodies);
      let [ball, hits] = [{ x: 20, y: 36, ...size, ...start }, 0];
      for (let frame = 0; frame < 10_000; frame++) {
        const end = space.slide(ball, ball, { bounce: 1 });
        ball = { ...ball, ...end };
        hits += end.hits.length;
        assert.ok(!end.hits.some(({ inside }) => inside) && [ball.x, ball.y].every((at) => at > -STEP && at < 160));
        if (bodies === room) assert.ok(Math.abs(ball.dx) === Math.abs(start.dx), 'a seam turned it');
      }
      assertClose(Math.hypot(ball.dx, ball.dy), Math.hypot(start.dx, start.dy), 1e-9, 'the speed');
      assert.ok(hits > 300 && hits < 2000, `${hits} hits`);
    }
  }
});

const CORRIDOR = [
  { x: 16, y: -64, w: 16, h: 80 },
  { x: 16, y: 32, w: 16, h: 80 },
];

test('a nudge turns a hero into a corridor', () => {
  space.load(CORRIDOR);
  const slide = (y, dy, nudge) => placeOf(space.slide({ x: 0, y, w: 16, h: 16 }, { dx: 3, dy }, { nudge }));
  assert.deepEqual(
    [slide(16, 3, 0), slide(16, 3, 3)],
    [
      [0, 19],
      [3, 16],
    ],
  );
  assert.deepEqual(
    [slide(13, 0, 3), slide(19, 0, 3), slide(13, 0, 3 - STEP)],
    [
      [3, 16],
      [3, 16],
      [0, 13],
    ],
  );
  assert.deepEqual(slide(17, 1, 3), [0, 18], 'never against its move');
});

test('a nudge is the least shift, and is no hit', () => {
  space.load([{ x: 10, y: 0, w: 5, h: 2 }]);
  const slide = (y) => space.slide({ x: 0, y, w: 2, h: 2 }, { dx: 20, dy: 0 }, { nudge: 5 });
  assert.deepEqual(
    [slide(0.5), slide(-0.5)],
    [
      { x: 20, y: 2, hits: [] },
      { x: 20, y: -2, hits: [] },
    ],
  );
  assert.deepEqual(placeOf(space.slide({ x: 0, y: -1.5, r: 2 }, { dx: 20, dy: 0 }, { nudge: 1 })), [20, -2]);
});

test('a nudge does not climb a slanted wall, nor go through a body', () => {
  const hero = { x: 0, y: 0, w: 4, h: 4 };
  const move = { dx: 9, dy: 0 };
  space.load([outline([-20, -100, 40, 100])]);
  assert.deepEqual(space.slide(hero, move, { nudge: 3 }), space.slide(hero, move));

  space.load([
    { x: 4, y: -20, w: 4, h: 26 },
    { x: -20, y: 5, w: 24, h: 0 },
  ]);
  assert.deepEqual(placeOf(space.slide(hero, move, { nudge: 9 })), [0, 0]);
});

test('a shape that slides along a wall no faster than nudge turns into any opening that it fits', () => {
  forSeeds(300, (int) => {
    const [nudge, sign, spare] = [between(int, 0.5, 6), pick(int, [1, -1]), pick(int, [0, 0, between(int, 0, 2)])];
    const turn = pick(int, [
      (body) => body,
      ({ x, y, w, h, r, dx, dy }) => ({ x: y, y: x, w: h, h: w, r, dx: dy, dy: dx }),
    ]);
    space.load(
      [
        { x: 16, y: -64, w: 64, h: 80 },
        { x: 16, y: 32 + spare, w: 64, h: 80 },
      ].map(turn),
    );

    let hero = turn({ x: 0, y: 16 - sign * between(int, 0, 30), w: 16, h: 16 });
    const move = turn({ dx: between(int, 0.5, 6), dy: sign * pick(int, [nudge, between(int, 0.5, nudge)]) });
    for (let frame = 0; frame < 70 && turn(hero).x < 1; frame++)
      hero = { ...hero, ...space.slide(hero, move, { nudge }) };
    assert.ok(turn(hero).x >= 1, JSON.stringify({ hero, move, nudge }));
  });
});

test('with any options, a shape never ends inside a body', () => {
  forSeeds(60, (int) => {
    const sizes = () =>
      pick(int, [
        { r: between(int, 1, 9) },
        { w: int(2, 16), h: between(int, 2, 16) },
        { hitShape: { points: [0, 0, 9, 3, -4, 8] } },
      ]);
    let shape = { x: 0, y: 0, ...sizes() };
    const bodies = Array.from({ length: 40 }, () => ({ x: int(-70, 70), y: int(-70, 70), ...sizes() })).filter(
      (body) => !isInside(toShape(shape), toShape(body)),
    );
    const solids = toBodies(bodies);
    space.load(bodies);

    for (let frame = 0; frame < 60; frame++) {
      const move = { dx: between(int, -20, 20) - shape.x / 9, dy: pick(int, [0, between(int, -20, 20) - shape.y / 9]) };
      shape = { ...shape, ...space.slide(shape, move, { bounce: pick(int, [null, 0.3, 1]), nudge: int(0, 5) }) };
      assert.ok(!space.query(shape).some((row) => isInside(toShape(shape), solids[row])), JSON.stringify(shape));
    }
  });
});

test('bad options name their cause', () => {
  const slide = (options) => () => space.slide({ x: 0, y: 0, r: 1 }, { dx: 1, dy: 1 }, options);
  assertThrows(slide({ bounce: 1.1 }), RangeError, 'bounce is 1.1', '0 to 1');
  assertThrows(slide({ bounce: true }), TypeError, 'bounce is true');
  assertThrows(slide({ nudge: -1 }), RangeError, 'nudge is -1');
  assertThrows(slide({ up: { x: 0, y: 2 } }), RangeError, 'unit vector');
});
