// Passes the options of `slide` and `walk` to the kernel, and reads where a walk ends.
import {
  EXCHANGE_LAST_GROUND,
  EXCHANGE_SLIDE_OPTIONS,
  EXCHANGE_WALK_END,
  EXCHANGE_WALK_OPTIONS,
  GH_DEFAULT_STEP_UP,
  GH_UP_MINUS_X,
  GH_UP_MINUS_Y,
  GH_UP_PLUS_X,
  GH_UP_PLUS_Y,
  GROUND_DX,
  GROUND_DY,
  GROUND_NX,
  GROUND_NY,
  GROUND_POSE,
  GROUND_ROW,
  SHAPE_X,
  SHAPE_Y,
  SLIDE_OPTIONS_BOUNCE,
  SLIDE_OPTIONS_NUDGE,
  SLIDE_OPTIONS_ONE_WAY,
  SLIDE_OPTIONS_UP,
  SURFACE_NX,
  SURFACE_NY,
  SURFACE_ROW,
  WALK_END_CEILING,
  WALK_END_GROUND,
  WALK_END_STUCK,
  WALK_END_WALL,
  WALK_OPTIONS_LAST_GROUND,
  WALK_OPTIONS_MAX_SLOPE,
  WALK_OPTIONS_NUDGE,
  WALK_OPTIONS_ONE_WAY,
  WALK_OPTIONS_STEP_UP,
  WALK_OPTIONS_UP,
} from './abi.js';
import { bits, checkObject, numberError, share, typeError } from './checks.js';
import { exchange, f64, u32, u8 } from './kernel.js';

/** @import { Ground, SlideOptions, Surface, WalkEnd, WalkOptions } from './types.js' */

const DEFAULT_MAX_SLOPE = (50 * Math.PI) / 180;

/** @param {SlideOptions['up']} up */
function directionOf(up) {
  if (up == null) return GH_UP_MINUS_Y;
  checkObject('up', up, '{ x, y }');

  const { x, y } = up;
  if (typeof x !== 'number') throw typeError('up.x', x, 'a number');
  if (typeof y !== 'number') throw typeError('up.y', y, 'a number');
  if (x === 0 && Math.abs(y) === 1) return y < 0 ? GH_UP_MINUS_Y : GH_UP_PLUS_Y;
  if (y === 0 && Math.abs(x) === 1) return x < 0 ? GH_UP_MINUS_X : GH_UP_PLUS_X;
  throw new RangeError(`up is { x: ${x}, y: ${y} }; it must be a unit vector along an axis, such as { x: 0, y: 1 }`);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function distanceOf(name, value) {
  if (typeof value === 'number' && value >= 0 && value < Infinity) return value;
  throw numberError(name, value, 'a finite distance, never negative');
}

/**
 * Returns their address.
 * @param {SlideOptions & { bounce?: number | null }} options
 */
export function writeSlideOptions({ oneWay, up, bounce, nudge }) {
  const address = exchange + EXCHANGE_SLIDE_OPTIONS;
  u32[(address + SLIDE_OPTIONS_ONE_WAY) >> 2] = bits('oneWay', oneWay ?? 0);
  u32[(address + SLIDE_OPTIONS_UP) >> 2] = directionOf(up);
  f64[(address + SLIDE_OPTIONS_BOUNCE) >> 3] = share('bounce', bounce ?? 0);
  f64[(address + SLIDE_OPTIONS_NUDGE) >> 3] = distanceOf('nudge', nudge ?? 0);
  return address;
}

/**
 * Returns its address, or 0 if it is no `ground` of an earlier walk. A game may use that name for something of its own.
 * @param {any} ground
 */
function writeLastGround(ground) {
  if (typeof ground?.index !== 'number' || typeof ground.pose !== 'number') return 0;
  const address = exchange + EXCHANGE_LAST_GROUND;
  u32[(address + GROUND_ROW) >> 2] = ground.index;
  u32[(address + GROUND_POSE) >> 2] = ground.pose;
  return address;
}

/**
 * Returns their address.
 * @param {WalkOptions} options
 * @param {unknown} lastGround
 */
export function writeWalkOptions({ oneWay, up, nudge, maxSlope, stepUp }, lastGround) {
  if (maxSlope != null && !(typeof maxSlope === 'number' && maxSlope >= 0 && maxSlope < Math.PI / 2))
    throw numberError('maxSlope', maxSlope, 'in radians, from 0 to below Math.PI / 2');

  const address = exchange + EXCHANGE_WALK_OPTIONS;
  u32[(address + WALK_OPTIONS_ONE_WAY) >> 2] = bits('oneWay', oneWay ?? 0);
  u32[(address + WALK_OPTIONS_UP) >> 2] = directionOf(up);
  f64[(address + WALK_OPTIONS_MAX_SLOPE) >> 3] = maxSlope ?? DEFAULT_MAX_SLOPE;
  f64[(address + WALK_OPTIONS_STEP_UP) >> 3] = stepUp == null ? GH_DEFAULT_STEP_UP : distanceOf('stepUp', stepUp);
  u32[(address + WALK_OPTIONS_LAST_GROUND) >> 2] = writeLastGround(lastGround);
  f64[(address + WALK_OPTIONS_NUDGE) >> 3] = distanceOf('nudge', nudge ?? 0);
  return address;
}

/**
 * @param {number} address
 * @returns {Surface | null}
 */
function readSurface(address) {
  const index = u32[(address + SURFACE_ROW) >> 2] | 0;
  return index < 0 ? null : { index, nx: f64[(address + SURFACE_NX) >> 3], ny: f64[(address + SURFACE_NY) >> 3] };
}

/**
 * @param {number} address
 * @returns {Ground | null}
 */
function readGround(address) {
  const index = u32[(address + GROUND_ROW) >> 2] | 0;
  if (index < 0) return null;
  return {
    index,
    nx: f64[(address + GROUND_NX) >> 3],
    ny: f64[(address + GROUND_NY) >> 3],
    dx: f64[(address + GROUND_DX) >> 3],
    dy: f64[(address + GROUND_DY) >> 3],
    pose: u32[(address + GROUND_POSE) >> 2],
  };
}

/**
 * @param {number} shape its address
 * @returns {WalkEnd}
 */
export function readWalkEnd(shape) {
  const end = exchange + EXCHANGE_WALK_END;
  return {
    x: f64[(shape + SHAPE_X) >> 3],
    y: f64[(shape + SHAPE_Y) >> 3],
    ground: readGround(end + WALK_END_GROUND),
    wall: readSurface(end + WALK_END_WALL),
    ceiling: readSurface(end + WALK_END_CEILING),
    stuck: u8[end + WALK_END_STUCK] === 1,
  };
}
