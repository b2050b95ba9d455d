// How crabs move: towards the lighthouse, apart from each other and around rocks.
import { separate } from 'gridhit';
import { ASHORE, SWIMMING } from './crabs.js';

/** @import { Game } from './game.js' */

const SWAY_STEPS = 64;

/**
 * The last step's result, handed back so that a step allocates little.
 * @type {ReturnType<typeof separate> | undefined}
 */
let ends;

/** @param {Game} game */
export function moveCrabs(game) {
  const { crabs, spaces, tuning } = game;
  const shallows = { x: 0, y: 0, r: tuning.island.shallowsRadius };
  for (const row of spaces.crabs.query(shallows, { mask: SWIMMING })) crabs.hitLayer[row] = ASHORE;

  steer(game);
  ends = separate(crabs, { walls: spaces.rocks, passes: 1, strength: tuning.crabs.crowdStiffness, reuse: ends });

  const { x, y, dx, dy } = crabs;
  for (let row = 0; row < crabs.count; row++) {
    dx[row] = ends.x[row] - x[row];
    dy[row] = ends.y[row] - y[row];
    x[row] = ends.x[row];
    y[row] = ends.y[row];
  }
}

/**
 * Sets the move that each crab wants to make, and how hard it is to push aside.
 * @param {Game} game
 */
function steer({ crabs, steps, tuning }) {
  const { x, y, r, dx, dy, mass, recoil } = crabs;
  const { kinds, sway, recoilSpeed, maxSpeed } = tuning.crabs;
  const seconds = 1 / tuning.stepsPerSecond;
  for (let row = 0; row < crabs.count; row++) {
    const distance = Math.sqrt(x[row] * x[row] + y[row] * y[row]);
    const outX = x[row] / distance;
    const outY = y[row] / distance;
    if (recoil[row] > 0) {
      // It backs off through the crowd, so that its next pinch is a new contact.
      recoil[row]--;
      mass[row] = Infinity;
      dx[row] = outX * recoilSpeed * seconds;
      dy[row] = outY * recoilSpeed * seconds;
    } else {
      const pace = kinds[crabs.kind[row]].speed * seconds;
      const phase = ((steps + crabs.id[row] * 23) % SWAY_STEPS) / SWAY_STEPS;
      const sideways = (Math.abs(4 * phase - 2) - 1) * sway;
      mass[row] = r[row] * r[row];
      dx[row] = (sideways * outY - outX) * pace;
      dy[row] = -(sideways * outX + outY) * pace;
    }
    const excess = Math.sqrt(dx[row] * dx[row] + dy[row] * dy[row]) / (maxSpeed * seconds);
    if (excess > 1) {
      dx[row] /= excess;
      dy[row] /= excess;
    }
  }
}
