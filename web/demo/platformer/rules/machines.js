// Lifts, crushers, doors and spinners. Each one's place follows from the step count and its properties in the map.
import { RECT } from 'gridhit';
import { SOLID, STEPS_A_SECOND } from './level.js';

/** @import { Game } from './game.js' */
/** @import { Thing } from './level.js' */

const DOOR_STEPS = 50;
const EARSHOT = 400;
/** The shares of its cycle at which a lift leaves one end, and reaches the other. The way back mirrors them. */
const LIFT = { leaves: 0.05, arrives: 0.45 };
/** The same for a crusher. */
const CRUSHER = { falls: 0.5, lands: 0.6, rises: 0.7 };

/** @type {(value: number, from: number, to: number) => number} */
const shareOf = (value, from, to) => Math.min(Math.max((value - from) / (to - from), 0), 1);

/**
 * A gentle start and stop, with no `Math.sin`, which differs between engines.
 * @param {number} share
 */
const eased = (share) => share * share * (3 - 2 * share);

/**
 * How far round its cycle a machine is.
 * @param {Thing} machine
 * @param {number} steps
 */
function cycleOf(machine, steps) {
  const { seconds, phase } = machine.source.properties;
  return (steps / (seconds * STEPS_A_SECOND) + phase) % 1;
}

/**
 * Puts a machine this share of the way from its place in the map to the end of its `dx` and `dy`.
 * @param {Thing} machine
 * @param {Game} game
 * @param {number} share
 */
function travel(machine, game, share) {
  const { x, y } = game.bodies[machine.row];
  const { dx, dy } = machine.source.properties;
  game.move(machine, x + dx * share, y + dy * share);
}

/** @type {Record<string, (machine: Thing, game: Game) => void>} */
export const MACHINES = {
  lift(lift, game) {
    const cycle = cycleOf(lift, game.steps);
    travel(lift, game, eased(shareOf(Math.min(cycle, 1 - cycle), LIFT.leaves, LIFT.arrives)));
  },

  crusher(crusher, game) {
    const [before, cycle] = [game.steps - 1, game.steps].map((steps) => cycleOf(crusher, steps));
    const fall = shareOf(cycle, CRUSHER.falls, CRUSHER.lands);
    travel(crusher, game, fall * fall - eased(shareOf(cycle, CRUSHER.rises, 1)));
    if (before >= CRUSHER.lands || cycle < CRUSHER.lands) return;
    const earshot = { x: game.hero.x, y: game.hero.y, r: EARSHOT };
    if (game.space.query(earshot, { mask: SOLID }).includes(crusher.row)) game.tell('slam', crusher);
  },

  door(door, game) {
    travel(door, game, door.litAt ? eased(shareOf(game.steps - door.litAt, 0, DOOR_STEPS)) : 0);
  },

  spinner(spinner, game) {
    // Tiled's rectangle is held by a corner, and a RECT turns about its middle.
    const { x, y, w = 0, h = 0 } = game.bodies[spinner.row];
    const rotation = 2 * Math.PI * cycleOf(spinner, game.steps);
    game.space.set(spinner.row, Object.assign(spinner, { x: x + w / 2, y: y + h / 2, rotation, hitShape: RECT }));
  },
};
