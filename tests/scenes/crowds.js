// Random scenes of hundreds or thousands of bodies, in whole steps, varied enough to reach every search structure.
import { pick } from './seeds.js';

const LIMIT = 2 ** 29;

/** Each takes the generator and a side, and returns a function that gives the next position. */
const PLACEMENTS = [
  function even(int, side) {
    return () => [int(-side, side), int(-side, side)];
  },
  function clusters(int, side) {
    const spread = pick(int, [side, LIMIT]);
    const centres = Array.from({ length: int(2, 9) }, () => [int(-spread, spread), int(-spread, spread)]);
    return () => pick(int, centres).map((centre) => centre + int(-side >> 3, side >> 3));
  },
  function piles(int, side) {
    const points = Array.from({ length: int(4, 40) }, () => [int(-side, side), int(-side, side)]);
    return () => pick(int, points);
  },
  function tiles(int) {
    return () => [int(-20, 20) * 8, int(-20, 20) * 8];
  },
  function farApartByPowersOfTwo(int) {
    const spacing = 2 ** int(8, 25);
    return () => [int(-8, 8) * spacing + int(-6, 6), int(-8, 8) * spacing + int(-6, 6)];
  },
  function cross(int, side) {
    return () => (int(0, 1) ? [int(-side, side) * 8, int(-2, 2)] : [int(-2, 2), int(-side, side) * 8]);
  },
  function everyScale(int) {
    return () => [int(-LIMIT, LIMIT), int(-LIMIT, LIMIT)].map((at) => at >> int(0, 28));
  },
];

const anySize = (int, bits) => int(0, 2 ** int(0, bits));

const SIZES = [
  () => ({ r: 4 }),
  () => ({ w: 8, h: 8 }),
  (int) => ({ r: int(0, 12) }),
  (int) => ({ w: int(0, 24), h: int(0, 24) }),
  (int) => ({ r: anySize(int, 7) }),
  (int) => ({ w: anySize(int, 10), h: anySize(int, 10) }),
  (int) => (int(0, 60) ? { r: int(1, 5) } : { r: anySize(int, 29) }),
  (int) => (int(0, 60) ? { w: 6, h: 9 } : { w: anySize(int, 29), h: anySize(int, 29) }),
  (int, side) => ({ w: int(side, 4 * side), h: int(0, 2) }),
  (int, side) => ({ w: int(0, 2), h: int(side, 4 * side) }),
  (int) => (int(0, 1) ? { r: 0 } : { w: 0, h: 0 }),
];

function layerCombinations(int) {
  const count = pick(int, [0, 0, 1, 2, 3, 8, 16, 17, 40]);
  const bit = () => 1 << pick(int, [0, 1, 2, 3, 15, 16, 30, 31]);
  return Array.from({ length: count }, () => ({
    hitLayer: int(0, 15) ? bit() | bit() : 0,
    hitMask: pick(int, [bit() | bit() | bit(), ~bit(), -1]),
  }));
}

/**
 * Returns crowd(count, resolution), which makes arrays of objects. Crowds from one call share
 * their ground, so that they meet, but each mixes its own sizes and layers.
 */
export function randomGround(int) {
  const side = pick(int, [150, 400, 1500, 6000]);
  const places = Array.from({ length: int(1, 2) }, () => pick(int, PLACEMENTS)(int, side));
  const scale = pick(int, [1, 1, 3, 256, 4099]);
  const shift = pick(int, [0, 0, 0, LIMIT - side * scale, side * scale - LIMIT]);
  return (count, resolution) => {
    const toUnits = (steps) => Math.min(Math.max(steps, -LIMIT), LIMIT) / resolution;
    const sizes = Array.from({ length: int(1, 3) }, () => pick(int, SIZES));
    const layers = layerCombinations(int);
    return Array.from({ length: count }, () => {
      const [x, y] = pick(int, places)().map((at) => toUnits(at * scale + shift));
      const body = { x, y, ...pick(int, layers) };
      for (const [name, size] of Object.entries(pick(int, sizes)(int, side))) body[name] = toUnits(size * scale);
      return body;
    });
  };
}
