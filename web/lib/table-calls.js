// The calls that answer for every row of a table: castEach, slideEach, nearestEach and separate.
import {
  CASTS_NX,
  CASTS_NY,
  CASTS_ROWS,
  CASTS_T,
  EXCHANGE_BODIES,
  EXCHANGE_CASTS,
  EXCHANGE_NEIGHBOURS,
  EXCHANGE_POSITIONS,
  EXCHANGE_SEPARATE,
  EXCHANGE_SLIDES,
  GH_CONSTANT,
  GH_DX,
  GH_DY,
  GH_MASK,
  GH_MASS,
  GH_MAX_PASSES,
  GH_MAX_ROWS,
  GH_TOO_MANY_PAIRS,
  NEIGHBOURS_DISTANCES,
  NEIGHBOURS_ROWS,
  POSITIONS_X,
  POSITIONS_Y,
  SEPARATE_OPTIONS_MAX_PAIRS,
  SEPARATE_OPTIONS_PASSES,
  SEPARATE_OPTIONS_RESOLUTION,
  SEPARATE_OPTIONS_STRENGTH,
  SEPARATE_OPTIONS_WALLS,
  SLIDES_DX,
  SLIDES_DY,
  SLIDES_ROWS,
  SLIDES_X,
  SLIDES_Y,
} from './abi.js';
import { checkAnswer, readAnswer } from './answers.js';
import { bodiesError, copyBodies } from './bodies.js';
import { writeSlideOptions } from './character.js';
import { bits, checkFlag, isNumbers, optionsOf, share, wholeNumber } from './checks.js';
import { api, exchange, f64, guarded, u32 } from './kernel.js';
import { pairsError, settingsOf } from './pairs.js';
import { writeNearestOptions } from './queries.js';
import { handleOf, stateOf } from './space-state.js';
import { setColumn } from './table.js';

/** @import { State } from './space-state.js' */
/** @import { Reading } from './table.js' */
/** @import { Bodies, CastEachOptions, Casts, NearestEachOptions, Neighbours, Points, Positions } from './types.js' */
/** @import { SeparateOptions, SlideEachOptions, Slides, Turns } from './types.js' */

const CAST_OPTIONS = ['mask', 'reuse'];
const SLIDE_OPTIONS = ['mask', 'oneWay', 'up', 'bounce', 'reuse'];
const NEAREST_OPTIONS = ['k', 'maxDistance', 'mask', 'blockedBy', 'skipOwnRow', 'reuse'];
const SEPARATE_OPTIONS = ['walls', 'passes', 'strength', 'resolution', 'maxPairs', 'reuse'];

const DEFAULT_PASSES = 2;
const DEFAULT_STRENGTH = 0.7;

/** @type {Reading} */
const MOVERS = { extras: [GH_DX, GH_DY], answersEachRow: true };
/** @type {Reading} */
const CROWD = { extras: [GH_DX, GH_DY, GH_MASS], answersEachRow: true };
/** @type {Reading} */
const POINTS = { extras: [], answersEachRow: true, takesPoints: true };

const CASTS = {
  index: EXCHANGE_CASTS + CASTS_ROWS,
  t: EXCHANGE_CASTS + CASTS_T,
  nx: EXCHANGE_CASTS + CASTS_NX,
  ny: EXCHANGE_CASTS + CASTS_NY,
};
const SLIDES = { x: EXCHANGE_SLIDES + SLIDES_X, y: EXCHANGE_SLIDES + SLIDES_Y, index: EXCHANGE_SLIDES + SLIDES_ROWS };
const BOUNCES = { ...SLIDES, dx: EXCHANGE_SLIDES + SLIDES_DX, dy: EXCHANGE_SLIDES + SLIDES_DY };
const NEIGHBOURS = {
  index: EXCHANGE_NEIGHBOURS + NEIGHBOURS_ROWS,
  distance: EXCHANGE_NEIGHBOURS + NEIGHBOURS_DISTANCES,
};
const POSITIONS = { x: EXCHANGE_POSITIONS + POSITIONS_X, y: EXCHANGE_POSITIONS + POSITIONS_Y };

/**
 * Returns the table's address.
 * @param {Bodies} bodies
 * @param {Reading} reading
 * @param {number | null} [mask] in place of each row's own
 */
function writeTable(bodies, reading, mask) {
  copyBodies(bodies, reading);
  if (mask != null) setColumn(GH_MASK, GH_CONSTANT, bits('mask', mask));
  return exchange + EXCHANGE_BODIES;
}

