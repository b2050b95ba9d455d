// Other forms of a scene's bodies.
import { random, table } from '../scenes/scenes.js';

export const bodyCount = ({ a, b }) => a.x.length + (b?.x.length ?? 0);

/** `count` results of make(seed), with seeds from 1. */
export const seeded = (count, make) => Array.from({ length: count }, (_, i) => make(i + 1));

/** Frames to cycle through. A small scene gets more, or the branch predictor would learn its answers. */
export function framesOf(scene) {
  const bodies = bodyCount(scene(1));
  return seeded(bodies < 1000 ? 32 : bodies < 50_000 ? 8 : 4, scene);
}

/** A set as an array of circle and box objects. */
export function toObjects({ x, y, r, w, h, hitShape }) {
  return Array.from(x, (_, i) => {
    const isBox = hitShape ? hitShape[i] === 1 : !r;
    return isBox ? { x: x[i], y: y[i], w: w[i], h: h[i] } : { x: x[i], y: y[i], r: r[i] };
  });
}

/** A set as Float32Array columns. Each value moves by under half a pixel either way, so the pair count barely does. */
export function toFractional(set) {
  const int = random(7);
  const fractional = { ...set };
  for (const name of ['x', 'y', 'r', 'w', 'h']) {
    if (set[name]) fractional[name] = Float32Array.from(set[name], (value) => value && value + int(-499, 499) / 1000);
  }
  return fractional;
}

/** The same bodies a frame later: each has moved by up to two pixels along each axis. */
export function drift(set, seed) {
  const int = random(seed);
  const nudge = (value) => value + int(-2, 2);
  return { ...set, x: set.x.map(nudge), y: set.y.map(nudge) };
}

/** `count` circles of a swarm's sizes, spread over the square that the swarm `set` fills. */
export function spreadOver(set, count, seed) {
  const int = random(seed);
  const side = set.x.reduce((largest, x) => Math.max(largest, x));
  return table(count, () => ({ x: int(0, side), y: int(0, side), r: int(4, 12) }));
}
