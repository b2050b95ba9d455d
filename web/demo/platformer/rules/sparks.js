// The hero's shots. They bounce until they burn out, or meet something to break or light.
import { PLATFORM, SOLID, TARGET } from './level.js';

/** @import { Game } from './game.js' */

/** @typedef {{ x: number, y: number, prevX: number, prevY: number, r: number, dx: number, dy: number, life: number }} Spark */

const LAUNCH = { r: 10, dy: -6, life: 130 };
const [SPEED, GRAVITY] = [11, 0.7];
const FLIGHT = { mask: SOLID | PLATFORM, oneWay: PLATFORM, bounce: 0.9 };

/**
 * A spark starts in the hero's middle, where no wall can be.
 * @param {Game} game
 */
export function throwSpark(game) {
  const { x, y, facing } = game.hero;
  game.sparks.push({ ...LAUNCH, x, y, prevX: x, prevY: y, dx: facing * SPEED });
  game.tell('throw', game.hero);
}

/**
 * Returns whether it still burns.
 * @param {Spark} spark
 * @param {Game} game
 */
function fly(spark, game) {
  const { space, things } = game;
  spark.dy += GRAVITY;
  const { hits, ...next } = space.slide(spark, spark, FLIGHT);
  const struck = space.cast(spark, { dx: next.x - spark.x, dy: next.y - spark.y }, { mask: TARGET });
  Object.assign(spark, { prevX: spark.x, prevY: spark.y }, next);

  const target = struck
    ? things[struck.index]
    : hits.map(({ index }) => things[index]).find(({ kind }) => kind === 'brick');
  if (target?.kind === 'brick' || target?.kind === 'beetle') game.remove(target);
  if (target?.kind === 'brazier') game.light(target);

  const burns = !target && --spark.life > 0;
  if (!burns) game.tell('fizzle', spark);
  else if (hits.length > 0) game.tell('bounce', spark);
  return burns;
}

/** @param {Game} game */
export function flySparks(game) {
  game.sparks = game.sparks.filter((spark) => fly(spark, game));
}
