// A survivors game: a crowd chases a goal among rocks, while turrets shoot at it. The caller supplies its collisions.
import { random } from './scenes.js';

export const RULES = {
  BULLETS: 2000,
  BULLET_R: 2,
  BULLET_SPEED: 40,
  TURRETS: 200,
  RANGE: 400,
  /** The first turrets have an aura. */
  AURAS: 50,
  AURA_R: 90,
  /** The first enemies are bosses, which nothing pushes or kills. */
  BOSSES: 8,
  BOSS_R: 48,
  LARGEST_R: 12,
  PASSES: 2,
  STRENGTH: 0.7,
};

/**
 * The collisions of a step, in order. makeCollisions(game) returns a function for each that it can do.
 * - crowd() moves the enemies by their `dx, dy`, apart from each other and out of the rocks.
 * - bullets() gives `{ onWalls: { t }, onEnemies: { index, t } }`: each bullet's first hits, with a `t` of 1 for a miss.
 * - turrets() gives each turret's nearest enemy in range and in sight, or -1.
 * - auras() gives `{ began, ended }`: how many enemies came into an aura, and how many left one.
 */
export const PHASES = ['crowd', 'bullets', 'turrets', 'auras'];

/** After this many steps, the enemies have bunched up. */
export const STEPS_TO_BUNCH = 300;

const { BULLETS, BULLET_R, BULLET_SPEED, TURRETS, BOSSES, BOSS_R, LARGEST_R } = RULES;
const [BORDER, TURRET_R, DAMAGE] = [64, 8, 0.1];

const NO_HITS = {
  onWalls: { t: new Float64Array(BULLETS).fill(1) },
  onEnemies: { index: new Int32Array(BULLETS).fill(-1) },
};

const columns = (count, ...names) => Object.fromEntries(names.map((name) => [name, new Float64Array(count)]));

/** A border round a square, and a rock for every 40 enemies. */
export function rocksFor(count, side, int) {
  const rocks = [
    { x: -BORDER, y: -BORDER, w: side + 2 * BORDER, h: BORDER },
    { x: -BORDER, y: side, w: side + 2 * BORDER, h: BORDER },
    { x: -BORDER, y: 0, w: BORDER, h: side },
    { x: side, y: 0, w: BORDER, h: side },
  ];
  for (let i = 0; i < count / 40; i++) {
    const [length, isFlat] = [int(48, 160), int(0, 1)];
    rocks.push({ x: int(0, side), y: int(0, side), w: isFlat ? length : 24, h: isFlat ? 24 : length });
  }
  return rocks;
}

function placeInTheOpen({ side, rocks, int }, table, row, r) {
  let x, y;
  do [x, y] = [int(0, side), int(0, side)];
  while (
    rocks.some((rock) => x + r >= rock.x && x - r <= rock.x + rock.w && y + r >= rock.y && y - r <= rock.y + rock.h)
  );
  [table.x[row], table.y[row]] = [x, y];
}

function spawn(game, row) {
  const { enemies, totals, int } = game;
  const isBoss = row < BOSSES;
  const r = isBoss ? BOSS_R : int(6, LARGEST_R);
  enemies.r[row] = r;
  enemies.mass[row] = isBoss ? Infinity : r * r;
  enemies.speed[row] = isBoss ? 0.4 : int(0, 9) ? int(60, 120) / 100 : 2.5;
  enemies.health[row] = isBoss ? Infinity : 3 * r;
  enemies.id[row] = totals.spawns++;
  placeInTheOpen(game, enemies, row, r);
}

/** Sends the bullet from its turret, roughly at the target, or anywhere if that is -1. */
function fire({ enemies, bullets, turrets, int }, bullet, target) {
  const [x, y] = [turrets.x[bullet % TURRETS], turrets.y[bullet % TURRETS]];
  const aimX = (target < 0 ? 0 : enemies.x[target] - x) + int(-30, 30) + 0.5;
  const aimY = (target < 0 ? 0 : enemies.y[target] - y) + int(-30, 30) + 0.5;
  // An enemy that lies on half pixels can cancel the aim.
  const scale = BULLET_SPEED / (Math.sqrt(aimX * aimX + aimY * aimY) || 1);

  bullets.x[bullet] = x;
  bullets.y[bullet] = y;
  bullets.dx[bullet] = aimX * scale;
  bullets.dy[bullet] = aimY * scale;
  bullets.life[bullet] = 10 + (bullet % 16);
}

