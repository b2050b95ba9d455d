// The skin: no shape trips over a lip, over being slightly inside, or over a gap of its own size.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RECT, Space } from 'gridhit';
import { between, forSeeds, pick, shuffled } from '../scenes/seeds.js';
import { GROUNDS, Game, PLATFORM, SOLID, STEP, forRandomHeroes, outline, skinOf, tiles } from './walk-game.js';

const H = { w: 12, h: 16 };
const DEGREE = Math.PI / 180;

/** Repeats a call, with each end as the next start. */
function repeat(frames, call, space, start, move, options) {
  const shape = { ...start };
  for (let frame = 0; frame < frames; frame++) Object.assign(shape, space[call](shape, move, options));
  return shape;
}

/** Pieces along a line at `angle` through 0, 0, whose faces stand out of it by up to `lip`. They lie below it. */
function sloppySurface(int, angle, lip, more) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [length, thickness] = [between(int, 18, 40), pick(int, [4, 16])];
  const pieces = Array.from({ length: Math.ceil(500 / length) }, (_, at) => {
    const [from, out] = [at * length - 100, pick(int, [0, lip, between(int, 0, lip)])];
    const corners = [[from, -out], [from + length, -out], [from + length, thickness], [from, thickness]]; // prettier-ignore
    return outline(
      corners.flatMap(([along, down]) => [along * cos - down * sin, along * sin + down * cos]),
      more,
    );
  });
  return shuffled(int, pieces);
}

const flipped = (bodies) =>
  bodies.map(({ hitShape }) => outline(hitShape.points.map((value, at) => (at % 2 ? -value : value))));

// ---- Lips ----

test('a box slides down a wall of two turned rectangles', () => {
  const rotation = 72 * DEGREE;
  const wall = [0, 32].map((along) => ({
    x: 73 + along * Math.cos(rotation),
    y: 179 + along * Math.sin(rotation),
    w: 32,
    h: 16,
    rotation,
    hitShape: RECT,
  }));
  const end = repeat(200, 'walk', new Space().load(wall), { x: 84, y: 167, w: 12, h: 12 }, { dx: 0, dy: 1 });
  assert.ok(end.y > 300 && !end.ground, `it is at ${end.x}, ${end.y}`);
});

test('a falling hero never hangs on a steep wall of pieces, nor climbs one', () =>
  forRandomHeroes(400, (int, hero) => {
    const angle = pick(int, [90, between(int, 55, 90), between(int, 55, 90)]) * DEGREE;
    const line = Array.from({ length: 24 }, (_, at) =>
      [Math.cos(angle), Math.sin(angle)].map((part) => 20.8 * (at - 4) * part),
    );
    const builds = [() => sloppySurface(int, angle, pick(int, [0, skinOf(hero) - STEP])), () => GROUNDS.polyline(line)];
    if (angle < 85 * DEGREE) builds.push(() => GROUNDS.tiles(line.slice(0, 12)).filter(({ hitShape }) => hitShape));
    const game = new Game(hero, pick(int, builds)(), 40, 0);

    game.slide(-60, 0);
    const [press, fall] = [pick(int, [0, -1, -4]), pick(int, [1, between(int, 0.3, 6)])];
    for (let frame = 0; game.y < 100; frame++) {
      const end = game.walk(press, fall);
      assert.ok(!end.ground && end.dy > 0 && frame < 900, end.story);
    }
  }));

test('a tip that lands on the very joint of two pieces of a wall finds no ground', () => {
  const inSteps = (...points) => outline(points.map((value) => value * STEP));
  const wall = new Space().load([
    inSteps(9676, 15800, 12810, 20334, 13652, 19752, 10518, 15217),
    inSteps(12810, 20334, 15944, 24869, 16789, 24284, 13655, 19750),
  ]);
  assert.equal(wall.walk(inSteps(12020, 14499, 13584, 19652, 17264, 15721), { dx: 0, dy: 1 }).ground, null);

  const flush = new Space().load([inSteps(0, 0, 2470, 4717), inSteps(-2470, -4717, 0, 0)]);
  assert.equal(flush.walk(inSteps(1, 1, 2934, 3347, 4365, -865), { dx: -4, dy: 1 }).ground, null);
});

test('a jump along a wall of pieces is not cut short', () =>
  forRandomHeroes(150, (int, hero) => {
    const game = new Game(hero, sloppySurface(int, Math.PI / 2, skinOf(hero) - STEP), 40, 300);
    game.slide(-60, 0);
    while (game.y > 0) {
      const end = game.walk(pick(int, [0, -2]), -between(int, 1, 7));
      assert.ok(!end.ceiling && end.dy < -0.5, end.story);
    }
  }));

