// Each part of the platformer, tried at its place in the real map.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DOWN, JUMP, LEFT, RIGHT, THROW, UP } from '../../web/demo/platformer/rules/buttons.js';
import { Game } from '../../web/demo/platformer/rules/game.js';
import { HALF_HEIGHT } from '../../web/demo/platformer/rules/hero.js';
import { footOf } from '../../web/demo/platformer/rules/level.js';
import { forSeeds, pick } from '../scenes/seeds.js';
import { assertClear, bodies, TILE } from './platformer-player.js';

/** A new game, with the hero's feet at this place in tiles. */
function gameAt(x, y) {
  const game = new Game(bodies);
  Object.assign(game.hero, { x: x * TILE, y: y * TILE - HALF_HEIGHT });
  return game;
}

const gameOn = (thing) => gameAt(footOf(thing).x / TILE, thing.y / TILE);
const first = (kind) => new Game(bodies).all(kind)[0];
const feetOf = ({ hero }) => (hero.y + HALF_HEIGHT) / TILE;

/** Holds the buttons, and returns the types of the events. */
function hold(game, buttons, steps, check) {
  return Array.from({ length: steps }).flatMap(() => {
    const types = game.step(buttons).map(({ type }) => type);
    check?.(game.hero);
    return types;
  });
}

for (const [name, from, to] of [
  ['the hill', [8, 38], [22, 38]],
  ['the stairs', [49, 30], [55, 34]],
]) {
  test(`the hero crosses ${name} both ways at full speed, and never leaves the ground`, () => {
    for (const [start, end, button] of [
      [from, to, RIGHT],
      [to, from, LEFT],
    ]) {
      const game = gameAt(...start);
      hold(game, button, Math.ceil((Math.abs(end[0] - start[0]) * TILE) / 6.5) + 4, (hero) => assert.ok(hero.ground));
      assert.ok(Math.abs(game.hero.x / TILE - end[0]) < 0.25, `it got to ${game.hero.x / TILE}`);
      assert.equal(feetOf(game), end[1]);
    }
  });
}

test('the hero stands still on a slope', () => {
  const game = gameAt(19, 36);
  hold(game, 0, 30);
  const { x, y, ground } = game.hero;
  hold(game, 0, 60);
  assert.deepEqual([game.hero.x, game.hero.y, ground.source.shape], [x, y, 'polygon']);
});

test('a held jump clears three tiles, a tap half of that, and Up jumps too', () => {
  const heightOf = (button, steps) => {
    const game = gameAt(5, 38);
    let top = 38;
    hold(game, 0, 1);
    for (let step = 0; step < 80; step++)
      hold(game, step < steps ? button : 0, 1, () => (top = Math.min(top, feetOf(game))));
    return 38 - top;
  };
  assert.ok(heightOf(JUMP, 80) > 3 && heightOf(JUMP, 80) < 3.5);
  assert.ok(heightOf(JUMP, 1) < 1.75);
  assert.equal(heightOf(UP, 80), heightOf(JUMP, 80));
});

test('a jump counts just after the edge, and just before the landing', () => {
  const late = gameAt(43.5, 32);
  do hold(late, LEFT, 1);
  while (late.hero.ground);
  hold(late, LEFT, 3);
  assert.deepEqual(hold(late, JUMP, 1), ['jump']);

  const early = gameAt(5, 37.9);
  assert.deepEqual(hold(early, JUMP, 8), ['jump']);
});

test('a plank lets the hero up and holds it, until Down', () => {
  const game = gameAt(40.5, 36);
  hold(game, JUMP, 60);
  assert.equal(feetOf(game), 34);
  hold(game, DOWN, 1);
  hold(game, 0, 40);
  assert.equal(feetOf(game), 36);
});

test('the ladder holds the hero, leads through its shaft from off centre, and can be stood on and gone down', () => {
  const game = gameAt(122.2, 34);
  hold(game, UP, 30);
  const { y } = game.hero;
  hold(game, 0, 30);
  assert.equal(game.hero.y, y);
  assert.ok(!hold(game, UP, 160).includes('jump'));
  assert.deepEqual([game.hero.x / TILE, feetOf(game), game.hero.ground.kind], [122.5, 24, 'ladderTop']);
  hold(game, DOWN, 240);
  assert.equal(feetOf(game), 39);
});

test('each lift carries the hero there and back, even with Down held', () => {
  for (const start of new Game(bodies).all('lift')) {
    const game = gameOn(start);
    const lift = game.things[start.row];
    hold(game, 0, 1);
    hold(game, DOWN, 60 * lift.source.properties.seconds, ({ x, y, ground }) => {
      assert.equal(ground, lift);
      assert.ok(Math.abs(x - footOf(lift).x) < 0.01 && Math.abs(y + HALF_HEIGHT - lift.y) < 0.01);
    });
  }
});

