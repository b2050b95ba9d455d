// Hands a set of bodies to the kernel, in either form, and words what it refuses in them.
import {
  FIELDS,
  GH_BAD_VALUE,
  GH_FAULT_FIELD,
  GH_PREV_ROTATION,
  GH_PREV_X,
  GH_PREV_Y,
  GH_REPEATED_ROW,
  GH_SHAPE,
} from './abi.js';
import { checkObject, fieldError, isNumbers, memberError, typeError, unreadPlace, unreadSizes } from './checks.js';
import { checkLength, copyColumns } from './columns.js';
import { lastError, statusError } from './kernel.js';
import { copyObjects } from './objects.js';
import { loadTable, shapeError } from './outlines.js';
import { rowAt } from './table.js';

/** @import { Reading } from './table.js' */
/** @import { Bodies, Table } from './types.js' */

const BODIES_WANTED = 'a table with the columns x and y, or an array of objects';

/** @type {Reading} */
const AT_REST = { extras: [] };

/** @type {Reading} */
const MOVING = { extras: [GH_PREV_X, GH_PREV_Y, GH_PREV_ROTATION] };

/**
 * Fills the table of the exchange block. Returns the set's length, or its `count`.
 * @param {Bodies} bodies
 * @param {Reading} reading
 */
export function copyBodies(bodies, reading) {
  checkObject('bodies', bodies, BODIES_WANTED);
  if (Array.isArray(bodies)) return copyObjects(bodies, reading);

  const table = /** @type {Table} */ (bodies);
  if (table.x == null && table.y == null) throw typeError('bodies', table, BODIES_WANTED + unreadPlace(table));
  return copyColumns(table, reading);
}

/**
 * For a call that refused the bodies last copied.
 * @param {number} status
 * @param {any} bodies
 * @param {number} resolution
 */
export function bodiesError(status, bodies, resolution) {
  const { fault, field, index: place } = lastError();
  if (status === GH_REPEATED_ROW) return new RangeError(`rows lists row ${place} twice; list each row once`);
  if (status !== GH_BAD_VALUE) return statusError(status);
  const row = rowAt(place);
  const isOfShape = fault !== GH_FAULT_FIELD || field === GH_SHAPE;

  if (Array.isArray(bodies)) {
    const name = `bodies[${row}]`;
    if (isOfShape) return shapeError(`${name}.hitShape`, bodies[row].hitShape, resolution);
    return memberError(name, bodies[row], field, resolution, 'set its hitLayer to 0 to switch this body off');
  }

  if (isOfShape) {
    const shapes = bodies.hitShape;
    const isConstant = fault === GH_FAULT_FIELD && typeof shapes === 'number';
    return shapeError(
      isConstant ? 'hitShape' : `hitShape[${row}]`,
      isNumbers(shapes) ? shapes[row] : shapes,
      resolution,
    );
  }

  const name = FIELDS[field];
  const wayOut = `set hitLayer[${row}] to 0 to switch this body off`;
  const column = bodies[name];
  if (column == null)
    return new TypeError(`the table has no ${name}, which hitShape[${row}] calls for${unreadSizes(bodies)}`);
  if (typeof column === 'number') return fieldError(name, column, field, resolution);
  checkLength(field, column, row + 1);
  return fieldError(`${name}[${row}]`, column[row], field, resolution, wayOut);
}

/**
 * Returns the space's new `count`.
 * @param {number} handle
 * @param {Bodies} bodies
 * @param {number} resolution
 * @param {boolean} [isMoving]
 */
export function loadBodies(handle, bodies, resolution, isMoving) {
  const count = copyBodies(bodies, isMoving ? MOVING : AT_REST);
  const status = loadTable(handle);
  if (status) throw bodiesError(status, bodies, resolution);
  return count;
}
