// What else makes moving forgiving: whole moves, ledges, ceilings, doorways, getting out, and specks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RECT, separate, Space } from 'gridhit';
import { between, forSeeds, pick, shuffled } from '../scenes/seeds.js';
import { assertClose } from './support.js';
import { GROUNDS, Game, PLATFORM, STEP, forRandomHeroes, outline, tiles } from './walk-game.js';

const H = { w: 12, h: 16 };
const placeOf = ({ x, y }) => [x, y];
const block = (side) => Array.from({ length: side }, (_, row) => tiles(0, 16 * side, 16 * row)).flat();

// ---- No move is lost ----

test('slow moves add up at any frame rate', () => {
  const floor = new Space().load(tiles(-32, 64, 0));
  for (const [speed, rate] of [
    [2, 144],
    [1, 360],
  ]) {
    // prettier-ignore
    const [slider, walker] = [0, 1].map(() => ({ x: 0, y: -16, ...H }));
    const [move, crowd] = [{ dx: speed / rate, dy: 0.01 }, { x: [0], y: [-16], ...H }]; // prettier-ignore
    const table = { ...crowd };
    for (let frame = 0; frame < 10 * rate; frame++) {
      Object.assign(slider, floor.slide(slider, move));
      Object.assign(walker, floor.walk(walker, move));
      Object.assign(table, floor.slideEach({ ...table, ...move }));
      Object.assign(crowd, separate({ ...crowd, ...move }, { walls: floor }));
    }
    for (const x of [slider.x, walker.x, table.x[0], crowd.x[0]]) assertClose(x, 10 * speed, 1e-9, 'x');
  }
});

test('a free axis takes its move exactly, and a held one does not stir', () =>
  forRandomHeroes(400, (int, hero) => {
    const [floor, wall] = [between(int, 0, 9), between(int, 40, 50)];
    const game = new Game(hero, [...tiles(-96, 96, floor), { x: wall, y: -99, w: 9, h: 120 }], 0, -5);
    const call = pick(int, ['slide', 'walk']);
    const slow = () => pick(int, [between(int, 0.0001, 0.004), between(int, 0.004, 1.5)]);

    const { y } = game[call](0, 30);
    for (let frame = 0; frame < 15; frame++) {
      const [dx, dy] = [slow(), slow()];
      const end = game[call](dx, dy);
      assert.ok(Math.abs(end.dx - dx) < 1e-9 && end.y === y, end.story);
    }

    const { x } = game[call](80, 1);
    for (let frame = 0; frame < 15; frame++) {
      const dy = -slow();
      const end = game[call](slow(), dy);
      assert.ok(end.x === x && Math.abs(end.dy - dy) < 1e-9, end.story);
    }
  }));

test('a cast is rounded by its end, so a miss can be added', () => {
  const wall = new Space().load([{ x: 50, y: -500, w: 16, h: 1000 }]);
  assert.equal(wall.cast({ x: 39.0015, y: 0, r: 10 }, { dx: 1.0015, dy: 0 }).index, 0);
  forSeeds(2000, (int) => {
    const [ball, dx] = [{ x: between(int, 38.99, 39.01), y: 0, r: 10 }, between(int, 0.99, 1.01)];
    const isMiss = wall.cast(ball, { dx, dy: 0 }) === null;
    assert.equal(wall.cast({ ...ball, x: ball.x + dx }, { dx: 0, dy: 0 }) === null, isMiss);
    assert.equal(wall.castEach([{ ...ball, dx }]).index[0] < 0, isMiss);
  });
});

// ---- Ledges and ceilings ----

test('by default a hill that starts with a small ledge is climbed', () => {
  const level = new Space().load([{ x: -99, y: 0, w: 300, h: 9 }, outline([0, -0.8, 100, -100, 100, 0])]);
  const walk = (options) => level.walk({ x: -14, y: -16, ...H }, { dx: 5, dy: 1 }, options);
  assert.deepEqual([walk().x, walk().wall, walk({ stepUp: 0 }).x], [-9, null, -12]);
});

test('a hero steps on to a one-way body that is a little higher than his floor', () => {
  const level = new Space().load([{ x: 0, y: 0, w: 40, h: 8 }, { x: 40, y: -0.1, w: 200, h: 8, hitLayer: PLATFORM }]); // prettier-ignore
  const hero = { x: 0, y: -16, ...H };
  for (let frame = 0; frame < 40; frame++)
    Object.assign(hero, level.walk(hero, { dx: 3, dy: 1 }, { oneWay: PLATFORM, stepUp: 4 }));
  assert.deepEqual([hero.x, hero.ground.index], [120, 1]);
});

