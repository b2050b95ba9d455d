/*! gridhit, MIT licence. Generated from src/ and web/lib/ by `npm run build:wasm`. */
import type { Bodies, PairOptions, SpaceOptions } from './api.cjs';
export { init, Touches, Bodies, Body, Column, Numbers, PairOptions, SpaceOptions, Table, TouchOptions, TouchEvents, BOX, CIRCLE } from './api.cjs';
/** @import { Bodies, PairOptions, SpaceOptions } from './types.js' */
/**
 * The overlapping rows as `i0, j0, i1, j1, …`, sorted. With `against`, each `j` is a row of that set.
 * @param {Bodies} bodies Circles and boxes.
 * @param {SpaceOptions & PairOptions & { against?: Bodies | null } | null} [options]
 * @returns {Uint32Array}
 */
export function findPairs(bodies: Bodies, options?: (SpaceOptions & PairOptions & {
    against?: Bodies | null;
}) | null): Uint32Array;
