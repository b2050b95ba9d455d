// The benchmark scenes of turned shapes. Each is a table, at one density whatever its count.
import { random } from './scenes.js';

const RECT = 2;

function scatter(seed, count) {
  const int = random(seed);
  const side = Math.round(Math.sqrt(count) * 24);
  const column = (value) => Float32Array.from({ length: count }, value);
  const [x, y] = [column(() => int(0, side)), column(() => int(0, side))];
  return { int, column, place: { x, y, rotation: column(() => int(0, 6283) / 1000) } };
}

export const shapeScenes = {
  /** Rotated rectangles, each of its own size. */
  cars(seed = 1, count = 10_000) {
    const { int, column, place } = scatter(seed, count);
    return { ...place, w: column(() => int(12, 32)), h: column(() => int(6, 16)), hitShape: RECT };
  },

  /** Rotated polygons of 3 to 8 points, sharing 32 outlines. */
  asteroids(seed = 1, count = 10_000) {
    const { int, place } = scatter(seed, count);
    const outlines = Array.from({ length: 32 }, (_, k) => {
      const [corners, wide, tall] = [3 + (k % 6), int(6, 16), int(6, 16)];
      const turns = Array.from({ length: corners }, (_, at) => ((at + int(0, 40) / 100) * 2 * Math.PI) / corners);
      return { points: turns.flatMap((turn) => [wide * Math.cos(turn), tall * Math.sin(turn)]) };
    });
    return { ...place, hitShape: Array.from(place.x, () => outlines[int(0, 31)]) };
  },
};

/** Rotated concave hulls with two notches, sharing 32 shapes. Each has its whole `edge`, and three `parts` that fill it. */
export function ships(seed = 1, count = 10_000) {
  const { int, place } = scatter(seed, count);
  const hulls = Array.from({ length: 32 }, () => {
    const [nose, tail, waist, span] = [int(8, 16), -int(6, 12), int(2, 4), int(8, 14)];
    const wing = (side) => [0, side * waist, tail - 2, side * span, tail, side * waist];
    const body = [nose, 0, 2, waist, tail, waist, tail, -waist, 2, -waist];
    return {
      edge: [nose, 0, 2, waist, ...wing(1), tail, -waist, tail - 2, -span, 0, -waist, 2, -waist],
      parts: [body, wing(1), wing(-1)].map((points) => ({ points })),
    };
  });
  return { ...place, hitShape: Array.from(place.x, () => hulls[int(0, 31)]) };
}

/** The points of one row, as `[x0, y0, x1, y1, …]` about its own x and y. */
export function pointsOf({ w, h, hitShape }, row) {
  if (hitShape !== RECT) return hitShape[row].points ?? hitShape[row].edge;
  return [-w[row], -h[row], w[row], -h[row], w[row], h[row], -w[row], h[row]].map((size) => size / 2);
}
