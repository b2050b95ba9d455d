// Beetles walk until something stops them, and then turn round.
import { GRATE, PLATFORM, SOLID, TURN } from './level.js';

/** @import { Game } from './game.js' */
/** @import { Thing } from './level.js' */

const [SPEED, FALL] = [1.5, 8];
const FOOTING = { mask: SOLID | PLATFORM | GRATE | TURN, oneWay: PLATFORM };

/**
 * @param {Thing} beetle
 * @param {Game} game
 */
export function walkBeetle(beetle, game) {
  const { facing = -1 } = beetle;
  const { x, y, wall, ground } = game.space.walk(beetle, { dx: facing * SPEED, dy: FALL }, FOOTING);
  beetle.facing = wall ? -facing : facing;
  game.move(beetle, x, y);
  if (ground && game.things[ground.index].kind === 'abyss') game.remove(beetle);
}
