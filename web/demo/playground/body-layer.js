// Draws the bodies as PixiJS particles: one batch for each kind of shape.
import { CanvasSource, Color, Container, Particle, ParticleContainer, Texture, autoDetectRenderer } from 'pixi.js';
import { GUTTER_PX } from './camera.js';
import { POLYGONS } from './scenes.js';

/** @import { Pane } from './camera.js' */
/** @import { Polygon, Scene } from './scenes.js' */
/** @import { Frame } from './simulation.js' */

const TEXTURE_PX = 256;
/** Every polygon lies within this distance of its `x` and `y`. */
const POLYGON_REACH = Math.max(...POLYGONS.flatMap(({ points }) => points.map(Math.abs))) * Math.SQRT2;
/** A smaller body would flicker as it crossed pixels. */
const LEAST_RADIUS_PX = 0.6;
/** A body this wide in the world is drawn fainter, so that what it covers stays visible. */
const LARGE_BODY_PX = 60;

/** @type {(color: string, alpha: number) => number} */
const packed = (color, alpha) => new Color(color).toBgrNumber() | ((alpha * 255) << 24);

/** Each is indexed by whether the body overlaps another. */
const COLORS = {
  body: [packed('#4a7fd6', 0.75), packed('#ffb347', 0.85)],
  box: [packed('#4a7fd6', 0.55), packed('#ffb347', 0.5)],
  large: [packed('#4a7fd6', 0.35), packed('#ffb347', 0.3)],
  enemy: [packed('#a879f5', 0.9), packed('#ff6672', 0.9)],
};
/** Until the method answers, a body is neither free nor overlapping. */
const UNKNOWN_COLOR = packed('#7c8494', 0.5);

/**
 * A white shape.
 * @param {number} reach how far the texture extends from the shape's origin
 * @param {(context: CanvasRenderingContext2D) => void} trace
 */
function textureOf(reach, trace) {
  const resource = Object.assign(document.createElement('canvas'), { width: TEXTURE_PX, height: TEXTURE_PX });
  const context = /** @type {CanvasRenderingContext2D} */ (resource.getContext('2d'));
  const half = TEXTURE_PX / 2;
  context.setTransform(half / reach, 0, 0, half / reach, half, half);
  context.fillStyle = '#fff';
  trace(context);
  context.fill();
  return new Texture({ source: new CanvasSource({ resource, autoGenerateMipmaps: true }) });
}

const discTexture = () => textureOf(1, (context) => context.arc(0, 0, 1, 0, 2 * Math.PI));

/** @param {Polygon} polygon */
const polygonTexture = ({ points }) =>
  textureOf(POLYGON_REACH, (context) => {
    for (let at = 0; at < points.length; at += 2) context.lineTo(points[at], points[at + 1]);
  });

/** Particles of one texture, listed afresh for each frame. */
class Batch {
  /** @type {Particle[]} */
  #pool = [];
  #used = 0;
  #texture;

  /** @param {Texture} texture */
  constructor(texture) {
    this.#texture = texture;
    this.container = new ParticleContainer({
      texture,
      dynamicProperties: { position: true, vertex: true, rotation: true, color: true },
    });
  }

  /** @type {(left: number, top: number, width: number, height: number, rotation: number, color: number) => void} */
  add(left, top, width, height, rotation, color) {
    const particle = (this.#pool[this.#used] ??= new Particle({ texture: this.#texture, anchorX: 0.5, anchorY: 0.5 }));
    particle.x = left + width / 2;
    particle.y = top + height / 2;
    particle.rotation = rotation;
    particle.scaleX = width / this.#texture.width;
    particle.scaleY = height / this.#texture.height;
    particle.color = color;
    this.container.particleChildren[this.#used++] = particle;
  }

  finish() {
    this.container.particleChildren.length = this.#used;
    // Without this, PixiJS never uploads the properties that are not dynamic.
    this.container.update();
    this.#used = 0;
  }
}

/** @param {HTMLCanvasElement} canvas */
export async function createBodyLayer(canvas) {
  const renderer = await autoDetectRenderer({ canvas, background: '#070b13', skipExtensionImports: true });
  const [boxes, circles] = [new Batch(Texture.WHITE), new Batch(discTexture())];
  /** @type {Map<unknown, Batch>} */
  const polygons = new Map(POLYGONS.map((polygon) => [polygon, new Batch(polygonTexture(polygon))]));
  const batches = [boxes, circles, ...polygons.values()];
  const root = new Container({ children: batches.map(({ container }) => container) });

  return {
    /** @type {(width: number, height: number, density: number) => void} */
    resize: (width, height, density) => renderer.resize(width, height, density),

    /** @type {(scene: Scene, frame: Frame, panes: Pane[]) => void} */
    draw({ count, enemyCount }, { bodies: { x, y, r, w, h, rotation, hitShape }, answer }, panes) {
      const overlaps = new Uint8Array(count);
      for (const row of answer?.pairs ?? []) overlaps[row] = 1;

      for (let row = 0; row < count; row++) {
        const pane = panes[row % panes.length];
        const radius = Math.max((rotation ? POLYGON_REACH : r[row]) * pane.scale, w[row] ? 0 : LEAST_RADIUS_PX);
        const left = x[row] * pane.scale + pane.shiftX - radius;
        const top = y[row] * pane.scale + pane.shiftY - radius;
        const width = w[row] * pane.scale + 2 * radius;
        const height = h[row] * pane.scale + 2 * radius;
        // Particles are not clipped, so beside another pane a circle goes once it would reach across the gutter.
        const margin = panes.length > 1 ? Math.max(0, width - GUTTER_PX) : 0;
        if (left + margin > pane.left + pane.width || left + width - margin < pane.left) continue;
        if (top + margin > pane.top + pane.height || top + height - margin < pane.top) continue;

        const isLarge = 2 * r[row] + Math.max(w[row], h[row]) > LARGE_BODY_PX;
        const colors = row < enemyCount ? COLORS.enemy : isLarge ? COLORS.large : w[row] ? COLORS.box : COLORS.body;
        const batch = polygons.get(hitShape[row]) ?? (w[row] ? boxes : circles);
        batch.add(left, top, width, height, rotation?.[row] ?? 0, answer ? colors[overlaps[row]] : UNKNOWN_COLOR);
      }
      for (const batch of batches) batch.finish();
      renderer.render(root);
    },
  };
}
