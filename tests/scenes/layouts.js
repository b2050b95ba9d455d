// Layouts whose bounding boxes overlap about once a body or less, but which make some simple structure quadratic.
// Each takes a body count up to 100,000, and fits the default resolution.
import { hardLayouts, random, swarm, table } from './scenes.js';

/** A table from body(k, int), for each k below count. Rows are scrambled, so their order is no help. */
function layout(count, body) {
  const int = random(7);
  const bodies = Array.from({ length: count }, (_, row) => body((row * 7919) % count, int));
  const set = table(count, (row) => bodies[row]);
  if (bodies[0].hitLayer === undefined) return set;
  const column = (name) => Int32Array.from(bodies, (each) => each[name]);
  return { ...set, hitLayer: column('hitLayer'), hitMask: column('hitMask') };
}

const transposed = ({ x, y, w, h }) => ({ x: y, y: x, w: h, h: w });
const offsetSlat = (k, int) => ({ x: int(0, 500_000), y: k * 3, w: int(200_000, 900_000), h: 2 });
const point = (x, y) => ({ x, y, r: 0 });

/** Side k % 4 of square frame k / 4. The frames nest and never meet. */
function frameSide(k) {
  const half = 4 + 3 * (k >> 2);
  const side = { x: 1 - half, y: k & 1 ? half - 1 : -half, w: 2 * half - 2, h: 1 };
  return k & 2 ? transposed(side) : side;
}

/** Layer k of 16, which collides with none of them. */
const aloof = (k) => ({ hitLayer: 1 << (k % 16), hitMask: 1 << 16 });

const ONE_SET = {
  'slats at random offsets': offsetSlat,
  'upright slats at random offsets': (k, int) => transposed(offsetSlat(k, int)),
  'slats that abut': (k) => ({ x: 0, y: k, w: 100_000, h: 1 }),
  'slats of every length': (k, int) => ({ x: int(0, 1000), y: k * 2, w: 2 ** int(0, 20), h: 1 }),
  'slats of no height on one line': (k, int) => ({ x: int(0, 1000), y: 0, w: int(1, 100_000), h: 0 }),
  'a staircase of long slats': (k) => ({ x: k * 5, y: k * 2, w: 600_000, h: 1 }),
  'level and upright slats that never meet': (k, int) =>
    k & 1 ? offsetSlat(k, int) : transposed({ ...offsetSlat(k, int), y: -3 - k * 3 }),
  'a herringbone of nested corners': (k) => {
    const arm = { x: k * 2 + 2, y: k * 2, w: 500_000, h: 1 };
    return k & 1 ? transposed(arm) : arm;
  },
  'two ladders with uprights in the gap': (k) =>
    k % 3 ? { x: k % 3 === 1 ? -400_000 : 200_000, y: k * 2, w: 400_000, h: 1 } : { x: k * 2, y: 0, w: 1, h: 200_000 },
  'a parquet of slats': (k) => {
    const [block, line] = [Math.floor(k / 500), k % 500];
    const [column, row] = [block % 9, Math.floor(block / 9)];
    const slat = { x: 0, y: line * 2, w: 1000, h: 1 };
    const { x, y, w, h } = block & 1 ? transposed(slat) : slat;
    return { x: x + column * 1000, y: y + row * 1000, w, h };
  },
  'points between slats': (k, int) => (k & 1 ? point(int(0, 900_000), k * 3 + 1) : offsetSlat(k, int)),
  'small boxes between slats': (k, int) =>
    k & 1 ? { x: int(0, 900_000), y: k * 3, w: 2, h: 2 } : { x: 0, y: k * 3, w: 900_000, h: 2 },
  'nested frames': frameSide,
  'points between nested frames': (k, int) => {
    const frame = k >> 3;
    return k & 4
      ? point(int(-3 * frame, 3 * frame), (k & 1 ? 1 : -1) * (5 + 3 * frame))
      : frameSide(4 * frame + (k & 3));
  },
  'clusters at distances that double': (k) => {
    const place = k >> 4;
    return { x: 2 ** (5 + (k % 16)) + (place % 4) * 3, y: (place >> 2) * 3, r: 1 };
  },
  'a dense crowd inside a sparse one': (k) => {
    const spacing = k & 1 ? 3 : 6000;
    return { x: (k % 317) * spacing, y: Math.floor(k / 317) * spacing, r: 1 };
  },
  'a crowd of specks beside a field of giants': (k) =>
    k & 1
      ? { x: -2 - (k % 317), y: Math.floor(k / 317), r: 0 }
      : { x: (k % 317) * 6000, y: Math.floor(k / 317) * 6000, w: 5000, h: 5000 },
  'rows of bodies that double in size': (k) => {
    const size = 2 ** (k % 8);
    return { x: (k >> 3) * size, y: size, w: size, h: size };
  },
  'a diagonal': (k) => ({ x: k * 5, y: k * 5, r: 2 }),
  'a ring': (k) => ({ x: Math.cos(k * 6e-5) * 2e6, y: Math.sin(k * 6e-5) * 2e6, r: 30 }),
  'tiles that abut': (k) => ({ x: (k % 256) * 16, y: (k >> 8) * 16, w: 16, h: 16 }),
  'a column at a power-of-two spacing': (k) => ({ x: (k >> 12) * 65_536, y: (k % 4096) * 512, r: 1 }),
  'empty boxes on one point': () => ({ x: 5, y: 5, w: 0, h: 0 }),
  'empty boxes on one line': (k, int) => ({ x: int(0, 50), y: 5, w: 0, h: 0 }),
  'empty boxes on one point inside a box': (k) => (k ? { x: 5, y: 5, w: 0, h: 0 } : { x: 0, y: 0, w: 9, h: 9 }),
  'empty boxes on one point with a circle': (k) => (k ? { x: 5, y: 5, w: 0, h: 0 } : point(5, 5)),
  'lines along the two edges of a corner': (k, int) => {
    const line = { x: 0, y: 0, w: int(0, 9999), h: 0 };
    return k & 1 ? transposed(line) : line;
  },
  '16 layers on one point': (k) => ({ x: 0, y: 0, r: 4, ...aloof(k) }),
  '15 layers on one point and a target': (k) => ({
    x: 0,
    y: 0,
    w: 4,
    h: 4,
    ...(k ? aloof(k % 15) : { hitLayer: 1 << 16, hitMask: -1 }),
  }),
  'layers that want each other one way only': (k) => ({
    x: 0,
    y: 0,
    r: 4,
    hitLayer: 1 << (k % 16),
    hitMask: -2 << (k % 16),
  }),
  'adjacent piles that ignore their own kind': (k) => ({
    x: (k % 16) * 8,
    y: 0,
    w: 8,
    h: 8,
    hitLayer: 1 << (k % 16),
    hitMask: ~(1 << (k % 16)),
  }),
  '32 teams, each in a pile': (k) => ({ x: (k % 32) * 8, y: 0, w: 8, h: 8, hitLayer: 1 << k, hitMask: ~(1 << k) }),
  '60 teams on one point that want a layer which is absent': (k) => ({
    x: 0,
    y: 0,
    r: 4,
    hitLayer: 1 + (k % 60),
    hitMask: 1 << 8,
  }),
  'a mesh whose two directions ignore each other': (k) => {
    const slat = { x: 0, y: k * 2, w: 200_000, h: 1 };
    return { ...(k & 1 ? transposed(slat) : slat), hitLayer: 1 << (k & 1), hitMask: 1 << (k & 1) };
  },
  'a pile of giants that ignores the crowd under it': (k) =>
    k & 1
      ? { x: 0, y: 0, r: 9000, hitLayer: 2, hitMask: 4 }
      : { x: (k % 317) * 4, y: Math.floor(k / 317) * 4, r: 3, hitLayer: 1, hitMask: -1 },
  'a pile that is switched off': (k) => ({ x: k % 9 ? 0 : k, y: 0, r: 5, hitLayer: k % 9 ? 0 : 1, hitMask: -1 }),
};

