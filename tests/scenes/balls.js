// Rooms of hard balls, for collide. Units are pixels and frames.
// A scene is `{ balls, walls, options, warmUp, respawn }`. It is timed after `warmUp` frames. respawn(frame), if it has
// one, names a ball to put back at rest at a place, so that nothing can sleep.

/** Returns between(low, high), which gives fractions. */
function fractions(seed) {
  let state = seed >>> 0;
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + (state / 2 ** 32) * (high - low);
  };
}

/** Four thick walls round the room from 0, 0 to w, h: the ceiling, the floor, the left and the right. */
export const roomOf = (w, h) => [
  { x: -64, y: -64, w: w + 128, h: 64 },
  { x: -64, y: h, w: w + 128, h: 64 },
  { x: -64, y: 0, w: 64, h },
  { x: w, y: 0, w: 64, h },
];

function tableOf(count, makeBall) {
  const balls = Array.from({ length: count }, (_, row) => makeBall(row));
  return Object.fromEntries(Object.keys(balls[0]).map((key) => [key, Float64Array.from(balls, (ball) => ball[key])]));
}

/** Balls that bounce for ever and cover an eighth of the room. */
function gas(seed, count = 2000) {
  const between = fractions(seed);
  const columns = Math.ceil(Math.sqrt(count));
  const balls = tableOf(count, (row) => {
    const r = between(4, 8);
    const place = { x: 15 + 30 * (row % columns), y: 15 + 30 * Math.floor(row / columns) };
    return { ...place, r, mass: r * r, dx: between(-6, 6), dy: between(-6, 6) };
  });
  return { balls, walls: roomOf(30 * columns, 30 * columns), options: { bounce: 1 }, warmUp: 120 };
}

/** Rolling balls about 15 deep. In each frame one is taken out and dropped in again. */
function pile(seed, count = 1000) {
  const between = fractions(seed);
  const columns = Math.ceil(count / 20);
  const [w, h] = [22 * columns + 4, 600];
  const balls = tableOf(count, (row) => {
    const r = between(6, 10);
    const place = { x: 12 + 22 * (row % columns) + between(0, 1), y: h - 12 - 22 * Math.floor(row / columns) };
    return { ...place, r, mass: r * r, dx: 0, dy: 0, spin: 0 };
  });
  const respawn = (frame) => ({ row: (frame * 37) % count, x: 12 + 22 * ((frame * 7) % columns), y: 20 });
  const options = { gravity: { x: 0, y: 0.35 }, bounce: 0.1, friction: 0.3 };
  return { balls, walls: roomOf(w, h), options, respawn, warmUp: 300 };
}

/** Fast balls that meet only the bricks. */
function bricks(seed, count = 1000) {
  const between = fractions(seed);
  const walls = roomOf(1200, 1200);
  for (let cell = 0; cell < 900; cell++)
    if (between(0, 1) < 0.4) walls.push({ x: 40 * (cell % 30), y: 32 * Math.floor(cell / 30), w: 40, h: 32 });
  const balls = tableOf(count, () => {
    const [dx, dy] = [between(-1, 1), between(-1, -0.2)];
    const scale = 16 / Math.sqrt(dx * dx + dy * dy);
    return { x: between(10, 1190), y: between(1000, 1190), r: 5, dx: dx * scale, dy: dy * scale };
  });
  return { balls: { ...balls, hitLayer: 2, hitMask: 1 }, walls, options: { bounce: 1 }, warmUp: 120 };
}

/** Each takes a seed, and a count of balls if not its usual one. */
export const ballScenes = { gas, pile, bricks };

/** Twice the kinetic energy of a table of balls, without their spin. */
export function energyOf({ dx, dy, mass }) {
  return dx.reduce((sum, _, row) => sum + (mass?.[row] ?? 1) * (dx[row] ** 2 + dy[row] ** 2), 0);
}

/**
 * `{ deepest, mean }` by brute force, in pixels: the deepest overlap of a ball with another or a wall, and the sum of
 * all depths over the number of balls.
 */
export function overlapsOf({ x, y, r, hitMask }, walls) {
  let [deepest, sum] = [0, 0];
  const add = (depth) => {
    if (depth <= 0) return;
    deepest = Math.max(deepest, depth);
    sum += depth;
  };
  for (let i = 0; i < x.length; i++) {
    for (let j = i + 1; hitMask === undefined && j < x.length; j++)
      if (Math.abs(x[j] - x[i]) < r[i] + r[j]) add(r[i] + r[j] - Math.hypot(x[j] - x[i], y[j] - y[i]));
    for (const wall of walls) {
      const [gapX, gapY] = [
        Math.max(wall.x - x[i], x[i] - wall.x - wall.w),
        Math.max(wall.y - y[i], y[i] - wall.y - wall.h),
      ];
      add(r[i] - (gapX > 0 && gapY > 0 ? Math.hypot(gapX, gapY) : Math.max(gapX, gapY)));
    }
  }
  return { deepest, mean: sum / x.length };
}