test('a ledge of an eighth of the shorter side is climbed, solid or one-way', () =>
  forRandomHeroes(300, (int, hero) => {
    const [height, hitLayer] = [between(int, 0, Math.min(hero.w, hero.h) / 8 - 2 * STEP), pick(int, [1, PLATFORM])];
    const game = new Game(hero, [...tiles(-32, 48, 0), ...tiles(48, 160, -height, { hitLayer })], 0, -1);
    game.land();
    const end = game.runTo(100, between(int, 0.5, 9)).at(-1);
    assert.ok(Math.abs(end.y + height) < 2 * STEP, end.story);
  }));

test('a one-way ledge that is too high, or has no room above it, is walked into', () =>
  forRandomHeroes(
    100,
    (int, hero) => {
      const [height, roof] = pick(int, [[7, []], [2, tiles(0, 160, -hero.h - 17)]]); // prettier-ignore
      const game = new Game(
        hero,
        [...tiles(-32, 160, 0), ...tiles(48, 112, -height, { hitLayer: PLATFORM }), ...roof],
        0,
        0,
        { stepUp: 3 },
      );
      game.land();
      assert.ok(Math.abs(game.runTo(80, between(int, 0.5, 9)).at(-1).y) < 2 * STEP);
    },
    ['box'],
  ));

test('a sloped ceiling is no wall', () => {
  const end = new Space()
    .load([outline([0, 0, 200, 20, 200, -50, 0, -50])])
    .walk({ x: 50, y: 7, w: 10, h: 16 }, { dx: 4, dy: -3 });
  assert.deepEqual([end.x, end.wall, end.ceiling.index], [54, null, 0]);
  assertClose(end.y, 6.4, 2 * STEP, 'y');

  forRandomHeroes(300, (int, hero) => {
    const line = Array.from({ length: 20 }, (_, at) => 20.8 * (at - 3));
    const slope = between(int, 0.02, 1.1);
    const game = new Game(hero, shuffled(int, GROUNDS.polyline(line.map((x) => [x, x * slope]))), 0, 60);
    game.walk(0, -99);
    const speed = between(int, 0.5, 9);
    while (game.x < 200) {
      const end = game.walk(speed, pick(int, [0, -3, 0.01]));
      assert.ok(!end.wall && Math.abs(end.dx - speed) < game.slack && end.dy < speed * slope + 0.03, end.story);
    }
  });
});

test('at a joint of a sloped ceiling, a pointed shape drops no further than the slope asks', () => {
  const ceiling = new Space().load([outline([-20, -10, 0, 0]), outline([0, 0, 20, 10])]);
  for (let x = -1; x < 0; x += 2 * STEP) {
    const diamond = { x, y: x / 2, hitShape: { points: [0, 0, 12, 12, 0, 24, -12, 12] } };
    assertClose(ceiling.walk(diamond, { dx: 6 - x, dy: -3 }).y, 3, 4 * STEP, `y from ${x}`);
  }
});

test('where a sloped ceiling comes down to the floor, it is a wall', () => {
  const level = new Space().load([...tiles(0, 208, 40), outline([0, 0, 200, 100, 200, -50, 0, -50])]);
  const end = level.walk({ x: 10, y: 12, ...H }, { dx: 60, dy: 0 });
  assert.deepEqual([end.x, end.y, end.wall.index], [36, 24, 13]);
});

// ---- Doorways ----

test('circles go through a door, as boxes do', () => {
  const walls = new Space().load([{ x: 20, y: -300, w: 16, h: 300 }, { x: 20, y: 16, w: 16, h: 300 }]); // prettier-ignore
  for (const [ball, move] of [
    [{ x: 12, y: -4, r: 8 }, { dx: 2, dy: 2 }], // prettier-ignore
    [{ x: 14, y: -4, r: 6 }, { dx: 0.3, dy: 1 }], // prettier-ignore
  ]) {
    for (let frame = 0; frame < 200; frame++) Object.assign(ball, walls.slide(ball, move, { nudge: 4 }));
    assert.ok(ball.x > 44, `it is at ${ball.x}, ${ball.y}`);
  }
});

test('a box that starts in line with an opening turns into it, on either axis', () => {
  const walls = [{ x: -96, y: 0, w: 96, h: 64 }, { x: 16, y: 0, w: 96, h: 64 }]; // prettier-ignore
  const swapped = ({ x, y, w, h }) => ({ x: y, y: x, w: h, h: w });
  const slide = (bodies, box) => placeOf(new Space().load(bodies).slide(box, { dx: 3, dy: 3 }, { nudge: 3 }));
  const box = { x: 0, y: -16, w: 16, h: 16 };
  assert.deepEqual([slide(walls, box), slide(walls.map(swapped), swapped(box))], [[0, -13], [-13, 0]]); // prettier-ignore
});

