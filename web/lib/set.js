// Hands one body to the kernel, to replace that of one row.
import { EXCHANGE_PREVIOUS, GH_MAX_ROWS, PREVIOUS_ROTATION, PREVIOUS_X, PREVIOUS_Y } from './abi.js';
import { bits, checkObject, numberOrNaN, sizeError, wholeNumber } from './checks.js';
import { api, exchange, f64 } from './kernel.js';
import { queryError, writeShape } from './queries.js';

/** @import { State } from './space-state.js' */
/** @import { Body } from './types.js' */

const OFF = /** @type {Body} */ ({ hitLayer: 0 });

/**
 * @param {State} state
 * @param {number} row
 * @param {Body | null} given
 */
export function setBody(state, row, given) {
  wholeNumber('row', row, 0, GH_MAX_ROWS - 1);
  const body = given === null ? OFF : given;
  checkObject('body', body, 'an object with x and y, or null to switch the row off');

  const layer = bits('body.hitLayer', body.hitLayer ?? 1);
  const mask = layer && bits('body.hitMask', body.hitMask ?? -1);

  // A query takes `{ x, y }` for a point, but a body with no size is a slip.
  if (layer && (body.hitShape ?? body.r ?? body.w) == null) throw sizeError('body', body);
  const shape = layer && writeShape(body, 'body');

  const previous = exchange + EXCHANGE_PREVIOUS;
  if (layer && state.isMoving) {
    f64[(previous + PREVIOUS_X) >> 3] = numberOrNaN(body.prevX ?? body.x);
    f64[(previous + PREVIOUS_Y) >> 3] = numberOrNaN(body.prevY ?? body.y);
    f64[(previous + PREVIOUS_ROTATION) >> 3] = numberOrNaN(body.prevRotation ?? body.rotation ?? 0);
  }

  const status = api.gh_space_set(state.handle, row, shape, layer, mask, previous, exchange);
  if (status) throw queryError(status, state.resolution, 'body', body, 'body', body);
  if (row >= state.count) state.count = row + 1;
}
