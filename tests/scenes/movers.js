// Tables of moving bodies at one density, for the calls that take a whole table. Positions and moves are fractional.
import { random } from './scenes.js';
import { rocksFor } from './survivors.js';

/** Returns column(low, high), which makes `count` numbers in that range. */
const columnsOf = (count, int) => (low, high) =>
  Float64Array.from({ length: count }, () => int(1000 * low, 1000 * high) / 1000);

/** `{ movers, rocks }`: circles of the survivors game's sizes and speeds, spread evenly over its ground. */
export function moversAmongRocks(count, seed = 1) {
  const int = random(seed);
  const column = columnsOf(count, int);
  const side = Math.round(40 * Math.sqrt(count));
  const movers = { x: column(0, side), y: column(0, side), r: column(6, 12), dx: column(-2, 2), dy: column(-2, 2) };
  return { movers, rocks: rocksFor(count, side, int) };
}
