// The benchmark scenes. Each is `{ a }` (pairs within one set)
// or `{ a, b }` (pairs between two sets; `bStatic` means that b is indexed once, outside the timing).
// A set is a table of Int32Array columns, as `load` takes it.

const CIRCLE = 0;
const BOX = 1;

/** Returns int(lo, hi), uniform on lo..hi inclusive. Uses the generator's high bits. */
export function random(seed) {
  let state = seed >>> 0;
  return (lo, hi) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return lo + Math.floor((state / 2 ** 32) * (hi - lo + 1));
  };
}

/** Builds a set from body(i), which returns { x, y, r } or { x, y, w, h }. */
export function table(count, body) {
  const [x, y, r, w, h] = Array.from({ length: 5 }, () => new Int32Array(count));
  const shape = new Uint8Array(count);
  for (let i = 0; i < count; i++) {
    const b = body(i);
    [x[i], y[i], r[i], w[i], h[i]] = [b.x, b.y, b.r ?? 0, b.w ?? 0, b.h ?? 0];
    shape[i] = b.r === undefined ? BOX : CIRCLE;
  }
  if (!shape.includes(BOX)) return { x, y, r };
  if (!shape.includes(CIRCLE)) return { x, y, w, h };
  return { x, y, r, w, h, hitShape: shape };
}

/** The reference scatter of the growth report: equal circles in a square world. */
export function scatter(count, seed = 20261012, worldPx = 960, r = 24) {
  let state = seed >>> 0;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return r + (state % (worldPx - 2 * r));
  };
  return table(count, () => ({ x: next(), y: next(), r }));
}

/** Circles of radius 4 to 12 at constant density, about 0.7 pairs a body. */
export function swarm(count, seed = 1) {
  const int = random(seed);
  const side = Math.round(Math.sqrt(count) * 24);
  return table(count, () => ({ x: int(0, side), y: int(0, side), r: int(4, 12) }));
}

function boxes(seed) {
  const int = random(seed);
  return table(10_000, () => ({ x: int(0, 2400), y: int(0, 2400), w: int(4, 32), h: int(4, 32) }));
}

/** Bullets, crates, bosses and world-long walls together. */
function mixed(seed) {
  const int = random(seed);
  return table(10_000, (i) => {
    const at = { x: int(-2000, 2000), y: int(-2000, 2000) };
    if (i % 1000 === 0) return { ...at, r: int(200, 600) };
    if (i % 1000 === 1) return { x: -2000, y: at.y, w: 4000, h: 16 };
    if (i % 1000 === 2) return { x: at.x, y: -2000, w: 16, h: 4000 };
    if (i % 20 === 3) return { ...at, w: int(16, 128), h: int(16, 128) };
    return { ...at, r: int(2, 8) };
  });
}

/** Eight crowds, millions of pixels apart: one flat grid over them all is quadratic. */
function islands(seed) {
  const int = random(seed);
  const centres = Array.from({ length: 8 }, () => [int(-2e6, 2e6), int(-2e6, 2e6)]);
  return table(10_000, (i) => {
    const [x, y] = centres[i % 8];
    return { x: x + int(-425, 425), y: y + int(-425, 425), r: int(4, 12) };
  });
}

/** One row and one column of circles: a sweep along either axis is quadratic. */
function cross(seed) {
  const int = random(seed);
  return table(10_000, (i) => {
    const [along, across] = [int(-30_000, 30_000), int(-2, 2)];
    return i % 2 ? { x: along, y: across, r: 6 } : { x: across, y: along, r: 6 };
  });
}

function bullets(seed) {
  const int = random(seed);
  const at = () => ({ x: int(0, 1920), y: int(0, 1080) });
  return { a: table(20_000, () => ({ ...at(), r: 3 })), b: table(500, () => ({ ...at(), r: int(8, 24) })) };
}

function tiles(seed) {
  const int = random(seed);
  const cell = (i) => i * 5 + int(0, 4);
  return {
    a: table(2000, () => ({ x: int(0, 8000), y: int(0, 8000), w: 14, h: 28 })),
    b: table(50_000, (i) => {
      const k = cell(i);
      return { x: (k % 500) * 16, y: Math.floor(k / 500) * 16, w: 16, h: 16 };
    }),
    bStatic: true,
  };
}

/** Each takes a seed, so a benchmark can cycle through different frames of one scene. */
export const scenes = {
  tiny: (seed = 0) => ({ a: scatter(200, 20261012 + seed) }),
  dense: (seed = 0) => ({ a: scatter(3200, 20261012 + seed) }),
  swarm: (seed = 1) => ({ a: swarm(10_000, seed) }),
  horde: (seed = 1) => ({ a: swarm(100_000, seed) }),
  boxes: (seed = 1) => ({ a: boxes(seed) }),
  mixed: (seed = 1) => ({ a: mixed(seed) }),
  islands: (seed = 1) => ({ a: islands(seed) }),
  cross: (seed = 1) => ({ a: cross(seed) }),
  bullets: (seed = 1) => bullets(seed),
  tiles: (seed = 1) => tiles(seed),
};

/** Layouts with few pairs that make a naive structure quadratic. Each takes a body count up to 100,000. */
export const hardLayouts = {
  /** One body parked far away, and one that covers everything. */
  outliers(count) {
    const a = swarm(count);
    [a.x[0], a.y[0], a.r[1]] = [-2e6, 2e6, 1e6];
    return a;
  },
  /** Long thin bars that never meet. */
  slats: (count) => table(count, (i) => ({ x: 0, y: ((i * 7919) % count) * 3, w: 50_000, h: 2 })),
  /** Radii 1, 2, 4 and so on, each a quarter as common as the one below. */
  sizes(count) {
    const int = random(3);
    const side = Math.round(Math.sqrt(count) * 16);
    return table(count, () => ({ x: int(0, side), y: int(0, side), r: 2 ** (Math.clz32(int(1, 2 ** 24) * 255) >> 1) }));
  },
  /** Spacing that is a large power of two, which a hash by modulo folds onto few slots. */
  lattice: (count) => table(count, (i) => ({ x: (i % 400) * 4096, y: Math.floor(i / 400) * 4096, r: 8 })),
  /** Bullets that ignore each other, all on their spawn point, and one target. */
  spawn(count) {
    const a = table(count, () => ({ x: 100, y: 100, r: 4 }));
    return { ...a, hitLayer: a.x.map((_, i) => (i ? 1 : 2)), hitMask: a.x.map((_, i) => (i ? 2 : 1)) };
  },
  /** A pool whose unused rows are all zero: empty boxes on one point do not overlap. */
  pool: (count) => table(count, (i) => (i % 10 ? { x: 0, y: 0, w: 0, h: 0 } : { x: i * 2, y: 50, w: 24, h: 24 })),
};