test('any shape that slides along a wall turns into an opening that its bounds fit', () =>
  forRandomHeroes(600, (int, hero) => {
    const [left, width] = [between(int, 30, 40), hero.w + pick(int, [0, 0, between(int, 0, 12)])];
    const jambs = [left - 64, left - 48, left - 32, left - 16, left + width, left + width + 16];
    const walls = jambs.flatMap((x) => [0, 16].map((y) => ({ x, y, w: 16, h: 16 })));
    const way = pick(int, [1, -1]);
    const mirrored = walls.map((wall) => (way > 0 ? wall : { ...wall, x: -wall.x - 16 }));

    const game = new Game(
      hero,
      shuffled(int, mirrored),
      way * pick(int, [0, between(int, 0, 9), left + hero.w / 2]),
      -0.5,
    );
    const [along, into] = [between(int, 0.5, 4), pick(int, [0.3, between(int, 0.3, 4)])];
    game.slide(0, 0.5);
    for (let frame = 0; game.y < 30; frame++) {
      const end = game.slide(way * along, into, { nudge: 4 });
      assert.ok(frame < 300 && way * end.x < left + width, end.story);
    }
  }));

test('with a nudge, a ball still rolls over a low step and round a corner', () => {
  const step = new Space().load([...tiles(0, 160, 0), { x: 48, y: -2, w: 99, h: 2 }]);
  const ball = { x: 20, y: -8, r: 8 };
  for (let frame = 0; frame < 30; frame++) Object.assign(ball, step.slide(ball, { dx: 3, dy: 0.5 }, { nudge: 1 }));
  assert.ok(ball.x > 80);
  assert.ok(new Space().load(block(1)).slide({ x: -20, y: -2, r: 8 }, { dx: 30, dy: 0 }, { nudge: 1 }).y < -3);
});

// ---- Getting out ----

test('pushOut does not jump a wall', () => {
  const corridor = new Space().load([-20, 12].map((y) => ({ x: -200, y, w: 400, h: 8 })));
  assert.equal(corridor.pushOut({ x: 0, y: 0, w: 48, h: 20, rotation: 0.1, hitShape: RECT }), null);
  assert.ok(Math.abs(corridor.pushOut({ x: 0, y: 0, r: 14 }, { maxDistance: Infinity }).x) > 200);
  assert.deepEqual(placeOf(corridor.pushOut({ x: 0, y: 13, r: 14 })), [0, 34]);
});

test('a shape that is too large for a closed room stays in it, however far it may go', () =>
  forSeeds(60, (int) => {
    const corners = [0, 1, 2, 3, 4, 0].map((at) => [Math.cos, Math.sin].map((part) => 20 * part(1.2566 * at)));
    const room = pick(int, [
      GROUNDS.polyline(corners),
      block(3)
        .filter((_, at) => at !== 4)
        .map((tile) => ({ ...tile, x: tile.x - 24, y: tile.y - 24 })),
    ]);
    const ball = { x: between(int, -7, 7), y: between(int, -7, 7), r: between(int, 20, 60) };
    assert.equal(new Space().load(room).pushOut(ball, { maxDistance: Infinity }), null);
  }));

test('separate frees circles that spawn inside a tiled wall', () =>
  forSeeds(10, (int) => {
    const walls = new Space().load(
      shuffled(
        int,
        block(20).filter(({ x }) => x < 48),
      ),
    );
    const crowd = {
      x: Array.from({ length: 30 }, () => between(int, 0, 48)),
      y: Array.from({ length: 30 }, () => between(int, 30, 290)),
      r: 8,
    };
    Object.assign(crowd, separate(crowd, { walls }));
    assert.deepEqual([...walls.castEach(crowd).index], Array(30).fill(-1));
  }));

test('separate leaves a body that is more than twice its size deep', () =>
  assert.deepEqual([...separate([{ x: 80, y: 80, r: 8 }], { walls: new Space().load(block(10)) }).x], [80]));

// ---- Specks ----

test('a shape with no area moves as one that is grown by a step', () => {
  const floor = new Space().load(tiles(0, 64, 0));
  for (const size of [{}, { r: 0.001 }, { w: 0, h: 0 }, { w: 5, h: 0 }, { hitShape: { points: [0, 0, 3, -4] } }]) {
    const speck = { x: 8, y: -4, dx: 8, dy: 9, ...size };
    const row = [{ r: Object.keys(size).length ? undefined : 0, ...speck }];
    const ends = [
      floor.slide(speck, speck),
      floor.walk(speck, speck),
      floor.slideEach(row),
      separate(row, { walls: floor }),
    ];
    for (const { x, y } of ends) assert.deepEqual([x, y].map(Number), [16, -STEP]);
    assert.deepEqual(placeOf(floor.pushOut({ ...speck, y: 1 }, { maxDistance: 2 })), [8, -STEP]);
  }
});
