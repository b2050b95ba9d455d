// The scenes. A body's path depends only on the seed and the frame number, so a link reproduces a frame.
import { BOX, CIRCLE } from 'gridhit';

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ points: number[] }} Polygon */
/** @typedef {(low: number, high: number) => number} Random */

/**
 * @typedef {object} Body
 * @property {number} [r]
 * @property {number} [w]
 * @property {number} [h]
 * @property {Polygon} [polygon]
 * @property {number} [spin] radians a frame
 * @property {Point} [start] default: anywhere
 * @property {Point} [velocity] pixels a frame; default: a slow drift
 * @property {number} [age] frames since it left `start`
 * @property {number} [lifetime] frames until it returns to `start`
 */

/**
 * @typedef {object} Layout
 * @property {(row: number) => Body} body
 * @property {Point[]} [regions] the corner of each crowd; rows are dealt to them in turn
 * @property {number} [enemyCount] these first rows are one set, and the rest another
 * @property {boolean} [keepsApart] crowd.js moves the bodies, and a path only says where each is headed
 */

/** @typedef {ReturnType<typeof createScene>} Scene */
/** @typedef {ReturnType<typeof bodiesAt>} Bodies */

const ASPECT = 1.5;
const PX_PER_BODY = 28 * 28;
const CROWD_GAP_PX = 1_000_000;
/** A Float32Array holds sixteenths exactly up to 2^20, so every method is given the very same numbers. */
export const STEPS_PER_PX = 16;
const BULLET_SPEED = 2.5;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const TURRETS = 5;

/** @type {Polygon[]} each turns from +x towards +y */
export const POLYGONS = [
  { points: [-7, -9, 11, 0, -7, 9] },
  { points: [-7, -7, 7, -7, 7, 7, -7, 7] },
  { points: [-15, -3, 15, -3, 15, 3, -15, 3] },
  { points: [-8, 0, -3, -6, 13, 0, -3, 6] },
  { points: [-7, -5, 3, -9, 9, 0, 3, 9, -7, 5] },
  { points: [-9, 0, -4, -8, 4, -8, 9, 0, 4, 8, -4, 8] },
];

/** @type {Record<string, (plan: { count: number, width: number, height: number, random: Random }) => Layout>} */
const LAYOUTS = {
  like: ({ random }) => ({ body: () => ({ r: random(5, 9) }) }),

  mixed({ count, width, height, random }) {
    const [walls, bosses] = [4, 8];
    return {
      body(row) {
        if (row < walls) return row % 2 ? { w: width * 0.7, h: 14 } : { w: 14, h: height * 0.7 };
        if (row < bosses) return { r: random(height * 0.05, height * 0.14) };
        if (row < count * 0.12) return { w: random(10, 44), h: random(10, 44) };
        return { r: random(2, 7) };
      },
    };
  },

  crowds: ({ random }) => ({
    regions: [0, CROWD_GAP_PX].flatMap((y) => [0, CROWD_GAP_PX].map((x) => ({ x, y }))),
    body: () => ({ r: random(5, 9) }),
  }),

  bullets({ count, width, height, random }) {
    const enemyCount = Math.ceil(count * 0.04);
    const lifetime = (height * 0.6) / BULLET_SPEED;
    const turrets = Array.from({ length: TURRETS }, (_, k) => ({
      x: (width * (k + 0.5)) / TURRETS,
      y: height * (k % 2 ? 0.6 : 0.2) + random(0, height * 0.2),
    }));
    return {
      enemyCount,
      body(row) {
        if (row < enemyCount) return { r: random(10, 22) };
        const angle = Math.floor(row / TURRETS) * GOLDEN_ANGLE;
        const velocity = { x: BULLET_SPEED * Math.cos(angle), y: BULLET_SPEED * Math.sin(angle) };
        return { r: 4, start: turrets[row % TURRETS], velocity, age: (lifetime * row) / count, lifetime };
      },
    };
  },

  polygons: ({ random }) => ({
    body: (row) => ({ polygon: POLYGONS[row % POLYGONS.length], spin: random(-0.04, 0.04) }),
  }),

  flocks: ({ random }) => ({
    keepsApart: true,
    body: () => ({ r: random(5, 9), velocity: { x: random(-0.25, 0.25), y: random(-0.25, 0.25) } }),
  }),
};