test('a slide along a surface of pieces at any angle goes all the way', () =>
  forRandomHeroes(400, (int, hero) => {
    const angle = pick(int, [0, 90, 180, -90, between(int, -180, 180), between(int, -180, 180)]) * DEGREE;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const hitLayer = cos > 0.5 && !int(0, 3) ? PLATFORM : SOLID;
    const game = new Game(hero, sloppySurface(int, angle, skinOf(hero) - STEP, { hitLayer }), 50 * sin, -50 * cos);
    game.slide(-80 * sin, 80 * cos);

    // A face that slopes by less than one in eight is taken for a ramp, which a harder press could not climb.
    const speed = between(int, 0.5, 9);
    const press = pick(int, [0, 0.5, between(int, 0, Math.min(9, 4 * speed))]);
    for (let frame = 0; game.x * cos + game.y * sin < 300; frame++) {
      const end = game.slide(speed * cos - press * sin, speed * sin + press * cos);
      assert.ok(frame < 600 / speed, end.story);
      assert.ok(
        end.dx * cos + end.dy * sin > speed * 0.8 - 0.1 - press / 8 && game.y * cos - game.x * sin < 40,
        end.story,
      );
    }
  }));

test('a walk crosses the lips of a floor in full, solid or one-way, with no stepUp', () =>
  forRandomHeroes(300, (int, hero) => {
    const angle = pick(int, [0, between(int, -40, 40)]) * DEGREE;
    const floor = sloppySurface(int, angle, skinOf(hero) - STEP, { hitLayer: pick(int, [SOLID, PLATFORM]) });
    const game = new Game(hero, floor, 0, -30, { stepUp: 0 });
    game.land();
    for (const x of [240, 0]) game.runTo(x, between(int, 0.8, 9));
  }));

test('rounding never leaves a hero inside the side of a one-way ledge, which he would then fall through', () => {
  const level = new Space().load([...tiles(-32, 32, 0), ...tiles(32, 96, -0.1, { hitLayer: PLATFORM })]);
  for (let start = 0; start < STEP; start += STEP / 8) {
    for (let dx = 1.8 - 2 * STEP; dx < 1.8 + 2 * STEP; dx += STEP / 8) {
      const hero = { x: 18 + start, y: -16, w: 12.2, h: 16 };
      const { y } = repeat(20, 'walk', level, hero, { dx, dy: 1 }, { oneWay: PLATFORM });
      assert.ok(y < -16, `from ${hero.x} by ${dx}`);
    }
  }
});

test('in the air, a hero passes under the lips of a ceiling', () =>
  forRandomHeroes(150, (int, hero) => {
    const game = new Game(hero, flipped(sloppySurface(int, 0, skinOf(hero) - STEP)), 0, 40);
    game.slide(0, -50);
    const speed = between(int, 1, 9);
    while (game.x < 300) {
      const end = game.walk(speed, pick(int, [0, -1]));
      assert.ok(!end.wall && Math.abs(end.dx - speed) < 2 * STEP, end.story);
    }
  }));

test('a corner that stands out by more than the skin stops a box', () => {
  const floor = (height) => new Space().load([...tiles(-32, 32, 0), { x: 16, y: -height, w: 16, h: 16 }]);
  const ends = [12 / 64, 12 / 64 + 2 * STEP].map(
    (height) => floor(height).slide({ x: 0, y: -16, ...H }, { dx: 8, dy: 1 }).x,
  );
  assert.deepEqual(ends, [8, 4]);
});

test('with no surface beside it, the very edge of a ledge holds a box', () => {
  const ledge = new Space().load([{ x: 0, y: 0, w: 16, h: 16 }]);
  for (const call of ['slide', 'walk'])
    assert.equal(ledge[call]({ x: 16 - STEP, y: -20, ...H }, { dx: 0, dy: 9 }).y, -16);
});

