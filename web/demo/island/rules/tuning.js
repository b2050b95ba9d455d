// The shape of config/merge-island.json. Lengths are world units, and the lighthouse stands at 0, 0.
import { z } from 'zod';

export const PIECE_KINDS = /** @type {const} */ (['palm', 'cannon', 'prism']);
export const TOP_LEVEL = 7;

const positive = z.number().positive();
const whole = z.int().positive();
const place = { x: z.number(), y: z.number() };
const weapon = {
  reloadSeconds: positive,
  levels: z.array(z.strictObject({ range: positive, damage: positive, r: positive, shots: whole })).length(TOP_LEVEL),
};

const crabKind = z.strictObject({
  name: z.enum(['red', 'runner', 'brute', 'king']),
  r: positive,
  speed: positive,
  health: positive,
  pinch: whole,
  score: whole,
  fromWave: whole,
  oneIn: whole,
});

const schema = z.strictObject({
  stepsPerSecond: whole,
  island: z.strictObject({
    buildRadius: positive,
    shallowsRadius: positive,
    rocks: z.array(z.strictObject({ ...place, r: positive })),
  }),
  lighthouse: z.strictObject({
    r: positive,
    height: positive,
    reach: positive,
    health: whole,
    flaresAt: z.array(whole),
    flareRadius: positive,
  }),
  pieces: z.strictObject({
    size: positive,
    health: positive,
    healthGrowth: positive,
    healSeconds: positive,
    dazeSeconds: positive,
    mergeBlast: z.strictObject({ r: positive, rPerLevel: positive, damage: positive, damageGrowth: positive }),
    mergeScore: whole,
    start: z.array(z.strictObject({ kind: z.enum(PIECE_KINDS), ...place })).min(1),
  }),
  supplies: z.strictObject({
    everySeconds: positive,
    maxPieces: whole,
    levelUpAtWaves: z.array(whole).max(TOP_LEVEL - 1),
    landingRadius: positive,
  }),
  weapons: z.strictObject({
    palm: z.strictObject({ ...weapon, speed: positive }),
    cannon: z.strictObject({ ...weapon, flightSeconds: positive }),
    prism: z.strictObject({ ...weapon, overshoot: positive }),
  }),
  crabs: z.strictObject({
    max: whole,
    maxSpeed: positive,
    sway: z.number().nonnegative(),
    crowdStiffness: positive.max(1),
    recoilSeconds: positive,
    recoilSpeed: positive,
    kinds: z
      .array(crabKind)
      .refine(([first]) => first?.fromWave === 1 && first.oneIn === 1, 'The first kind needs fromWave 1 and oneIn 1'),
  }),
  waves: z.strictObject({
    everySeconds: positive,
    spawnSeconds: positive,
    warningSeconds: positive,
    spawnRadius: positive,
    spawnDepth: positive,
    healthGrowth: positive,
    lateHealthGrowth: positive,
    list: z.array(z.strictObject({ crabs: whole, fronts: whole, spread: positive.lt(1) })).min(1),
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
