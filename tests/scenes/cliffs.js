// Ordinary games on which a simple design falls off a cliff of time or memory. Each set is a table, as `load` takes it.
import { random, swarm, table } from './scenes.js';

const TILE = 16;

const columnOf = (set, valueOf) => Int32Array.from(set.x, (_, row) => valueOf(row));

/** `count` circles on one point. With no limit on pairs, 30,000 need more memory than wasm has. */
export const pileOfCircles = (count) => table(count, () => ({ x: 0, y: 0, r: 4 }));

/** A square of abutting tiles. */
export function tileMap(count) {
  const columns = Math.ceil(Math.sqrt(count));
  return table(count, (i) => ({ x: (i % columns) * TILE, y: Math.floor(i / columns) * TILE, w: TILE, h: TILE }));
}

/**
 * What each of many small spaces holds, frame by frame. Load the first as each space is made. It gains a body a frame,
 * so every reload leaves a hole in the heap that is just too small for the next.
 */
export const growingSets = () => [20, 21, 22].map((count) => swarm(count));

/** A level in which 3% of the tiles are pickups, and a screen-sized box in its middle that meets only those. */
export function screenOverPickups(count = 500_000) {
  const [SOLID, PICKUP] = [1, 2];
  const int = random(3);
  const tiles = tileMap(count);
  const middle = (Math.sqrt(count) * TILE) >> 1;
  return {
    level: { ...tiles, hitLayer: columnOf(tiles, () => (int(0, 99) < 3 ? PICKUP : SOLID)) },
    screen: { x: middle - 1280, y: middle - 720, w: 2560, h: 1440, hitMask: PICKUP },
  };
}

/**
 * A swarm with this many combinations of layer and mask, over five layers. One more layer, whose bit is `mask`, is that
 * of a few bodies in the last rows. The number of combinations changes only the masks.
 */
export function rareLayer(combinations, count = 50_000) {
  const [COMMON_LAYERS, RARE_BODIES, RARE] = [5, 10, 1 << 5];
  const set = swarm(count);
  const isRare = (row) => row >= count - RARE_BODIES;
  const variant = (row) => Math.floor((row % (combinations - 1)) / COMMON_LAYERS);
  const hitLayer = columnOf(set, (row) => (isRare(row) ? RARE : 1 << ((row % (combinations - 1)) % COMMON_LAYERS)));
  const hitMask = columnOf(set, (row) => (isRare(row) ? -1 : ~(1 << variant(row))));
  return { set: { ...set, hitLayer, hitMask }, mask: RARE };
}

/** A swarm of up to 32 teams, each of which meets every team but its own. */
export function scatteredTeams(teams, count = 50_000) {
  const set = swarm(count);
  const hitLayer = columnOf(set, (row) => 1 << (row % teams));
  return { ...set, hitLayer, hitMask: hitLayer.map((layer) => ~layer) };
}

/** The same teams, each piled on a spawn point of its own. There are no pairs. */
export function piledTeams(teams, count = 50_000) {
  const set = scatteredTeams(teams, count);
  return { ...set, x: columnOf(set, (row) => (row % teams) * 100), y: columnOf(set, () => 0) };
}

/** Scattered teams whose last fifth waits in a pool: on one point, with a `hitMask` of 0. */
export function teamsWithPool(teams, count = 50_000) {
  const set = scatteredTeams(teams, count);
  for (const name of ['x', 'y', 'hitMask']) set[name].fill(0, count - count / 5);
  return set;
}

/** The set with its first row switched off, so that no body's place among the others is its row. */
export const withRowOff = (set) => ({ ...set, hitLayer: columnOf(set, (row) => (row === 0 ? 0 : 1)) });

/**
 * The same bodies as an ECS keeps them: spread over columns twice as long, with `rows` to list the live ones. These
 * ascend in a new world, and are `shuffled` once many entities have come and gone.
 */
export function asEntities(set, { shuffled = true } = {}) {
  const int = random(5);
  const rows = Uint32Array.from(set.x, (_, i) => 2 * i + int(0, 1));
  for (let i = shuffled ? rows.length - 1 : 0; i > 0; i--) {
    const other = int(0, i);
    [rows[i], rows[other]] = [rows[other], rows[i]];
  }

  const entities = { rows };
  for (const [name, column] of Object.entries(set)) {
    entities[name] = new column.constructor(2 * rows.length);
    rows.forEach((row, i) => (entities[name][row] = column[i]));
  }
  return entities;
}