test('a pointed hero never falls through a one-way slope of pieces', () =>
  forRandomHeroes(
    400,
    (int, hero) => {
      const line = [[-100, 0], [20.8, 0]]; // prettier-ignore
      while (line.length < 20)
        line.push([
          20.8 * line.length,
          line.at(-1)[1] + pick(int, [0, 10.4, -10.4, 20.8, -20.8, between(int, -20, 20)]),
        ]);
      const tileAt = ([x, y], at) => {
        const [across, down] = [20.8, line[at + 2][1] - y];
        return { x, y, hitShape: { points: [0, 0, across, down, across, 30, 0, 30] }, hitLayer: PLATFORM };
      };
      const bodies = int(0, 1)
        ? GROUNDS.polyline(line, { hitLayer: PLATFORM })
        : [...GROUNDS.polyline(line.slice(0, 2)), ...line.slice(1, -1).map(tileAt)];

      const game = new Game(hero, shuffled(int, bodies), -20, -5, { resolution: pick(int, [256, 65536]) });
      const { points } = hero.shape.hitShape;
      game.land();
      for (let frame = 0, speed = between(int, 1, 6); game.x < 330; frame++) {
        if (game.vy === 0 && !int(0, 30)) game.vy = -4;
        const end = game.frame(speed);
        const tip = end.x + points[points.findIndex((y, at) => at % 2 && y === 0) - 1];
        const at = line.findLastIndex(([x]) => x <= tip);
        const [[ax, ay], [bx, by]] = line.slice(at);
        assert.ok(end.y < ay + ((by - ay) * (tip - ax)) / (bx - ax) + 0.1 && frame < 400, end.story);
      }
    },
    ['triangle', 'diamond'],
  ));

// ---- Slightly inside ----

test('a box that is a hair inside a tiled floor goes on', () => {
  const end = new Space().load(tiles(0, 160, 0)).slide({ x: 0, y: -15.99, ...H }, { dx: 50, dy: 0 });
  assert.deepEqual([end.x, Math.round(end.y * 256), end.hits], [50, -16 * 256, []]);
});

test('positions kept in a Float32Array far from 0 never catch', () =>
  forRandomHeroes(200, (int, hero) => {
    const floor = between(int, 20_000, 60_000);
    const game = new Game(hero, shuffled(int, tiles(-32, 480, floor)), 0, floor - 3);
    const call = pick(int, ['slide', 'walk']);
    for (let frame = 0; frame < 60; frame++) {
      const before = game.x;
      Object.assign(game.hero, { x: Math.fround(game.hero.x), y: Math.fround(game.hero.y) });
      const end = game[call](5.3, 1);
      assert.ok(end.x - before > 5.2 && end.y < floor + 0.02, end.story);
    }
  }));

test('sunk by up to half its size, a shape slides along tiles as along one body', () =>
  forRandomHeroes(300, (int, hero) => {
    const side = pick(int, [4, 16, 20.8]);
    const cells = Array.from({ length: 4 * Math.ceil(200 / side) }, (_, at) => ({
      x: side * (at >> 2) - 40,
      y: side * (at % 4),
      w: side,
      h: side,
    }));
    const depth = between(int, 2 * skinOf(hero), Math.min(hero.w, hero.h) / 2 - 0.1);
    const moves = Array.from({ length: 12 }, () => [between(int, -3, 9), pick(int, [0, between(int, 0, 5)])]);

    const game = new Game(hero, shuffled(int, cells), pick(int, [0, hero.w / 2]), depth);
    for (const [dx, dy] of moves) {
      const end = game.slide(dx, dy);
      assert.ok(Math.abs(end.dx - dx) < 2 * STEP && Math.abs(end.dy) < 2 * STEP, end.story);
    }
  }));

test('a sunk shape leaves one tile by the floor, though that tile alone has a nearer way out', () => {
  const wedge = { x: 0.3, y: 6, hitShape: { points: [0, 0, 3, -22, 20, -8] } };
  const end = new Space().load([-32, 0, 32].map((x) => ({ x, y: 0, w: 32, h: 32 }))).slide(wedge, { dx: -0.25, dy: 4 });
  assert.deepEqual([end.x, end.y], [0.3 - 0.25, 6]);
});

test('a sunk shape that starts flush with a seam crosses it, whichever tile comes first', () => {
  for (const floor of [tiles(-32, 32, 0), tiles(-32, 32, 0).reverse()]) {
    const end = new Space().load(floor).slide({ x: 0, y: -12, ...H }, { dx: -3, dy: 2 });
    assert.deepEqual([end.x, end.y], [-3, -12]);
  }
});

test('a sunk shape is still stopped by a wall, and by a body that does not touch its floor', () => {
  const sunk = { x: 0, y: -12, ...H };
  assert.equal(
    new Space().load([...tiles(0, 96, 0), { x: 64, y: -16, w: 16, h: 16 }]).slide(sunk, { dx: 90, dy: 0 }).x,
    52,
  );
  assert.equal(new Space().load([...tiles(0, 32, 0), ...tiles(48, 96, 0)]).slide(sunk, { dx: 90, dy: 0 }).x, 36);
});

test('sunk into a floor and a wall, a box slides along either', () => {
  const corner = new Space().load([
    ...tiles(-16, 96, 0),
    ...[1, 2, 3, 4, 5].map((row) => ({ x: -16, y: -16 * row, w: 16, h: 16 })),
  ]);
  const endOf = (dx, dy) => Object.values(corner.slide({ x: -3, y: -12, ...H }, { dx, dy })).slice(0, 2);
  assert.deepEqual([endOf(40, 2), endOf(-2, -40), endOf(-5, 5)], [[37, -12], [-3, -52], [-3, -12]]); // prettier-ignore
});

