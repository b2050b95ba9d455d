// What the tests of collide share: a game loop over plain objects, and measures that use none of the kernel.
import { collide, Space } from 'gridhit';
import { between } from '../scenes/seeds.js';

export const STEP = 1 / 256;
export const GRAVITY = { x: 0, y: 0.5 };
export const FLOOR = { x: -5000, y: 0, w: 10_000, h: 50 };

export const wallsOf = (bodies) => new Space().load(bodies);

/** A floor on which every other tile stands out. */
export const tilesWithLips = (lip) =>
  Array.from({ length: 60 }, (_, at) => ({ x: 16 * at, y: -lip * (at % 2), w: 16, h: 16 }));

/** One frame. It writes each body's end back to it, and returns the result. */
export function step(bodies, options) {
  const end = collide(bodies, options);
  bodies.forEach((body, row) => {
    Object.assign(body, { x: end.x[row], y: end.y[row], dx: end.dx[row], dy: end.dy[row] });
    if (body.spin != null) body.spin = end.spin[row];
  });
  return end;
}

/** Plays some frames, and calls after(end, frame) after each. */
export function play(bodies, options, frames, after) {
  for (let frame = 0; frame < frames; frame++) {
    const end = step(bodies, options);
    after?.(end, frame);
  }
}

export const sumOf = (bodies, valueOf) => bodies.reduce((sum, body) => sum + valueOf(body), 0);

/** Kinetic, with that of a disc's spin, and potential. */
export function energyOf(bodies, gravity = { x: 0, y: 0 }) {
  return sumOf(bodies, ({ x, y, dx = 0, dy = 0, r = 0, spin = 0, mass = 1 }) => {
    return mass * ((dx * dx + dy * dy) / 2 + (spin * r) ** 2 / 4 - gravity.x * x - gravity.y * y);
  });
}

/** The deepest overlap of any two circles. */
export function deepestOf(balls) {
  let deepest = 0;
  balls.forEach((a, row) => {
    for (const b of balls.slice(row + 1)) deepest = Math.max(deepest, a.r + b.r - Math.hypot(a.x - b.x, a.y - b.y));
  });
  return deepest;
}

/** The furthest that any body goes in one of these frames. */
export function restlessnessOf(bodies, options, frames) {
  let most = 0;
  for (let frame = 0; frame < frames; frame++) {
    const before = bodies.map(({ x, y }) => ({ x, y }));
    step(bodies, options);
    bodies.forEach(({ x, y }, row) => (most = Math.max(most, Math.hypot(x - before[row].x, y - before[row].y))));
  }
  return most;
}

export const hitsOf = ({ hits }) =>
  Array.from(hits.row, (_, at) => Object.fromEntries(Object.entries(hits).map(([name, column]) => [name, column[at]])));

const FRUIT_RADII = [13, 18, 24, 30, 38, 47, 57, 69, 82, 96, 112];

export const JAR = { w: 440, h: 640 };

/**
 * Drops fruit into an open jar until it is nearly full. Two of a kind that meet become the next. Returns the fruit, the
 * options, and the worst that was seen: the greatest upward speed, and the deepest overlap a second after a merge.
 */
export function playMergeJar(int, drops) {
  const { w, h } = JAR;
  const walls = wallsOf([
    { x: -10, y: 0, w: 10, h },
    { x: w, y: 0, w: 10, h },
    { x: -10, y: h, w: w + 20, h: 10 },
  ]);
  const options = { walls, gravity: GRAVITY, bounce: 0.1, friction: 0.3 };
  const fruitOf = (kind, x, y) => ({ kind, x, y, r: FRUIT_RADII[kind], mass: FRUIT_RADII[kind] ** 2, spin: 0 });
  const worst = { overlap: 0, thrown: 0 };
  let fruit = [];

  for (let frame = 0, calm = 0; frame < 40 * drops + 200; frame++) {
    if (frame % 40 === 0 && frame < 40 * drops) fruit.push(fruitOf(int(0, 4), between(int, 40, w - 40), 40));
    const hits = hitsOf(step(fruit, options));
    if (++calm > 10) worst.overlap = Math.max(worst.overlap, deepestOf(fruit));
    worst.thrown += fruit.filter(({ x, y }) => x < 0 || x > w || y < 0 || y > h).length;

    const twins = hits.find(({ row, other }) => fruit[row].kind === fruit[other]?.kind && fruit[row].kind < 10);
    if (!twins) continue;
    const [a, b] = [fruit[twins.row], fruit[twins.other]];
    fruit = [...fruit.filter((one) => one !== a && one !== b), fruitOf(a.kind + 1, (a.x + b.x) / 2, (a.y + b.y) / 2)];
    calm = 0;
  }
  return { fruit, options, worst };
}
