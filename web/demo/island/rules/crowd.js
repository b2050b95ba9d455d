// How crabs move: towards the lighthouse, apart from each other and around rocks.
import { ASHORE, SWIMMING } from './crabs.js';

/** @import { Game } from './game.js' */

const SWAY_STEPS = 64;

// The two largest results, handed back each step so that a step allocates little.
/** @type {Uint32Array | undefined} */ let pairs;
/** @type {Float64Array | undefined} */ let contacts;

/** @param {Game} game */
export function moveCrabs(game) {
  const { crabs, spaces, tuning } = game;
  const shallows = { x: 0, y: 0, r: tuning.island.shallowsRadius };
  for (const row of spaces.crabs.query(shallows, { mask: SWIMMING })) crabs.hitLayer[row] = ASHORE;

  crabs.dx.fill(0, 0, crabs.count);
  crabs.dy.fill(0, 0, crabs.count);
  pushApart(game);
  steer(game);
  slideAroundRocks(game);
  for (let row = 0; row < crabs.count; row++) {
    crabs.x[row] += crabs.dx[row];
    crabs.y[row] += crabs.dy[row];
  }
}

/** @param {Game} game */
function pushApart({ crabs: { r, dx, dy }, spaces, tuning }) {
  pairs = spaces.crabs.pairs({ reuse: pairs });
  contacts = spaces.crabs.contacts(pairs, { reuse: contacts });
  for (let pair = 0; pair < pairs.length / 2; pair++) {
    const i = pairs[2 * pair];
    const j = pairs[2 * pair + 1];
    const nx = contacts[3 * pair];
    const ny = contacts[3 * pair + 1];
    const push = contacts[3 * pair + 2] * tuning.crabs.crowdStiffness;
    // The lighter crab gives way more.
    const pushJ = (push * r[i] * r[i]) / (r[i] * r[i] + r[j] * r[j]);
    const pushI = push - pushJ;
    dx[i] -= nx * pushI;
    dy[i] -= ny * pushI;
    dx[j] += nx * pushJ;
    dy[j] += ny * pushJ;
  }
}

/** @param {Game} game */
function steer({ crabs, steps, tuning }) {
  const { x, y, dx, dy, recoil } = crabs;
  const { kinds, sway, recoilSpeed, maxSpeed } = tuning.crabs;
  const seconds = 1 / tuning.stepsPerSecond;
  for (let row = 0; row < crabs.count; row++) {
    const distance = Math.sqrt(x[row] * x[row] + y[row] * y[row]);
    const outX = x[row] / distance;
    const outY = y[row] / distance;
    if (recoil[row] > 0) {
      // It backs off through the crowd, so that its next pinch is a new contact.
      recoil[row]--;
      dx[row] = outX * recoilSpeed * seconds;
      dy[row] = outY * recoilSpeed * seconds;
    } else {
      const pace = kinds[crabs.kind[row]].speed * seconds;
      const phase = ((steps + crabs.id[row] * 23) % SWAY_STEPS) / SWAY_STEPS;
      const sideways = (Math.abs(4 * phase - 2) - 1) * sway;
      dx[row] += (sideways * outY - outX) * pace;
      dy[row] -= (sideways * outX + outY) * pace;
    }
    const excess = Math.sqrt(dx[row] * dx[row] + dy[row] * dy[row]) / (maxSpeed * seconds);
    if (excess > 1) {
      dx[row] /= excess;
      dy[row] /= excess;
    }
  }
}

/**
 * One `pairs` call finds the few crabs within a stride of a rock, and only they need a `slide`.
 * @param {Game} game
 */
function slideAroundRocks({ crabs: { x, y, r, dx, dy }, spaces }) {
  const near = spaces.crabs.pairs({ against: spaces.nearRocks });
  for (let at = 0; at < near.length; at += 2) {
    const row = near[at];
    // Pairs are sorted, so a crab near two rocks comes twice in a row.
    if (at > 0 && row === near[at - 2]) continue;
    const end = spaces.rocks.slide({ x: x[row], y: y[row], r: r[row] }, { dx: dx[row], dy: dy[row] });
    dx[row] = end.x - x[row];
    dy[row] = end.y - y[row];
  }
}
