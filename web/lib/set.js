// Hands one body to the kernel, to replace that of one row.
import { EXCHANGE_TABLE, GH_MAX_ROWS, GH_PREV_X, GH_PREV_Y } from './abi.js';
import { checkObject, wholeNumber } from './checks.js';
import { api, exchange } from './kernel.js';
import { copyObjects } from './objects.js';
import { queryError } from './queries.js';

/** @import { State } from './space-state.js' */
/** @import { Body } from './types.js' */

const ONE_AT_REST = { extras: [], name: 'body' };
const ONE_MOVING = { extras: [GH_PREV_X, GH_PREV_Y], name: 'body' };

/**
 * @param {State} state
 * @param {number} row
 * @param {Body | null} body
 */
export function setBody(state, row, body) {
  wholeNumber('row', row, 0, GH_MAX_ROWS - 1);
  if (body !== null) {
    checkObject('body', body, 'an object with x and y, or null to switch the row off');
    copyObjects([body], state.isMoving ? ONE_MOVING : ONE_AT_REST);
  }

  const status = api.gh_space_set(state.handle, row, body ? exchange + EXCHANGE_TABLE : 0, exchange);
  if (status) throw queryError(status, state.resolution, 'body', /** @type {Body} */ (body), 'body', body ?? {});
  state.count = Math.max(state.count, row + 1);
}
