// Copies an array of objects to the kernel, as columns.
import {
  GH_BOUNCE,
  GH_BOX,
  GH_CIRCLE,
  GH_DX,
  GH_DY,
  GH_FLOAT64,
  GH_FRICTION,
  GH_H,
  GH_INT32,
  GH_LAYER,
  GH_MASK,
  GH_PREV_ROTATION,
  GH_PREV_X,
  GH_PREV_Y,
  GH_R,
  GH_RECT,
  GH_ROLLS,
  GH_ROTATION,
  GH_SHAPE,
  GH_SPIN,
  GH_W,
  GH_X,
  GH_Y,
} from './abi.js';
import { hasNoSize, numberOrNaN, sizeError, typeError } from './checks.js';
import { f64, stage, u32 } from './kernel.js';
import { checkRowCount, numberOfConstant, numberOfOutline, setColumn, setOutlines, startTable } from './table.js';

/** @import { Reading } from './table.js' */
/** @import { Body } from './types.js' */

/**
 * Named here, since an optimiser would build a name that two errors share once for every body.
 * @param {unknown} body
 * @param {number} row
 */
function bodyError(body, row) {
  const name = `bodies[${row}]`;
  return typeof body === 'object' && body ? sizeError(name, body) : typeError(name, body, 'an object with x and y');
}

/** Each field up to GH_MASK has the column of its own number, and the rotation has the next. */
const BODY_COLUMNS = GH_MASK + 2;

/**
 * Returns whether any body reads a rotation.
 * @param {readonly Body[]} bodies
 * @param {number} count
 * @param {number} address with room for BODY_COLUMNS
 * @param {Reading} reading
 */
function copyFields(bodies, count, address, { answersEachRow, takesPoints }) {
  const rotations = (address >> 3) + (GH_MASK + 1) * count;
  const [numbers, words] = [f64, u32];
  const shapes = (address >> 2) + GH_SHAPE * count * 2;
  // Most games leave most columns at their defaults, and the kernel is then spared them.
  let hasCircles = false;
  let hasOthers = false;
  let hasLayers = false;
  let hasRotations = false;
  let outlines;
  for (let row = 0, at = address >> 3; row < count; row++, at++) {
    const body = bodies[row];
    if (typeof body !== 'object' || body === null) throw bodyError(body, row);
    const layer = body.hitLayer ?? 1;
    const mask = layer === 0 ? 0 : (body.hitMask ?? -1);
    if (!hasLayers && (layer !== 1 || mask !== -1)) {
      hasLayers = true;
      numbers.fill(1, at - row + GH_LAYER * count, at + GH_LAYER * count);
      numbers.fill(-1, at - row + GH_MASK * count, at + GH_MASK * count);
    }
    if (hasLayers) {
      numbers[at + GH_LAYER * count] = numberOrNaN(layer);
      numbers[at + GH_MASK * count] = numberOrNaN(mask);
      if (layer === 0 && !answersEachRow) continue;
    }

    numbers[at + GH_X * count] = numberOrNaN(body.x);
    numbers[at + GH_Y * count] = numberOrNaN(body.y);
    if (layer === 0 || takesPoints) continue;

    let shape = body.hitShape;
    let radiusIfAbsent;
    if (shape == null) {
      shape = body.w != null && body.h != null ? GH_BOX : GH_CIRCLE;
      const isUnclear = (shape === GH_BOX) === (body.r != null);
      if (isUnclear && !(answersEachRow && hasNoSize(body))) throw bodyError(body, row);
      if (isUnclear) radiusIfAbsent = 0;
    }
    if (shape === GH_CIRCLE) {
      hasCircles = true;
      words[shapes + row] = GH_CIRCLE;
      numbers[at + GH_R * count] = numberOrNaN(body.r ?? radiusIfAbsent);
      continue;
    }

    hasOthers = true;
    if (typeof shape === 'object') {
      words[shapes + row] = numberOfOutline((outlines ??= new Map()), shape);
    } else {
      words[shapes + row] = numberOfConstant(shape);
      numbers[at + GH_W * count] = numberOrNaN(body.w);
      numbers[at + GH_H * count] = numberOrNaN(body.h);
      if (shape !== GH_RECT) continue;
    }

    if (!hasRotations) numbers.fill(0, rotations, rotations + count);
    hasRotations = true;
    numbers[rotations + row] = numberOrNaN(body.rotation ?? 0);
  }

  startTable(count, 0, count, false);
  for (let field = 0; field <= GH_MASK; field++) {
    const isUsed = field <= GH_Y || (field === GH_R ? hasCircles : field <= GH_SHAPE ? hasOthers : hasLayers);
    if (isUsed) setColumn(field, field === GH_SHAPE ? GH_INT32 : GH_FLOAT64, address + field * count * 8);
  }
  if (hasRotations) setColumn(GH_ROTATION, GH_FLOAT64, rotations * 8);
  setOutlines(outlines);
  return hasRotations;
}

/**
 * Each field has a read of its own, which engines make far faster than one by a name that varies.
 * @param {Body} body
 * @param {number} field
 * @param {Reading} reading
 */
function extraOf(body, field, reading) {
  if (field === GH_DX) return body.dx ?? 0;
  if (field === GH_DY) return body.dy ?? 0;
  if (field === GH_PREV_X) return body.prevX ?? body.x;
  if (field === GH_PREV_Y) return body.prevY ?? body.y;
  if (field === GH_PREV_ROTATION) return body.prevRotation ?? body.rotation ?? 0;
  if (field === GH_BOUNCE) return body.bounce ?? reading.bounce;
  if (field === GH_FRICTION) return body.friction ?? reading.friction;
  if (field === GH_SPIN) return body.spin ?? 0;
  if (field === GH_ROLLS) return body.spin == null ? 0 : 1;
  return body.mass ?? 1;
}

/**
 * @param {readonly Body[]} bodies
 * @param {number} count
 * @param {number} field
 * @param {number} address
 * @param {Reading} reading
 */
function copyExtra(bodies, count, field, address, reading) {
  const [numbers, first] = [f64, address >> 3];
  for (let row = 0; row < count; row++) numbers[first + row] = numberOrNaN(extraOf(bodies[row], field, reading));
  setColumn(field, GH_FLOAT64, address);
}

/**
 * Returns how many there are.
 * @param {readonly Body[]} bodies
 * @param {Reading} reading
 */
export function copyObjects(bodies, reading) {
  const count = bodies.length;
  checkRowCount(count);

  const address = stage(count * 8 * (BODY_COLUMNS + reading.extras.length));
  const mayTurn = copyFields(bodies, count, address, reading);
  for (let at = 0; at < reading.extras.length; at++)
    if (mayTurn || reading.extras[at] !== GH_PREV_ROTATION)
      copyExtra(bodies, count, reading.extras[at], address + count * 8 * (BODY_COLUMNS + at), reading);
  return count;
}
