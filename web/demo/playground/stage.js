// The picture: bodies on one canvas, and the grid and the pointer tool on a second above it.
import { Space } from 'gridhit';
import { element, setText } from '../site/elements.js';
import { Average } from './average.js';
import { createBodyLayer } from './body-layer.js';
import { layOutPanes, paneAt, toWorld } from './camera.js';
import { cellsAreVisible, drawGridBlock, drawGridLines } from './grid-overlay.js';
import { Pen } from './pen.js';
import { trackPointer } from './pointer.js';
import { MAX_ZOOM } from './settings.js';
import { grouped } from './text.js';
import { TOOLS } from './tools.js';

/** @import { Pane } from './camera.js' */
/** @import { Grid } from './scene-grid.js' */
/** @import { Point, Scene } from './scenes.js' */
/** @import { Settings } from './settings.js' */
/** @import { Frame, Simulation } from './simulation.js' */

/** A tool's radius, as a share of the stage's width. */
const TOOL_REACH = 0.07;
/** Stage pixels for each world pixel at which single bodies are easy to see. */
const CLOSE_UP_SCALE = 1.4;
const READABLE_CELL_PX = 24;

export class Stage {
  /** Milliseconds that the page spends on drawing a frame. */
  drawTime = new Average();
  #root = element('stage');
  #overlay = /** @type {HTMLCanvasElement} */ (element('overlay'));
  #context = /** @type {CanvasRenderingContext2D} */ (this.#overlay.getContext('2d'));
  #pointer = trackPointer(this.#root, () => (this.#overlayIsStale = true));
  #size = { width: 0, height: 0, density: 0 };
  #space = new Space();
  #overlayIsStale = true;
  #bodyLayer;
  /** @type {Frame | undefined} */
  #drawn;
  /** @type {Frame | undefined} */
  #loaded;

  static async create() {
    return new Stage(await createBodyLayer(/** @type {HTMLCanvasElement} */ (element('bodies'))));
  }

  /** @param {Awaited<ReturnType<typeof createBodyLayer>>} bodyLayer */
  constructor(bodyLayer) {
    this.#bodyLayer = bodyLayer;
    this.#fit();
    element('bodies').addEventListener('webglcontextrestored', () => this.invalidate());
  }

  invalidate() {
    this.#drawn = undefined;
    this.drawTime = new Average();
  }

  /**
   * The least zoom at which the chosen tool and the grid's cells are easy to see.
   * @param {Simulation} simulation
   * @param {Settings} settings
   */
  readableZoom({ scene, fixedGrid: { grid } }, settings) {
    const toolScale = TOOLS[settings.tool]?.needsCloseUp ? CLOSE_UP_SCALE : 0;
    const gridScale = settings.grid && grid ? READABLE_CELL_PX / grid.cellPx : 0;
    const zoom = Math.round(Math.max(toolScale, gridScale) / layOutPanes(scene, this.#size, 1)[0].scale);
    return Math.min(MAX_ZOOM, Math.max(1, zoom));
  }

  /**
   * Draws whatever has changed since the last call.
   * @param {Simulation} simulation
   * @param {Settings} settings
   */
  draw({ scene, frame, fixedGrid }, settings) {
    this.#fit();
    const isNewFrame = frame !== this.#drawn;
    if (!this.#size.width || !(isNewFrame || this.#overlayIsStale)) return;
    const panes = layOutPanes(scene, this.#size, settings.zoom);
    if (isNewFrame) {
      const start = performance.now();
      this.#bodyLayer.draw(scene, frame, panes);
      this.drawTime.add(performance.now() - start);
    }
    this.#context.clearRect(0, 0, this.#size.width, this.#size.height);
    this.#drawGrid(settings.grid ? fixedGrid.grid : undefined, panes);
    this.#useTool(settings.tool, frame, panes);
    if (panes.length > 1) this.#drawPaneFrames(scene, panes);
    this.#drawn = frame;
    this.#overlayIsStale = false;
  }

  /** Follows the stage's size and the screen's density, which changes when a window moves between screens. */
  #fit() {
    const [width, height, density] = [this.#root.clientWidth, this.#root.clientHeight, devicePixelRatio];
    if (width === this.#size.width && height === this.#size.height && density === this.#size.density) return;
    this.#size = { width, height, density };
    this.#bodyLayer.resize(width, height, density);
    Object.assign(this.#overlay, { width: Math.round(width * density), height: Math.round(height * density) });
    this.#context.scale(density, density);
    this.invalidate();
  }

  /** @param {Point} share */
  #toPixels({ x, y }) {
    return { x: x * this.#size.width, y: y * this.#size.height };
  }

  /**
   * Whole pixels, so that the line of code on show is exactly the call that was made.
   * @type {(pane: Pane, share: Point) => Point}
   */
  #toWorld(pane, share) {
    const { x, y } = toWorld(pane, this.#toPixels(share));
    return { x: Math.round(x), y: Math.round(y) };
  }

  /** @type {(scene: Scene, panes: Pane[]) => void} */
  #drawPaneFrames({ regions }, panes) {
    const context = this.#context;
    Object.assign(context, { strokeStyle: '#121a29', lineWidth: 10, font: '12px system-ui, sans-serif' });
    panes.forEach(({ left, top, width, height }, k) => {
      const label = `x ${grouped(regions[k].x)} · y ${grouped(regions[k].y)}`;
      context.strokeRect(left, top, width, height);
      context.fillStyle = '#121a29';
      context.fillRect(left, top, context.measureText(label).width + 20, 24);
      context.fillStyle = '#e9eff9';
      context.fillText(label, left + 10, top + 17);
    });
  }

  /** @type {(name: string, frame: Frame, panes: Pane[]) => void} */
  #useTool(name, frame, panes) {
    const tool = TOOLS[name];
    if (!tool) {
      setText('tool-code', 'const pairs = space.load(bodies).pairs()');
      setText('tool-result', 'row numbers: i0, j0, i1, j1, …');
      return;
    }
    if (this.#loaded !== frame) this.#space.load(frame.bodies);
    this.#loaded = frame;
    const { from, to } = this.#pointer;
    const pane = paneAt(panes, this.#toPixels(tool.hasStart ? from : to));
    const { code, result } = tool.use({
      space: this.#space,
      bodies: frame.bodies,
      pairs: frame.answer?.pairs ?? new Uint32Array(),
      from: this.#toWorld(pane, from),
      to: this.#toWorld(pane, to),
      reach: Math.ceil((Math.max(this.#size.width, 600) * TOOL_REACH) / pane.scale),
      scale: pane.scale,
      pen: new Pen(this.#context, pane),
    });
    setText('tool-code', code);
    setText('tool-result', result);
  }

  /** @type {(grid: Grid | undefined, panes: Pane[]) => void} */
  #drawGrid(grid, panes) {
    element('grid-caption').hidden = !grid;
    if (!grid) return;
    for (const pane of panes) drawGridLines(new Pen(this.#context, pane), pane, grid);
    const pane = paneAt(panes, this.#toPixels(this.#pointer.to));
    const caption = drawGridBlock(new Pen(this.#context, pane), grid, this.#toWorld(pane, this.#pointer.to));
    setText('grid-caption', cellsAreVisible(pane, grid) ? caption : 'Zoom in to see the cells');
  }
}
