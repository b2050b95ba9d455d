// The shape of config/merge-island.json. Lengths are world units, and the lighthouse stands at 0, 0.
import { z } from 'zod';

export const PIECE_KINDS = /** @type {const} */ (['palm', 'cannon', 'prism']);
export const TOP_LEVEL = 7;

const positive = z.number().positive();
const whole = z.int().positive();
/** With these limits, no shot or crab leaves the range of gridhit's coordinates, and no step takes minutes. */
const FARTHEST = 100_000;
const length = positive.max(FARTHEST);
const speed = positive.max(FARTHEST);
const few = whole.max(1000);
const coordinate = z.number().min(-FARTHEST).max(FARTHEST);
const place = { x: coordinate, y: coordinate };
const weapon = {
  reloadSeconds: positive,
  levels: z.array(z.strictObject({ range: length, damage: positive, r: length, shots: few })).length(TOP_LEVEL),
};

const crabKind = z.strictObject({
  name: z.enum(['red', 'runner', 'brute', 'king']),
  r: z.number().min(0.1).max(200),
  speed,
  health: positive,
  pinch: whole,
  score: whole,
  fromWave: whole,
  oneIn: whole,
});

const schema = z.strictObject({
  stepsPerSecond: few,
  island: z.strictObject({
    buildRadius: length,
    shallowsRadius: length,
    rocks: z.array(z.strictObject({ ...place, r: length })),
  }),
  lighthouse: z.strictObject({
    r: length,
    height: length,
    reach: length,
    health: whole,
    flaresAt: z.array(whole),
    flareRadius: length,
  }),
  pieces: z.strictObject({
    size: length,
    health: positive,
    healthGrowth: positive,
    healSeconds: positive,
    dazeSeconds: positive,
    mergeBlast: z.strictObject({ r: length, rPerLevel: length, damage: positive, damageGrowth: positive }),
    mergeScore: whole,
    start: z.array(z.strictObject({ kind: z.enum(PIECE_KINDS), ...place })).min(1),
  }),
  supplies: z.strictObject({
    everySeconds: positive,
    maxPieces: whole,
    levelUpAtWaves: z.array(whole).max(TOP_LEVEL - 1),
    landingRadius: length,
  }),
  weapons: z.strictObject({
    palm: z.strictObject({ ...weapon, speed }),
    cannon: z.strictObject({ ...weapon, flightSeconds: positive }),
    prism: z.strictObject({ ...weapon, overshoot: positive.max(10) }),
  }),
  crabs: z.strictObject({
    max: whole.max(1_000_000),
    maxSpeed: speed,
    sway: z.number().min(0).max(1000),
    crowdStiffness: positive.max(1),
    recoilSeconds: positive.max(10),
    recoilSpeed: speed,
    kinds: z
      .array(crabKind)
      .refine(([first]) => first?.fromWave === 1 && first.oneIn === 1, 'The first kind needs fromWave 1 and oneIn 1'),
  }),
  waves: z.strictObject({
    everySeconds: positive,
    spawnSeconds: positive,
    warningSeconds: positive,
    spawnRadius: length.min(1),
    spawnDepth: length,
    healthGrowth: positive,
    lateHealthGrowth: positive,
    list: z.array(z.strictObject({ crabs: whole, fronts: whole.max(100), spread: positive.lt(1) })).min(1),
  }),
});

/** @typedef {z.infer<typeof schema>} Tuning */
/** @typedef {(typeof PIECE_KINDS)[number]} PieceKind */

/** @param {unknown} json */
export function parseTuning(json) {
  const result = schema.safeParse(json);
  if (!result.success) throw new TypeError(z.prettifyError(result.error));
  return result.data;
}

/**
 * A time as a whole number of steps.
 * @param {Tuning} tuning
 * @param {number} seconds
 */
export function stepsIn(tuning, seconds) {
  return Math.max(1, Math.round(seconds * tuning.stepsPerSecond));
}
