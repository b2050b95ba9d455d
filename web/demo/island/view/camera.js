/** @import { Point } from '../rules/maths.js' */

/** World units across the screen's short side. Small screens give up sea to keep the pieces large enough to drag. */
const SPAN = { tight: 720, roomy: 940 };
const COMFORTABLE_SCALE = 0.62;

/** Centres the island on a board of this size in CSS pixels. */
export class Camera {
  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    const side = Math.max(1, Math.min(width, height));
    this.width = width;
    this.height = height;
    this.scale = Math.min(side / SPAN.tight, Math.max(COMFORTABLE_SCALE, side / SPAN.roomy));
  }

  /** @param {Point} point */
  toWorld({ x, y }) {
    return { x: (x - this.width / 2) / this.scale, y: (y - this.height / 2) / this.scale };
  }

  /** @param {Point} point */
  toScreen({ x, y }) {
    return { x: x * this.scale + this.width / 2, y: y * this.scale + this.height / 2 };
  }
}
