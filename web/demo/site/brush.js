// Drawing on a 2D canvas, for the art of both games.

export const TURN = 2 * Math.PI;
export const INK = '#2b2135';

/** Chains shapes and paints on a canvas: `brush.disc(0, 0, 5).fill('red').stroke(INK, 2)`. */
export class Brush {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  }

  clear() {
    const { context } = this;
    context.save();
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.restore();
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} rx
   * @param {number} ry
   */
  oval(x, y, rx, ry, angle = 0) {
    this.context.beginPath();
    this.context.ellipse(x, y, rx, ry, angle, 0, TURN);
    return this;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} r
   */
  disc(x, y, r) {
    return this.oval(x, y, r, r);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} w
   * @param {number} h
   * @param {number | number[]} corner one radius, or four from the top left
   */
  box(x, y, w, h, corner) {
    this.context.beginPath();
    this.context.roundRect(x, y, w, h, corner);
    return this;
  }

  /** @param {number[]} points x, y, x, y, … */
  line(points) {
    this.context.beginPath();
    for (let at = 0; at < points.length; at += 2) this.context.lineTo(points[at], points[at + 1]);
    return this;
  }

  /** @param {number[]} points */
  polygon(points) {
    this.line(points).context.closePath();
    return this;
  }

  /**
   * A closed outline whose radius depends on the angle.
   * @param {number} corners
   * @param {(angle: number) => number} radiusAt
   */
  blob(corners, radiusAt) {
    const angles = Array.from({ length: corners }, (_, corner) => (corner / corners) * TURN);
    return this.polygon(angles.flatMap((a) => [Math.cos(a) * radiusAt(a), Math.sin(a) * radiusAt(a)]));
  }

  /** @param {string | CanvasGradient} style */
  fill(style) {
    this.context.fillStyle = style;
    this.context.fill();
    return this;
  }

  /**
   * @param {string} colour
   * @param {number} lineWidth
   */
  stroke(colour, lineWidth) {
    Object.assign(this.context, { strokeStyle: colour, lineWidth, lineCap: 'round', lineJoin: 'round' }).stroke();
    return this;
  }

  /**
   * A gradient around the origin, with its colours evenly spaced.
   * @param {number} from
   * @param {number} to
   * @param {string[]} colours
   */
  glow(from, to, colours) {
    const gradient = this.context.createRadialGradient(0, 0, from, 0, 0, to);
    colours.forEach((colour, at) => gradient.addColorStop(at / (colours.length - 1), colour));
    return gradient;
  }

  /**
   * Centred, outlined text.
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {number} size
   * @param {string} colour
   */
  label(text, x, y, size, colour) {
    const font = `800 ${size}px system-ui, sans-serif`;
    Object.assign(this.context, { font, textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
    Object.assign(this.context, { strokeStyle: INK, lineWidth: size / 5 }).strokeText(text, x, y);
    Object.assign(this.context, { fillStyle: colour }).fillText(text, x, y);
  }

  /**
   * Paints around a new origin.
   * @param {{ x?: number, y?: number, angle?: number, scale?: number, alpha?: number }} place
   * @param {() => void} paint
   */
  at({ x = 0, y = 0, angle = 0, scale = 1, alpha = 1 }, paint) {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.scale(scale, scale);
    context.globalAlpha *= Math.max(0, Math.min(1, alpha));
    paint();
    context.restore();
  }

  /**
   * A health bar, centred on x.
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} share
   */
  bar(x, y, width, share) {
    this.box(x - width / 2 - 1.5, y - 1.5, width + 3, 8, 4).fill(INK);
    this.box(x - width / 2, y, width * share, 5, 2.5).fill(share > 0.34 ? '#6dea8f' : '#ff6b6b');
  }
}