test('no shape is freed from a one-way body, so it drops through at any frame rate', () => {
  const platform = new Space().load(tiles(0, 160, 0, { hitLayer: PLATFORM }));
  for (const call of ['slide', 'walk']) {
    const end = repeat(900, call, platform, { x: 0, y: -15.99, ...H }, { dx: 0.1, dy: 0.001 }, { oneWay: PLATFORM });
    assert.ok(Math.abs(end.y + 15.09) < 1e-9, `${call} ends at ${end.y}`);
  }
});

// ---- Gaps ----

test('a round shape gets into a gap of its own size while it also moves sideways', () =>
  forSeeds(300, (int) => {
    const [size, x] = int(0, 1) ? [16, 0] : [between(int, 4, 40), between(int, -999, 999)];
    const [swaps, half, speed] = [int(0, 1), pick(int, [0, 3]), between(int, 0.5, 3)];
    const pair = (a, b) => (swaps ? [b, a] : [a, b]);
    const named = (names, a, b) => Object.fromEntries(pair(a, b).map((value, at) => [names[at], value]));

    const sides = [x - 50, x + size].map((from) => ({ ...named('xy', from, 0), ...named('wh', 50, 300) }));
    const shape = {
      ...named('xy', x + size * between(int, 0.4, 0.6), -size / 2 - half),
      ...(half ? { hitShape: { points: [...pair(0, -half), ...pair(0, half)], r: size / 2 } } : { r: size / 2 }),
    };
    const move = named(['dx', 'dy'], speed * between(int, -1, 1) * pick(int, [0.01, 0.3]), speed);
    const end = repeat(150, 'slide', new Space().load(sides), shape, move);
    assert.ok((swaps ? end.x : end.y) > 10, JSON.stringify({ shape, move, end }));
  }));

test('a hero 20.8 high passes a gap of 20.8 at every height', () => {
  for (let floor = 0; floor < 1000; floor += 20.8) {
    const tunnel = new Space().load([{ x: 0, y: floor, w: 99, h: 9 }, { x: 20, y: floor - 29.8, w: 40, h: 9 }]); // prettier-ignore
    for (const call of ['slide', 'walk']) {
      const standing = repeat(1, call, tunnel, { x: 0, y: floor - 25, w: 12, h: 20.8 }, { dx: 0, dy: 9 });
      assert.equal(repeat(29, call, tunnel, standing, { dx: 3, dy: 9 }).x, 87, `${call} at ${floor}`);
    }
  }
});

test('any hero passes a tunnel of tiles that is his own height', () =>
  forRandomHeroes(500, (int, hero) => {
    const floor = between(int, -50, 50);
    const tunnel = [...tiles(-32, 208, floor), ...tiles(32, 112, floor - hero.h - 16)];
    const game = new Game(hero, shuffled(int, tunnel), 0, floor - 2);
    const [call, speed] = [pick(int, ['slide', 'walk']), between(int, 0.5, 9)];

    game[call](0, 5);
    while (game.x < 150) {
      const isWithin = game.x > 50 && game.x < 90;
      const end = game[call](speed, pick(int, isWithin ? [0, 0.5, -3] : [0, 0.5]));
      assert.ok(end.dx > speed - 0.05 && Math.abs(end.y - floor) < 3 * STEP, end.story);
    }
  }));

test('any hero falls down a shaft that is his own width', () =>
  forRandomHeroes(300, (int, hero) => {
    const x = between(int, -50, 50);
    const sides = [x - hero.w / 2 - 16, x + hero.w / 2].flatMap((left) =>
      [0, 16, 32, 48].map((y) => ({ x: left, y, w: 16, h: 16 })),
    );
    const game = new Game(hero, shuffled(int, sides), x, -3);
    const [call, speed] = [pick(int, ['slide', 'walk']), between(int, 0.5, 9)];
    while (game.y < 100) {
      const end = game[call](game.y > 30 && game.y < 50 ? pick(int, [0, 2, -2]) : 0, speed);
      assert.ok(end.dy > speed - 0.05, end.story);
    }
  }));

test('a gap that is truly a step too small stops a shape', () => {
  const tunnel = new Space().load([...tiles(0, 96, 0), { x: 32, y: -32 + STEP, w: 16, h: 16 }]);
  for (const call of ['slide', 'walk']) assert.equal(tunnel[call]({ x: 0, y: -16, ...H }, { dx: 60, dy: 1 }).x, 20);
});
