// A scripted player of the platformer, which fetches every coin, and the replay of its buttons.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { DOWN, JUMP, LEFT, RIGHT, THROW, UP } from '../../web/demo/platformer/rules/buttons.js';
import { Game } from '../../web/demo/platformer/rules/game.js';
import { HALF_HEIGHT } from '../../web/demo/platformer/rules/hero.js';
import { readLevel, SOLID } from '../../web/demo/platformer/rules/level.js';
import { isInside, toShape } from '../oracle/index.js';

export const TILE = 64;
export const mapUrl = new URL('../../web/demo/platformer/level/level.tmj', import.meta.url);
export const { bodies } = await readLevel(readFileSync(mapUrl, 'utf8'));

const PATIENCE = 900;

/** Moves that yield the buttons of each step. Places are in tiles, as Tiled's status bar shows them. */
export function movesOf(game) {
  const place = () => `${game.hero.x / TILE}, ${(game.hero.y + HALF_HEIGHT) / TILE}`;

  function* hold(buttons, isDone) {
    for (let steps = 0; !isDone(steps); steps++) {
      if (steps > PATIENCE) throw new Error(`At ${place()}, the player gave up waiting for ${isDone}`);
      yield typeof buttons === 'function' ? buttons() : buttons;
    }
  }

  /** Lets go in time to stop there. */
  function steerTo(x) {
    const { vx } = game.hero;
    const gap = x * TILE - game.hero.x - (vx * Math.abs(vx)) / 1.5;
    return gap > 4 ? RIGHT : gap < -4 ? LEFT : 0;
  }

  const wait = (isDone) => hold(0, isDone);
  const run = (x, buttons = 0) =>
    hold(
      () => steerTo(x) | buttons,
      () => game.hero.ground && Math.abs(x * TILE - game.hero.x) < 12,
    );

  function* jump(x) {
    yield 0;
    yield* hold(
      () => steerTo(x) | JUMP,
      (steps) => steps > 0 && game.hero.ground,
    );
  }

  function* shoot(side, isDone) {
    yield side;
    yield* hold(THROW, isDone);
  }

  return { place, steerTo, hold, wait, run, jump, shoot };
}

