// Traces an outline's edge with the four path calls that a canvas, PixiJS and Phaser share.

/** @import { HeldOutline, PathContext } from './types.js' */

const TURN = 2 * Math.PI;

/**
 * The angle of the outward normal of the edge that starts at this place in the list.
 * @param {number[]} points
 * @param {number} at
 */
function normalAngle(points, at) {
  const next = (at + 2) % points.length;
  return Math.atan2(points[at] - points[next], points[next + 1] - points[at + 1]);
}

/**
 * @param {PathContext} context
 * @param {HeldOutline} shape
 */
export function trace(context, { points, r }) {
  const isPoint = points.length === 2;
  let from = isPoint ? 0 : normalAngle(points, points.length - 2);

  for (let at = 0; at < points.length; at += 2) {
    const [x, y] = [points[at], points[at + 1]];
    const [startX, startY] = [x + r * Math.cos(from), y + r * Math.sin(from)];
    if (at) context.lineTo(startX, startY);
    else context.moveTo(startX, startY);

    const to = isPoint ? TURN : normalAngle(points, at);
    if (r) context.arc(x, y, r, from, to < from ? to + TURN : to);
    else if (isPoint) context.lineTo(x, y);
    from = to;
  }
  context.closePath();
}
