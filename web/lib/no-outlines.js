// Stands in for outlines.js in `gridhit/pairs`. Its loader refuses any shape but a circle or a box, unread.
import { EXCHANGE_TABLE } from './abi.js';
import { api, exchange } from './kernel.js';

/** @param {number} handle */
export const loadTable = (handle) => api.gh_load_plain_table(handle, exchange + EXCHANGE_TABLE, exchange);

export const writeOutlines = () => 0;

export const outlineError = () => new Error();
