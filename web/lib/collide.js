// collide: one whole step of hard bodies.
import {
  COLLIDE_OPTIONS_BOUNCE,
  COLLIDE_OPTIONS_FRICTION,
  COLLIDE_OPTIONS_GRAVITY_X,
  COLLIDE_OPTIONS_GRAVITY_Y,
  COLLIDE_OPTIONS_MAX_PAIRS,
  COLLIDE_OPTIONS_RESOLUTION,
  COLLIDE_OPTIONS_WALLS,
  COLLISIONS_DX,
  COLLISIONS_DY,
  COLLISIONS_HITS,
  COLLISIONS_SPIN,
  COLLISIONS_X,
  COLLISIONS_Y,
  EXCHANGE_BODIES,
  EXCHANGE_COLLIDE,
  EXCHANGE_COLLISIONS,
  GH_BOUNCE,
  GH_DX,
  GH_DY,
  GH_FRICTION,
  GH_MASS,
  GH_MAX_STEPS,
  GH_ROLLS,
  GH_SPIN,
  GH_TOO_MANY_PAIRS,
  GH_X,
  GH_Y,
  HITS_COUNT,
  HITS_NX,
  HITS_NY,
  HITS_OTHERS,
  HITS_ROWS,
  HITS_SPEEDS,
  HITS_WALLS,
  HITS_X,
  HITS_Y,
  RESULT_COUNT,
} from './abi.js';
import { checkAnswer, fillAnswer, makeAnswer } from './answers.js';
import { bodiesError, copyBodies } from './bodies.js';
import { checkObject, fieldError, memberError, optionsOf, share } from './checks.js';
import { api, exchange, f64, guarded, u32, word } from './kernel.js';
import { settingsOf } from './pairs.js';
import { handleOf, stateOf } from './space-state.js';

/** @import { Bodies, CollideOptions, Collisions } from './types.js' */

const OPTIONS = ['walls', 'gravity', 'bounce', 'friction', 'resolution', 'maxPairs', 'reuse'];
const COLUMN_FIELDS = [GH_DX, GH_DY, GH_MASS, GH_BOUNCE, GH_FRICTION, GH_SPIN];

/** An object may lack a spin that its neighbours have. */
const OBJECT_FIELDS = [...COLUMN_FIELDS, GH_ROLLS];

const NO_GRAVITY = { x: 0, y: 0 };

const ENDS = {
  x: EXCHANGE_COLLISIONS + COLLISIONS_X,
  y: EXCHANGE_COLLISIONS + COLLISIONS_Y,
  dx: EXCHANGE_COLLISIONS + COLLISIONS_DX,
  dy: EXCHANGE_COLLISIONS + COLLISIONS_DY,
  spin: EXCHANGE_COLLISIONS + COLLISIONS_SPIN,
};
const EXCHANGE_HITS = EXCHANGE_COLLISIONS + COLLISIONS_HITS;
const HITS = {
  row: EXCHANGE_HITS + HITS_ROWS,
  other: EXCHANGE_HITS + HITS_OTHERS,
  wall: EXCHANGE_HITS + HITS_WALLS,
  x: EXCHANGE_HITS + HITS_X,
  y: EXCHANGE_HITS + HITS_Y,
  nx: EXCHANGE_HITS + HITS_NX,
  ny: EXCHANGE_HITS + HITS_NY,
  speed: EXCHANGE_HITS + HITS_SPEEDS,
};

/**
 * @param {{ x: unknown, y: unknown }} gravity
 * @param {number} field GH_X or GH_Y
 * @param {number} resolution
 */
function gravityOn(gravity, field, resolution) {
  const value = field === GH_X ? gravity.x : gravity.y;
  if (typeof value === 'number' && Math.abs(value) * resolution <= GH_MAX_STEPS) return value;
  throw memberError('gravity', gravity, field, resolution);
}

/**
 * Moves hard bodies by their speeds `dx, dy` for one step. They bounce off, push and rest on each other and on `walls`.
 * @param {Bodies} bodies
 * @param {CollideOptions | null} [options]
 * @returns {Collisions}
 */
export function collide(bodies, options) {
  return guarded(() => {
    const given = optionsOf(options, OPTIONS);
    const { walls, reuse } = given;
    const [gravity, bounce, friction] = [
      given.gravity ?? NO_GRAVITY,
      share('bounce', given.bounce ?? 0),
      given.friction ?? 0,
    ];
    checkAnswer(reuse, ENDS, 'collide');
    checkAnswer(reuse?.hits, HITS, 'collide');
    const { resolution, maxPairs } = settingsOf(given, walls == null ? undefined : stateOf(walls, 'walls').resolution);
    checkObject('gravity', gravity, 'an object with x and y');
    if (typeof friction !== 'number' || !(friction >= 0))
      throw fieldError('friction', friction, GH_FRICTION, resolution);

    const settings = exchange + EXCHANGE_COLLIDE;
    u32[(settings + COLLIDE_OPTIONS_WALLS) >> 2] = handleOf('walls', walls, resolution);
    u32[(settings + COLLIDE_OPTIONS_RESOLUTION) >> 2] = resolution;
    u32[(settings + COLLIDE_OPTIONS_MAX_PAIRS) >> 2] = maxPairs;
    f64[(settings + COLLIDE_OPTIONS_GRAVITY_X) >> 3] = gravityOn(gravity, GH_X, resolution);
    f64[(settings + COLLIDE_OPTIONS_GRAVITY_Y) >> 3] = gravityOn(gravity, GH_Y, resolution);
    f64[(settings + COLLIDE_OPTIONS_BOUNCE) >> 3] = bounce;
    f64[(settings + COLLIDE_OPTIONS_FRICTION) >> 3] = friction;

    const extras = Array.isArray(bodies) ? OBJECT_FIELDS : COLUMN_FIELDS;
    copyBodies(bodies, { extras, answersEachRow: true, bounce, friction });
    const status = api.gh_collide(exchange + EXCHANGE_BODIES, settings, exchange + EXCHANGE_COLLISIONS, exchange);
    if (status === GH_TOO_MANY_PAIRS)
      throw new RangeError(
        `more than ${maxPairs} pairs come near each other; raise maxPairs, or use hitLayer and hitMask to leave out pairs you do not need`,
      );
    if (status) throw bodiesError(status, bodies, resolution);

    const end = makeAnswer(ENDS, reuse, word(RESULT_COUNT));
    const hits = makeAnswer(HITS, reuse?.hits, word(EXCHANGE_HITS + HITS_COUNT), end);
    fillAnswer(end, ENDS).hits = fillAnswer(hits, HITS);
    return end;
  });
}