export const SCENE_NAMES = Object.keys(LAYOUTS);

/** @param {number} px */
const snap = (px) => Math.round(px * STEPS_PER_PX) / STEPS_PER_PX;

/**
 * @param {number} seed
 * @returns {Random}
 */
function seededRandom(seed) {
  let state = seed;
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + (state / 2 ** 32) * (high - low);
  };
}

/**
 * The world grows with the count, so that crowding stays the same.
 * @param {{ scene: string, count: number, seed: number }} settings
 */
export function createScene({ scene: name, count, seed }) {
  const random = seededRandom(seed);
  const worldHeight = Math.sqrt((count * PX_PER_BODY) / ASPECT);
  const layout = LAYOUTS[name]({ count, width: worldHeight * ASPECT, height: worldHeight, random });
  const { regions = [{ x: 0, y: 0 }], enemyCount = 0, keepsApart = false } = layout;
  const height = Math.round(worldHeight / Math.sqrt(regions.length));
  const width = Math.round(height * ASPECT);

  const bodies = Array.from({ length: count }, (_, row) => {
    const body = layout.body(row);
    const start = body.start ?? { x: random(0, width), y: random(0, height) };
    const velocity = body.velocity ?? { x: random(-0.7, 0.7), y: random(-0.7, 0.7) };
    const { r = 0, w = 0, h = 0, polygon, spin = 0, age = 0, lifetime = Infinity } = body;
    return { r, w, h, polygon, spin, age, lifetime, startX: start.x, startY: start.y, vx: velocity.x, vy: velocity.y };
  });
  /** @param {Exclude<keyof typeof bodies[0], 'polygon'>} key */
  const column = (key) => new Float32Array(bodies.map((body) => body[key]));
  const [r, w, h] = [column('r').map(snap), column('w').map(snap), column('h').map(snap)];
  const polygons = bodies.flatMap(({ polygon }) => polygon ?? []);
  const hitShape = polygons.length ? polygons : Uint8Array.from(w, (size) => (size ? BOX : CIRCLE));

  return {
    name,
    count,
    width,
    height,
    regions,
    enemyCount,
    keepsApart,
    onlyCircles: r.every((radius) => radius > 0),
    shapes: { r, w, h, hitShape },
    motion: {
      startX: column('startX'),
      startY: column('startY'),
      vx: column('vx'),
      vy: column('vy'),
      spin: polygons.length ? column('spin') : undefined,
      age: column('age'),
      lifetime: column('lifetime'),
    },
  };
}

/**
 * Folds a distance travelled into 0..range, as a bounce between two walls does.
 * @param {number} distance
 * @param {number} range
 */
const bounce = (distance, range) => Math.abs(distance - 2 * range * Math.round(distance / (2 * range)));

/**
 * The table of bodies at one frame, as gridhit takes it.
 * @param {Scene} scene
 * @param {number} frame
 */
export function bodiesAt({ count, width, height, regions, shapes, motion }, frame) {
  const { startX, startY, vx, vy, spin, age, lifetime } = motion;
  const [x, y] = [new Float32Array(count), new Float32Array(count)];
  for (let row = 0; row < count; row++) {
    const region = regions[row % regions.length];
    const time = lifetime[row] === Infinity ? frame : (frame + age[row]) % lifetime[row];
    x[row] = region.x + snap(bounce(startX[row] + vx[row] * time, width - shapes.w[row]));
    y[row] = region.y + snap(bounce(startY[row] + vy[row] * time, height - shapes.h[row]));
  }
  return { x, y, rotation: spin?.map((rate, row) => (row + rate * frame) % (2 * Math.PI)), ...shapes };
}