const TWO_SETS = {
  'two piles far apart': [() => ({ x: 0, y: 0, r: 9 }), () => ({ x: 5000, y: 0, r: 9 })],
  'two piles of boxes that abut': [() => ({ x: 0, y: 0, w: 8, h: 8 }), () => ({ x: 8, y: 0, w: 8, h: 8 })],
  'two loose piles side by side': [
    (k, int) => ({ x: int(0, 50), y: int(0, 50), r: 100 }),
    (k, int) => ({ x: int(251, 300), y: int(0, 50), r: 100 }),
  ],
  'piles on the two colours of a chessboard': [0, 1].map((colour) => (k) => {
    const row = (k >> 2) % 8;
    return { x: ((k % 4) * 2 + ((row + colour) & 1)) * 8, y: row * 8, w: 8, h: 8 };
  }),
  'a pile inside nested frames': [() => ({ x: 0, y: 0, r: 2 }), frameSide],
  'a pile beside a swarm': [
    () => ({ x: -3001, y: 0, r: 3000 }),
    (k, int) => ({ x: int(9, 4000), y: int(0, 4000), r: 8 }),
  ],
  'slats against the slats between them': [0, 1].map((odd) => (k, int) => offsetSlat(2 * k + odd, int)),
  'slats against the points between them': [
    (k, int) => offsetSlat(2 * k, int),
    (k, int) => point(int(0, 900_000), k * 6 + 4),
  ],
  'a mesh against a mesh beside it': [0, 300_000].map((left) => (k) => {
    const slat = { x: 0, y: k * 2, w: 200_000, h: 1 };
    const { x, ...rest } = k & 1 ? transposed(slat) : slat;
    return { x: x + left, ...rest };
  }),
  'empty boxes against empty boxes': [0, 1].map(() => () => ({ x: 5, y: 5, w: 0, h: 0 })),
  'two piles on one point whose layers differ': [0, 8].map((first) => (k) => ({
    x: 0,
    y: 0,
    r: 4,
    hitLayer: 1 << (first + (k % 8)),
    hitMask: 255 << first,
  })),
};

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));

/** By name, functions from a count to a set. */
export const layouts = { swarm, ...hardLayouts, ...mapValues(ONE_SET, (body) => (count) => layout(count, body)) };

/** By name, functions from a count to two sets of half that many bodies. */
export const layoutPairs = mapValues(TWO_SETS, (bodies) => (count) => bodies.map((body) => layout(count / 2, body)));