/**
 * @param {State} space
 * @param {Bodies} bodies
 * @param {CastEachOptions | null} [options]
 * @returns {Casts}
 */
export function castEach({ handle, resolution }, bodies, options) {
  const { mask, reuse } = optionsOf(options, CAST_OPTIONS);
  checkAnswer(reuse, CASTS, 'castEach');

  const status = api.gh_space_cast_each(handle, writeTable(bodies, MOVERS, mask), exchange + EXCHANGE_CASTS, exchange);
  if (status) throw bodiesError(status, bodies, resolution);
  return readAnswer(CASTS, reuse);
}

/**
 * @param {State} space
 * @param {Bodies} bodies
 * @param {SlideEachOptions & { bounce?: number | null } | null} [options]
 * @returns {Slides & Partial<Turns>}
 */
export function slideEach({ handle, resolution }, bodies, options) {
  const given = optionsOf(options, SLIDE_OPTIONS);
  const { mask, bounce, reuse } = given;
  checkAnswer(reuse, SLIDES, 'slideEach');
  const settings = writeSlideOptions(given);

  const table = writeTable(bodies, MOVERS, mask);
  const status = api.gh_space_slide_each(handle, table, settings, exchange + EXCHANGE_SLIDES, exchange);
  if (status) throw bodiesError(status, bodies, resolution);
  return readAnswer(bounce == null ? SLIDES : BOUNCES, reuse);
}

/**
 * Points may also come as `[[x, y], …]`.
 * @param {any} points
 * @returns {Bodies}
 */
const asBodies = (points) =>
  Array.isArray(points) && isNumbers(points[0]) ? points.map((pair) => ({ x: pair?.[0], y: pair?.[1] })) : points;

/**
 * @param {State} space
 * @param {Points} points
 * @param {NearestEachOptions | null} [options]
 * @returns {Neighbours}
 */
export function nearestEach(space, points, options) {
  const given = optionsOf(options, NEAREST_OPTIONS);
  const { k, mask, skipOwnRow, reuse } = given;
  checkAnswer(reuse, NEIGHBOURS, 'nearestEach');
  checkFlag('skipOwnRow', skipOwnRow);
  const settings = writeNearestOptions(space, wholeNumber('k', k ?? 1, 0, GH_MAX_ROWS), given);

  const bodies = asBodies(points);
  const table = writeTable(bodies, POINTS, mask);
  const status = api.gh_space_nearest_each(space.handle, table, settings, exchange + EXCHANGE_NEIGHBOURS, exchange);
  if (status) throw bodiesError(status, bodies, space.resolution);
  return readAnswer(NEIGHBOURS, reuse);
}

/**
 * Moves each body by its `dx, dy`, and then pushes apart those that pair. No body is pushed into or through `walls`.
 * @param {Bodies} bodies
 * @param {SeparateOptions | null} [options]
 * @returns {Positions}
 */
export function separate(bodies, options) {
  return guarded(() => {
    const given = optionsOf(options, SEPARATE_OPTIONS);
    const { walls, passes, strength, reuse } = given;
    checkAnswer(reuse, POSITIONS, 'separate');
    const { resolution, maxPairs } = settingsOf(given, walls == null ? undefined : stateOf(walls, 'walls').resolution);

    const settings = exchange + EXCHANGE_SEPARATE;
    u32[(settings + SEPARATE_OPTIONS_WALLS) >> 2] = handleOf('walls', walls, resolution);
    u32[(settings + SEPARATE_OPTIONS_RESOLUTION) >> 2] = resolution;
    u32[(settings + SEPARATE_OPTIONS_PASSES) >> 2] = wholeNumber('passes', passes ?? DEFAULT_PASSES, 0, GH_MAX_PASSES);
    f64[(settings + SEPARATE_OPTIONS_STRENGTH) >> 3] = share('strength', strength ?? DEFAULT_STRENGTH);
    u32[(settings + SEPARATE_OPTIONS_MAX_PAIRS) >> 2] = maxPairs;

    const status = api.gh_separate(writeTable(bodies, CROWD), settings, exchange + EXCHANGE_POSITIONS, exchange);
    if (status === GH_TOO_MANY_PAIRS) throw pairsError(status, maxPairs);
    if (status) throw bodiesError(status, bodies, resolution);
    return readAnswer(POSITIONS, reuse);
  });
}
