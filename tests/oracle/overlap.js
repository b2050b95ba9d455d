// The overlap rules and contacts of two shapes in steps.
import { pairsOfParts } from './bodies.js';
import * as convex from './convex.js';

export const min = (a, b) => (a < b ? a : b);
export const max = (a, b) => (a > b ? a : b);

/** The shortest vector from core a to core b; zero where they meet. */
function coreGap(a, b) {
  const along = (a0, a1, b0, b1) => (b0 > a1 ? b0 - a1 : b1 < a0 ? b1 - a0 : 0n);
  return [along(a.x0, a.x1, b.x0, b.x1), along(a.y0, a.y1, b.y0, b.y1)];
}

export function squaredGap(a, b) {
  const [dx, dy] = coreGap(a, b);
  return dx * dx + dy * dy;
}

const coresCross = (a, b) => a.x0 < b.x1 && b.x0 < a.x1 && a.y0 < b.y1 && b.y0 < a.y1;

/** Makes a test of two convex shapes one of any two: it holds if it does for any of their parts. */
const forAnyParts = (holds) => (a, b) =>
  a.parts || b.parts ? pairsOfParts(a, b).some((pair) => holds(...pair)) : holds(a, b);

/** Whether they share a point, whatever their kinds. */
export const touches = forAnyParts((a, b) =>
  convex.hasCorners(a, b) ? convex.touches(a, b) : squaredGap(a, b) <= (a.r + b.r) ** 2n,
);

/** Two sharp shapes must cross; with a round one, touching is enough. */
export const overlaps = forAnyParts((a, b) => (a.isBox && b.isBox ? isInside(a, b) : touches(a, b)));

/** Whether their depth is above 0. */
export const isInside = forAnyParts((a, b) =>
  convex.hasCorners(a, b) ? convex.isInside(a, b) : coresCross(a, b) || squaredGap(a, b) < (a.r + b.r) ** 2n,
);

/** The shortest move of b that leaves it just touching a, as `{ nx, ny, depth }` with the depth in steps. */
export function contact(a, b) {
  if (convex.hasCorners(a, b)) return convex.exits(a, b)[0];
  const reach = a.r + b.r;
  const [dx, dy] = coreGap(a, b);
  const squared = dx * dx + dy * dy;
  if (squared > 0n) {
    const distance = Math.sqrt(Number(squared));
    // This form of reach - distance loses no digits when the two are close.
    const depth = Number(reach * reach - squared) / (Number(reach) + distance);
    return { nx: Number(dx) / distance, ny: Number(dy) / distance, depth };
  }
  const exits = [
    { nx: 1, ny: 0, depth: Number(reach + a.x1 - b.x0) },
    { nx: -1, ny: 0, depth: Number(reach + b.x1 - a.x0) },
    { nx: 0, ny: 1, depth: Number(reach + a.y1 - b.y0) },
    { nx: 0, ny: -1, depth: Number(reach + b.y1 - a.y0) },
  ];
  return exits.reduce((best, exit) => (exit.depth < best.depth ? exit : best));
}
