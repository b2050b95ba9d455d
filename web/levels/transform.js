// Affine transforms, which are the same to the bit on every engine.

/**
 * As a canvas has it: x, y goes to `a x + c y + e, b x + d y + f`.
 * @typedef {[a: number, b: number, c: number, d: number, e: number, f: number]} Transform
 */

/** @type {Transform} */
export const IDENTITY = [1, 0, 0, 1, 0, 0];

/**
 * Exact at right angles. `Math.cos` and `Math.sin` are not, and differ between engines.
 * @param {number} degrees
 * @returns {[cos: number, sin: number]}
 */
export function cosSin(degrees) {
  const quarters = Math.round((degrees % 360) / 90);
  const angle = ((degrees % 360) - 90 * quarters) * (Math.PI / 180);

  // Taylor's series, from the last term that matters within 45°.
  let [cos, sin] = [1, 1];
  for (let power = 18; power > 0; power -= 2) {
    cos = 1 - (cos * angle * angle) / (power * (power - 1));
    sin = 1 - (sin * angle * angle) / (power * (power + 1));
  }
  sin *= angle;

  for (let turns = quarters & 3; turns > 0; turns--) [cos, sin] = [-sin, cos];
  return [cos, sin];
}

/**
 * Turns clockwise on the screen about the origin, and then moves that to x, y.
 * @param {number} x
 * @param {number} y
 * @param {number} [degrees]
 * @returns {Transform}
 */
export function placement(x, y, degrees = 0) {
  const [cos, sin] = cosSin(degrees);
  return [cos, sin, -sin, cos, x, y];
}

/**
 * Applies `inner` first.
 * @param {Transform} outer
 * @param {Transform} inner
 * @returns {Transform}
 */
export function compose(outer, inner) {
  const [a, b, c, d, e, f] = turnPoints(outer, inner);
  return [a, b, c, d, e + outer[4], f + outer[5]];
}

/**
 * Transforms flat points without moving the origin. None comes out as -0.
 * @param {Transform} transform
 * @param {number[]} points
 */
export function turnPoints([a, b, c, d], points) {
  return points.map((value, at) => (at % 2 ? b * points[at - 1] + d * value : a * value + c * points[at + 1]) + 0);
}
