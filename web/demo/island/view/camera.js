/** @import { Point } from '../rules/maths.js' */
/** @import { Tuning } from '../rules/tuning.js' */

/** @typedef {{ x: number, y: number, width: number, height: number }} Rectangle In CSS pixels. */

/** A large board shows this much more than the island. A small one gives up sea to keep pieces large enough to drag. */
const ROOMY = 1.3;
const COMFORTABLE_SCALE = 0.62;

/** Centres the island in the field, which is the part of the board that no card or button covers. */
export class Camera {
  /**
   * @param {Rectangle} board
   * @param {Rectangle} field
   * @param {Tuning} tuning
   */
  constructor(board, field, { island, pieces }) {
    const span = 2 * (island.buildRadius + pieces.size);
    const scaleToFit = (/** @type {Rectangle} */ { width, height }) => Math.max(1, Math.min(width, height)) / span;
    this.scale = Math.min(scaleToFit(field), Math.max(COMFORTABLE_SCALE, scaleToFit(board) / ROOMY));
    /** Where the lighthouse is on the board. */
    this.origin = { x: field.x - board.x + field.width / 2, y: field.y - board.y + field.height / 2 };
    /** How far the field extends from the lighthouse, in world units. */
    this.reach = { x: field.width / 2 / this.scale, y: field.height / 2 / this.scale };
  }

  /** @param {Point} point */
  toWorld({ x, y }) {
    return { x: (x - this.origin.x) / this.scale, y: (y - this.origin.y) / this.scale };
  }

  /** @param {Point} point */
  toScreen({ x, y }) {
    return { x: x * this.scale + this.origin.x, y: y * this.scale + this.origin.y };
  }
}