function* route(game) {
  const { steerTo, hold, wait, run, jump, shoot } = movesOf(game);
  const [firstFerry, secondFerry, hoist, lastFerry] = game.all('lift');
  const [crushers, spinners, doors] = ['crusher', 'spinner', 'door'].map((kind) => game.all(kind));
  const isHome = (thing) => thing.x === bodies[thing.row].x && thing.y === bodies[thing.row].y;
  const isAway = (thing) => !isHome(thing) && thing.x === thing.prevX && thing.y === thing.prevY;
  const isPast = (x) => () => game.hero.x > x * TILE;
  /** Whether its lower arm has just swung clear of the floor. */
  const isClear = ({ rotation }) => Math.abs((Math.abs(rotation) % Math.PI) - 2.5) < 0.1;

  // The meadow.
  yield* run(15);
  yield* jump(16);
  yield* run(23.3);
  yield* jump(27.5);
  yield* shoot(RIGHT, () => game.beetles[0].isGone);
  yield* run(28.5);
  yield* jump(30.5);
  yield* run(41.5);
  yield* jump(41.5);
  yield* jump(42.5);
  yield* jump(44.5);
  yield* run(56.3);

  // The lake.
  yield* wait(() => isHome(firstFerry));
  yield* run(58.5);
  yield* wait(isPast(62.6));
  yield* jump(64);
  yield* run(67);
  yield* jump(68.5);
  yield* run(69.5);
  yield* run(65.5);
  yield* run(66.5);
  yield* hold(DOWN, (steps) => steps > 5);
  yield* run(66.5);
  yield* jump(69.6);
  yield* wait(() => isHome(secondFerry));
  yield* run(71);
  yield* wait(isPast(72.4));
  yield* jump(75);
  yield* wait(() => isAway(secondFerry));

  // The keep's ground floor and cellar.
  yield* run(87, THROW);
  yield* shoot(RIGHT, () => game.beetles[1].isGone);
  yield* run(89.5);
  yield* jump(89.5);
  yield* run(91.5);
  yield* jump(91.5);
  yield* shoot(RIGHT, () => doors[0].litAt);
  for (const crusher of crushers) {
    yield* run(crusher.x / TILE - 1);
    yield* wait(() => crusher.y < crusher.prevY && crusher.y < bodies[crusher.row].y + TILE / 2);
  }
  yield* run(118.5);
  yield* hold(DOWN, (steps) => steps > 5);
  yield* run(118.5);
  yield* run(116.3);
  yield* jump(113);
  yield* run(110.5, THROW);
  yield* run(108.5);
  yield* jump(108.5);
  yield* jump(110.6);
  yield* run(113.8);
  yield* jump(117);
  yield* run(122.5);
  yield* hold(UP, () => game.hero.ground && game.hero.y < 24 * TILE);

  // The upper floor.
  yield* run(118);
  yield* wait(() => isClear(spinners[0]));
  yield* run(110.5);
  yield* jump(107.2);
  yield* wait(() => isClear(spinners[1]));
  yield* run(99);
  yield* shoot(LEFT, () => doors[1].litAt);
  yield* run(90.6);
  yield* wait(() => isHome(hoist));
  yield* run(88.5);
  yield* wait(() => isAway(hoist));

  // The roof and the peak.
  yield* run(104.3);
  yield* shoot(RIGHT, () => game.beetles[2].isGone);
  yield* run(107.4);
  yield* jump(109.5);
  yield* run(113.5);
  yield* wait(() => game.beetles[3].x > 115.5 * TILE && game.beetles[3].facing < 0);
  yield* run(121.5, THROW);
  yield* run(130);
  yield* wait(() => isClear(spinners[2]));
  yield* run(137.3);
  yield* wait(() => isHome(lastFerry));
  yield* run(138.8);
  yield* wait(() => isAway(lastFerry));
  yield* run(146);
  yield* hold(
    () => steerTo(147.5) | JUMP,
    () => game.hero.y < 8 * TILE,
  );
  yield* run(149.6);
  yield* hold(RIGHT, () => game.wonAt);
}

const resultOf = ({ wonAt, coins, timesOut, hero }) => ({ wonAt, coins, timesOut, x: hero.x, y: hero.y });

/** Plays the route, and returns `{ presses, result }`. `presses` is `[buttons, steps, buttons, steps, …]`. */
export function record() {
  const game = new Game(bodies);
  const presses = [];
  for (const buttons of route(game)) {
    game.step(buttons);
    if (game.timesOut) throw new Error(`The player went out at ${movesOf(game).place()}`);
    if (presses.at(-2) === buttons) presses[presses.length - 1]++;
    else presses.push(buttons, 1);
  }
  return { presses, result: resultOf(game) };
}

/** The buttons of each step of a recorded run. */
export const buttonsOf = ({ presses }) =>
  presses.flatMap((steps, at) => (at % 2 ? Array(steps).fill(presses[at - 1]) : []));

/** Returns the result. `watch` is given the game and its events after each step. */
export function replay(run, watch) {
  const game = new Game(bodies);
  for (const buttons of buttonsOf(run)) watch(game, game.step(buttons));
  return resultOf(game);
}

const solids = bodies.flatMap(({ hitLayer, source }, row) => (hitLayer & SOLID ? [{ row, ...source }] : []));
const solidsByColumn = [];

/** The solid tiles of a column and of those beside it, and every solid object. */
const solidsNear = (column) =>
  (solidsByColumn[column] ??= solids.filter(({ tileX = column }) => Math.abs(tileX - column) <= 1));

/** Holds a hero or spark to the brute force, which sees the game's own things and not its space. */
export function assertClear({ things, steps }, mover) {
  if (mover.stepsOut) return;
  const shape = toShape(mover);
  for (const { row, tileY } of solidsNear(Math.floor(mover.x / TILE))) {
    const thing = things[row];
    if (thing.isGone || Math.abs(tileY - mover.y / TILE) > 2) continue;
    assert.ok(!isInside(shape, toShape(thing)), `step ${steps}: ${mover.x}, ${mover.y} is in a ${thing.kind}`);
  }
}
