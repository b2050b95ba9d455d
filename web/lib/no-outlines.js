// Stands in for outlines.js in `gridhit/pairs`. Its loader refuses any shape but a circle or a box, unread.
import { EXCHANGE_BODIES } from './abi.js';
import { numberError } from './checks.js';
import { api, exchange } from './kernel.js';

/** @param {number} handle */
export const loadTable = (handle) => api.gh_load_plain(handle, exchange + EXCHANGE_BODIES, exchange);

export const writeOutlines = () => 0;

export const checkShapeColumn = () => {};

/**
 * @param {string} name
 * @param {unknown} hitShape
 */
export const shapeError = (name, hitShape) =>
  numberError(name, hitShape, "CIRCLE (0) or BOX (1) in 'gridhit/pairs'; import 'gridhit' for other shapes");