test("at either end of the keep's lift, the hero is nudged clear of the roof and carried up", () => {
  const { x, y, w, row, source } = new Game(bodies).all('lift').find(({ source }) => source.properties.dy < 0);
  for (const along of [1, 6, 12, 19, w - 19, w - 12, w - 6, w - 1]) {
    const game = gameAt((x + along) / TILE, y / TILE);
    hold(game, 0, 30 * source.properties.seconds, (hero) => assertClear(game, hero));
    assert.equal(feetOf(game) * TILE, game.things[row].y, `from ${along} px along it`);
    assert.equal(game.things[row].y, y + source.properties.dy);
  }
});

test('a jump straight up from a ferry lands on it again, whenever it is made', () => {
  for (let steps = 1; steps < 420; steps += 20) {
    const game = gameOn(first('lift'));
    hold(game, 0, steps);
    hold(game, JUMP, 60);
    assert.equal(game.hero.ground?.kind, 'lift', `after ${steps} steps`);
  }
});

test('a crusher puts out a hero under it, and only shoves one at its edge', () => {
  const { x, w } = first('crusher');
  const under = gameAt((x + w / 2) / TILE, 34);
  assert.ok(hold(under, 0, 180).includes('out'));

  const beside = gameAt((x - 15) / TILE, 34);
  assert.ok(!hold(beside, 0, 180, (hero) => assertClear(beside, hero)).includes('out'));
  assert.ok(beside.hero.x <= x - 20);
});

test('water, spikes and a spinner put the hero out, and it returns to the last lantern with its coins', () => {
  for (const [x, y] of [
    [25, 38],
    [109, 24],
    [114.5, 24],
  ]) {
    const game = gameAt(45, 30);
    assert.deepEqual(
      hold(game, RIGHT, 70).filter((type) => type !== 'land'),
      ['lantern', 'coin'],
    );
    Object.assign(game.hero, { x: x * TILE, y: y * TILE - HALF_HEIGHT, vx: 0 });
    hold(game, 0, 300);
    assert.deepEqual([game.timesOut, game.hero.x / TILE, feetOf(game)], [1, 46.5, 30]);
    assert.ok(game.coins >= 1);
  }
});

test('a beetle bites from the side, is squashed from above, and keeps to its beat', () => {
  assert.ok(hold(gameAt(31, 38), 0, 120).includes('out'));

  const above = gameAt(first('beetle').x / TILE + 0.2, 37.2);
  const types = hold(above, 0, 20);
  assert.ok(types.includes('beetle') && !types.includes('out'));

  const game = new Game(bodies);
  hold(game, 0, 2000);
  for (const { x, y, row } of game.beetles) assert.ok(Math.abs(x - bodies[row].x) < 6 * TILE && y === bodies[row].y);
});

test('bricks stop the hero until a spark or its head breaks them', () => {
  const game = gameAt(83, 34);
  hold(game, RIGHT, 60);
  assert.equal(game.hero.x, 85 * TILE - 20);
  assert.ok(hold(game, RIGHT | THROW, 60).includes('brick'));
  assert.ok(game.hero.x > 87 * TILE);

  assert.deepEqual(hold(gameAt(30.5, 38), JUMP, 8), ['jump', 'brick']);
});

test('a door stays shut until its own brazier is lit', () => {
  const game = gameAt(96.5, 34);
  hold(game, RIGHT, 120);
  assert.ok(game.hero.x < first('door').x);
  hold(game, LEFT, 1);
  assert.ok(hold(game, THROW, 30).includes('brazier'));
  hold(game, RIGHT, 70);
  assert.ok(game.hero.x > 98 * TILE);
  assert.deepEqual(
    game.all('door').map(({ litAt }) => litAt > 0),
    [true, false],
  );
});

test('sparks reach the brazier under the grate from most places by its sign', () => {
  const places = Array.from({ length: 24 }, (_, at) => 95 + at / 4);
  const good = places.filter((x) => {
    const game = gameAt(x, 24);
    game.hero.facing = -1;
    return hold(game, THROW, 150).includes('brazier');
  });
  assert.ok(good.length >= 0.75 * places.length, `only from ${good}`);
});

test('the clock runs from the first press to the beacon', () => {
  const game = gameAt(156, 7);
  hold(game, 0, 30);
  hold(game, RIGHT, 120);
  assert.equal(game.stepsPlayed, game.wonAt - 30);
});

test('no mashing of buttons gets the hero into a wall or out of the map, or crushes it where there is no crusher', () => {
  const lanterns = new Game(bodies).all('lantern').length;
  let round = 0;
  forSeeds(2 * (lanterns + 1), (int) => {
    const game = new Game(bodies, round++ % (lanterns + 1));
    const { walk } = game.space;
    game.space.walk = (...parameters) => {
      const end = walk.apply(game.space, parameters);
      const isUnder = ({ x, w }) => end.x > x - 20 && end.x < x + w + 20;
      assert.ok(!end.stuck || game.all('crusher').some(isUnder), `stuck at ${end.x}, ${end.y}`);
      return end;
    };

    const way = pick(int, [LEFT, RIGHT, RIGHT]);
    while (game.steps < 1200) {
      hold(game, int(0, 63) | (int(0, 1) ? way : 0), int(1, 40), (hero) => {
        assertClear(game, hero);
        assert.ok(hero.x > 0 && hero.x < 164 * TILE && hero.y < 43 * TILE);
      });
    }
  });
});
