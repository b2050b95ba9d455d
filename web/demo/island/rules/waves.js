// When and where crabs arrive.
import { grown, randomDirection, unit } from './maths.js';
import { stepsIn } from './tuning.js';

/** @import { Game } from './game.js' */
/** @import { Point } from './maths.js' */

/**
 * @typedef {object} Wave
 * @property {number} number From 1.
 * @property {number} crabs
 * @property {Point[]} fronts The directions that they come from.
 * @property {number} spread
 * @property {number} toughness Multiplies each crab's health.
 * @property {number} age In steps.
 * @property {number} spawned
 */

const FRONT_TRIES = 20;

/**
 * Past the end of the list, the last wave repeats with ever tougher crabs.
 * @param {Game} game
 * @param {number} number
 * @returns {Wave}
 */
export function planWave({ tuning, random }, number) {
  const { list, healthGrowth, lateHealthGrowth } = tuning.waves;
  const listed = Math.min(number, list.length);
  const { crabs, fronts: frontCount, spread } = list[listed - 1];
  const toughness = grown(grown(1, healthGrowth, listed - 1), lateHealthGrowth, number - listed);

  /** @type {Point[]} */
  const fronts = [];
  for (let tries = 0; fronts.length < frontCount; tries++) {
    const front = randomDirection(random);
    const isApart = fronts.every((other) => front.x * other.x + front.y * other.y < 0.6);
    if (isApart || tries > FRONT_TRIES * frontCount) fronts.push(front);
  }
  return { number, crabs, fronts, spread, toughness, age: 0, spawned: 0 };
}

/** @param {Game} game */
export function runWaves(game) {
  const { tuning } = game;
  if (game.wave.age === stepsIn(tuning, tuning.waves.everySeconds)) {
    game.wave = game.nextWave;
    game.nextWave = planWave(game, game.wave.number + 1);
    game.events.push({ type: 'wave', number: game.wave.number, crabs: game.wave.crabs });
  }
  const { wave } = game;
  const due = wave.crabs * Math.min(1, ++wave.age / stepsIn(tuning, tuning.waves.spawnSeconds));
  while (wave.spawned < due && !game.crabs.isFull) spawnCrab(game, wave);
}

/**
 * @param {Game} game
 * @param {Wave} wave
 */
function spawnCrab({ crabs, random, tuning }, wave) {
  const nth = ++wave.spawned;
  const kind = tuning.crabs.kinds.findLastIndex(({ fromWave, oneIn }) => wave.number >= fromWave && nth % oneIn === 0);
  const { r, health } = tuning.crabs.kinds[kind];

  const front = wave.fronts[Math.floor(random() * wave.fronts.length)];
  const aside = (random() + random() - 1) * wave.spread * 1.5;
  const direction = unit(front.x - front.y * aside, front.y + front.x * aside);
  const distance = tuning.waves.spawnRadius + random() * tuning.waves.spawnDepth;
  crabs.add({ x: direction.x * distance, y: direction.y * distance, r, kind, health: health * wave.toughness });
}
