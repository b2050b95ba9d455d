// Passes shapes and filters to the kernel's queries, and names what it refuses.
import {
  EXCHANGE_FILTER,
  EXCHANGE_NEAREST,
  EXCHANGE_SHAPES,
  FILTER_MASK,
  FILTER_SKIP,
  GH_BAD_VALUE,
  GH_BOX,
  GH_CIRCLE,
  GH_DX,
  GH_FAULT_FIELD,
  GH_FAULT_OUTLINE_R,
  GH_OUTLINE,
  GH_RECT,
  GH_SHAPE,
  NEAREST_OPTIONS_BLOCKERS,
  NEAREST_OPTIONS_K,
  NEAREST_OPTIONS_MAX_DISTANCE,
  NEAREST_OPTIONS_SKIP_OWN_ROW,
  SHAPE_H,
  SHAPE_OUTLINE,
  SHAPE_R,
  SHAPE_ROTATION,
  SHAPE_TYPE,
  SHAPE_W,
  SHAPE_X,
  SHAPE_Y,
} from './abi.js';
import { bits, checkObject, hasNoSize, memberError, numberOrNaN, reachOf, sizeError, wholeNumber } from './checks.js';
import { exchange, f64, lastError, statusError, u32, u8 } from './kernel.js';
import { shapeError, writeOutline } from './outlines.js';
import { handleOf } from './space-state.js';

/** @import { State } from './space-state.js' */
/** @import { Point, QueryOptions, Shape } from './types.js' */

/**
 * @param {number} address
 * @param {Shape} shape
 * @param {number} type
 * @param {unknown} r
 * @param {unknown} w
 * @param {unknown} h
 */
export function writeShapeAt(address, shape, type, r, w, h) {
  f64[(address + SHAPE_X) >> 3] = numberOrNaN(shape.x);
  f64[(address + SHAPE_Y) >> 3] = numberOrNaN(shape.y);
  f64[(address + SHAPE_R) >> 3] = numberOrNaN(r);
  f64[(address + SHAPE_W) >> 3] = numberOrNaN(w);
  f64[(address + SHAPE_H) >> 3] = numberOrNaN(h);
  u32[(address + SHAPE_TYPE) >> 2] = type;
  return address;
}

/**
 * Writes a shape that can turn, and returns its address.
 * @param {Shape} shape
 * @param {unknown} hitShape
 * @param {unknown} w
 * @param {unknown} h
 * @param {string} name
 */
function writeTurning(shape, hitShape, w, h, name) {
  const address = exchange + EXCHANGE_SHAPES;
  if (typeof hitShape === 'object') writeOutline(address + SHAPE_OUTLINE, hitShape);
  else if (hitShape !== GH_RECT) throw memberError(name, shape, GH_SHAPE, 0);

  f64[(address + SHAPE_ROTATION) >> 3] = numberOrNaN(shape.rotation ?? 0);
  return writeShapeAt(address, shape, hitShape === GH_RECT ? GH_RECT : GH_OUTLINE, 0, w, h);
}

/**
 * Returns its address.
 * @param {Shape & { radius?: unknown, width?: unknown, height?: unknown }} shape
 * @param {string} [name]
 */
export function writeShape(shape, name = 'shape') {
  checkObject(name, shape, 'an object with x and y');
  const { r, w, h, hitShape } = shape;
  if (hitShape != null) {
    if (hitShape !== GH_CIRCLE && hitShape !== GH_BOX) return writeTurning(shape, hitShape, w, h, name);
    return writeShapeAt(exchange + EXCHANGE_SHAPES, shape, hitShape, r, w, h);
  }
  const isBox = w != null && h != null;
  if (r != null ? isBox : !isBox && !hasNoSize(shape)) throw sizeError(name, shape);
  return writeShapeAt(exchange + EXCHANGE_SHAPES, shape, isBox ? GH_BOX : GH_CIRCLE, r ?? 0, w, h);
}

/**
 * Returns its address.
 * @param {Partial<Point>} shape
 * @param {QueryOptions} options
 */
export function writeFilter(shape, { mask, skip }) {
  const address = exchange + EXCHANGE_FILTER;
  u32[(address + FILTER_MASK) >> 2] = mask == null ? bits('hitMask', shape.hitMask ?? -1) : bits('mask', mask);
  u32[(address + FILTER_SKIP) >> 2] = skip == null ? -1 : wholeNumber('skip', skip, -1, 2 ** 31 - 1);
  return address;
}

/**
 * Returns their address.
 * @param {State} space
 * @param {number} k
 * @param {{ maxDistance?: number | null, blockedBy?: unknown, skipOwnRow?: boolean | null }} options
 */
export function writeNearestOptions(space, k, { maxDistance, blockedBy, skipOwnRow }) {
  const address = exchange + EXCHANGE_NEAREST;
  u32[(address + NEAREST_OPTIONS_K) >> 2] = k;
  f64[(address + NEAREST_OPTIONS_MAX_DISTANCE) >> 3] = reachOf(maxDistance ?? Infinity);
  u32[(address + NEAREST_OPTIONS_BLOCKERS) >> 2] = handleOf('blockedBy', blockedBy, space.resolution, space);
  u8[address + NEAREST_OPTIONS_SKIP_OWN_ROW] = skipOwnRow ? 1 : 0;
  return address;
}

/**
 * @param {number} status
 * @param {number} resolution
 * @param {string} name
 * @param {Shape} shape
 * @param {string} [moveName]
 * @param {object} [move] or the end of a ray
 */
export function queryError(status, resolution, name, shape, moveName = 'move', move) {
  if (status !== GH_BAD_VALUE) return statusError(status);
  const { fault, field } = lastError();
  if (fault >= GH_FAULT_OUTLINE_R) return shapeError(`${name}.hitShape`, shape.hitShape, resolution);
  const isOfShape = fault === GH_FAULT_FIELD && field < GH_DX;
  return isOfShape ? memberError(name, shape, field, resolution) : memberError(moveName, move, field, resolution);
}
