// Draws world shapes on the overlay canvas, with lines that stay thin at any zoom.
import { toStage } from './camera.js';

/** @import { Pane } from './camera.js' */
/** @import { Point } from './scenes.js' */
/** @typedef {{ points: number[], r: number }} Shape */
/** @typedef {{ stroke?: string, fill?: string, width?: number, dash?: number[] }} Ink */

const ARROW_HEAD_PX = 6;

export class Pen {
  #context;
  #pane;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Pane} pane
   */
  constructor(context, pane) {
    this.#context = context;
    this.#pane = pane;
  }

  /**
   * Paints, inside the pane, the shapes that `trace` adds.
   * @param {Ink} ink
   * @param {() => void} trace
   */
  paint({ stroke, fill, width = 1.5, dash = [] }, trace) {
    const context = this.#context;
    context.save();
    context.beginPath();
    context.rect(this.#pane.left, this.#pane.top, this.#pane.width, this.#pane.height);
    context.clip();
    context.beginPath();
    trace();
    Object.assign(context, { fillStyle: fill, strokeStyle: stroke, lineWidth: width, lineCap: 'round' });
    context.setLineDash(dash);
    if (fill) context.fill();
    if (stroke) context.stroke();
    context.restore();
  }

  /** @type {(centre: Point, r: number) => void} */
  circle(centre, r) {
    const { x, y } = toStage(this.#pane, centre);
    const radius = r * this.#pane.scale;
    this.#context.moveTo(x + radius, y);
    this.#context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  /** @type {(corner: Point, w: number, h: number) => void} */
  box(corner, w, h) {
    const { x, y } = toStage(this.#pane, corner);
    this.#context.rect(x, y, w * this.#pane.scale, h * this.#pane.scale);
  }

  /** @param {Shape} shape a circle or a polygon, as `space.shapeOf` gives it */
  shape({ points, r }) {
    if (r > 0) return this.circle({ x: points[0], y: points[1] }, r);
    for (let at = 0; at < points.length; at += 2) {
      const { x, y } = toStage(this.#pane, { x: points[at], y: points[at + 1] });
      this.#context[at ? 'lineTo' : 'moveTo'](x, y);
    }
    this.#context.closePath();
  }

  /** @type {(from: Point, to: Point) => void} */
  line(from, to) {
    const [start, end] = [toStage(this.#pane, from), toStage(this.#pane, to)];
    this.#context.moveTo(start.x, start.y);
    this.#context.lineTo(end.x, end.y);
  }

  /**
   * @param {Point} from
   * @param {{ nx: number, ny: number }} direction
   * @param {number} length in stage pixels
   */
  arrow(from, { nx, ny }, length) {
    const { x, y } = toStage(this.#pane, from);
    const tip = { x: x + nx * length, y: y + ny * length };
    this.#context.moveTo(x, y);
    this.#context.lineTo(tip.x, tip.y);
    for (const side of [-0.6, 0.6]) {
      this.#context.moveTo(tip.x, tip.y);
      this.#context.lineTo(tip.x - (nx + side * ny) * ARROW_HEAD_PX, tip.y - (ny - side * nx) * ARROW_HEAD_PX);
    }
  }
}