/** Replaces the dead, and points every enemy at a goal that circles the middle. */
function steerEnemies(game) {
  const { x, y, prevX, prevY, dx, dy, speed, health } = game.enemies;
  const angle = game.totals.steps++ / 200;
  const [goalX, goalY] = [game.side / 2 + 600 * Math.sin(angle), game.side / 2 + 600 * (1 - Math.cos(angle))];

  for (let row = 0; row < x.length; row++) {
    if (health[row] <= 0) spawn(game, row);
    const toX = goalX - x[row];
    const toY = goalY - y[row];
    const scale = speed[row] / (Math.sqrt(toX * toX + toY * toY) + 1e-9);
    dx[row] = toX * scale;
    dy[row] = toY * scale;
  }
  prevX.set(x);
  prevY.set(y);
}

function moveBullets(game, { onWalls, onEnemies }, targets) {
  const { enemies, bullets, totals } = game;
  for (let bullet = 0; bullet < BULLETS; bullet++) {
    const isHit = onEnemies.index[bullet] >= 0 && onEnemies.t[bullet] <= onWalls.t[bullet];
    if (isHit) {
      enemies.health[onEnemies.index[bullet]] -= DAMAGE;
      totals.hits++;
    }

    bullets.x[bullet] += bullets.dx[bullet];
    bullets.y[bullet] += bullets.dy[bullet];
    if (isHit || onWalls.t[bullet] < 1 || --bullets.life[bullet] <= 0) fire(game, bullet, targets[bullet % TURRETS]);
  }
}

/** A game of `count` enemies, before its first step. */
export function newGame(count, seed) {
  const int = random(seed);
  const side = Math.round(40 * Math.sqrt(count));
  const game = {
    int,
    side,
    rocks: rocksFor(count, side, int),
    enemies: {
      ...columns(count, 'x', 'y', 'prevX', 'prevY', 'dx', 'dy', 'r', 'mass', 'speed', 'health'),
      id: new Uint32Array(count),
    },
    bullets: { ...columns(BULLETS, 'x', 'y', 'dx', 'dy', 'life'), r: BULLET_R },
    turrets: columns(TURRETS, 'x', 'y'),
    totals: { steps: 0, hits: 0, aims: 0, began: 0, ended: 0, spawns: 0 },
  };

  for (let row = 0; row < count; row++) spawn(game, row);
  for (let turret = 0; turret < TURRETS; turret++) placeInTheOpen(game, game.turrets, turret, TURRET_R);
  for (let bullet = 0; bullet < BULLETS; bullet++) fire(game, bullet, -1);
  return game;
}

/** A game that goes on from where this one stands, with dice of its own. */
export const copyGame = (game, seed) => ({ ...structuredClone({ ...game, int: null }), int: random(seed) });

/** Returns play(steps), which gives the milliseconds a step that each phase took. The rest of a step is not timed. */
export function playWith(game, makeCollisions) {
  const collisions = makeCollisions(game);
  return (steps) => {
    const ms = {};
    function timed(phase) {
      if (!collisions[phase]) return undefined;
      const began = performance.now();
      const result = collisions[phase]();
      ms[phase] = (ms[phase] ?? 0) + (performance.now() - began) / steps;
      return result;
    }

    for (let step = 0; step < steps; step++) {
      steerEnemies(game);
      const [, hits = NO_HITS, targets, { began, ended }] = PHASES.map(timed);
      moveBullets(game, hits, targets);
      for (const target of targets) game.totals.aims += target >= 0;
      game.totals.began += began;
      game.totals.ended += ended;
    }
    return ms;
  };
}

/** How many enemies are outside the border, or more than a rounding step deep in a rock. */
export function countInWalls({ side, rocks, enemies: { x, y, r } }) {
  const isInWall = (_, row) =>
    Math.min(x[row], y[row], side - x[row], side - y[row]) < 0 ||
    rocks.some((rock) => {
      const gapX = Math.max(rock.x - x[row], x[row] - rock.x - rock.w, 0);
      const gapY = Math.max(rock.y - y[row], y[row] - rock.y - rock.h, 0);
      return gapX < r[row] && Math.sqrt(gapX * gapX + gapY * gapY) < r[row] - 1 / 256;
    });
  return x.filter(isInWall).length;
}

/** The depths of all overlaps between enemies, in pixels for each enemy. Two bosses cannot part, so do not count. */
export function meanOverlap({ enemies: { x, y, r } }) {
  const byLeftEdge = Array.from(x.keys()).sort((a, b) => x[a] - r[a] - (x[b] - r[b]));
  let depths = 0;
  byLeftEdge.forEach((a, place) => {
    for (let next = place + 1; next < x.length; next++) {
      const b = byLeftEdge[next];
      if (x[b] - r[b] >= x[a] + r[a]) break;
      const depth = r[a] + r[b] - Math.sqrt((x[a] - x[b]) ** 2 + (y[a] - y[b]) ** 2);
      if (depth > 0 && Math.max(a, b) >= BOSSES) depths += depth;
    }
  });
  return depths / x.length;
}
