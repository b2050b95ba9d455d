// The picture: bodies on one canvas, and the grid and the pointer tool on a second above it.
import { Space } from 'gridhit';
import { element, setText } from '../site/elements.js';
import { Average } from './average.js';
import { createBodyLayer } from './body-layer.js';
import { fitView, keepInPane, layOutPanes, MAX_ZOOM, moveView, paneAt, toWorld } from './camera.js';
import { showView } from './controls.js';
import { CROWD_CODE } from './crowd.js';
import { cellsAreVisible, drawGridBlock, drawGridLines } from './grid-overlay.js';
import { Pen } from './pen.js';
import { trackPointer } from './pointer.js';
import { DEFAULTS } from './settings.js';
import { grouped } from './text.js';
import { TOOLS } from './tools.js';

/** @import { Gesture, Pane } from './camera.js' */
/** @import { Grid } from './scene-grid.js' */
/** @import { Point, Scene } from './scenes.js' */
/** @import { Settings } from './settings.js' */
/** @import { Frame, Simulation } from './simulation.js' */

/** Stage pixels for each world pixel at which bodies can be told apart, and at which a tool's result is clear. */
const SCALE = { visible: 0.8, closeUp: 1.4 };
const READABLE_CELL_PX = 24;
/** A ray or sweep stays this far inside its pane, so that some of every body that it hits is in view. */
const PANE_MARGIN_PX = 4;

export class Stage {
  /** Milliseconds that the page spends on drawing a frame. */
  drawTime = new Average();
  #root = element('stage');
  #overlay = /** @type {HTMLCanvasElement} */ (element('overlay'));
  #context = /** @type {CanvasRenderingContext2D} */ (this.#overlay.getContext('2d'));
  /** @type {(gesture: Gesture) => void} */
  onGesture = () => {};
  #settings = DEFAULTS;
  #pointer = trackPointer(this.#root, {
    toolTakesDrags: (canHover) => {
      const tool = TOOLS[this.#settings.tool];
      return canHover ? Boolean(tool?.hasStart) : Boolean(tool);
    },
    onMove: () => (this.#overlayIsStale = true),
    onGesture: (gesture) => this.onGesture(gesture),
  });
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
    element('bodies').addEventListener('webglcontextrestored', () => this.#invalidate());
  }

  /**
   * Takes effect at once, since the visitor may press before the next frame is drawn.
   * @param {Settings} settings
   */
  configure(settings) {
    this.#settings = settings;
    this.#invalidate();
  }

  #invalidate() {
    this.#drawn = undefined;
    this.drawTime = new Average();
  }

  /**
   * The visitor's zoom, or else the least at which the bodies, the tool and the grid's cells are easy to see.
   * @param {Simulation} simulation
   */
  #zoom({ scene, fixedGrid: { grid } }) {
    const settings = this.#settings;
    if (settings.zoom) return settings.zoom;
    const toolScale = TOOLS[settings.tool]?.needsCloseUp ? SCALE.closeUp : SCALE.visible;
    const gridScale = settings.grid && grid ? READABLE_CELL_PX / grid.cellPx : 0;
    const { scale } = fitView(scene, this.#size, { ...settings, zoom: 1 });
    return Math.min(MAX_ZOOM, Math.ceil(Math.max(toolScale, gridScale) / scale));
  }

  /**
   * The settings after a gesture. One that only pans leaves the zoom to follow the scene, if it did.
   * @type {(simulation: Simulation, gesture: Gesture) => Settings}
   */
  moved(simulation, gesture) {
    const settings = this.#settings;
    const view = moveView(simulation.scene, this.#size, { ...settings, zoom: this.#zoom(simulation) }, gesture);
    return { ...settings, ...view, zoom: gesture.factor === 1 ? settings.zoom : view.zoom };
  }

  /**
   * Draws whatever has changed since the last call.
   * @param {Simulation} simulation
   */
  draw(simulation) {
    const { scene, frame, fixedGrid } = simulation;
    const settings = this.#settings;
    this.#fit();
    const isNewFrame = frame !== this.#drawn;
    if (!this.#size.width || !(isNewFrame || this.#overlayIsStale)) return;

    const zoom = this.#zoom(simulation);
    const panes = layOutPanes(scene, this.#size, { ...settings, zoom });
    if (isNewFrame) {
      const start = performance.now();
      this.#bodyLayer.draw(scene, frame, panes);
      this.drawTime.add(performance.now() - start);
      showView(zoom, scene, frame);
    }

    this.#context.clearRect(0, 0, this.#size.width, this.#size.height);
    if (panes.length > 1) this.#drawPaneFrames(scene, panes);
    this.#drawGrid(settings.grid ? fixedGrid.grid : undefined, panes);
    this.#useTool(settings.tool, scene, frame, panes);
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
    this.#invalidate();
  }

  /** @param {Point} share */
  #toPixels({ x, y }) {
    return { x: x * this.#size.width, y: y * this.#size.height };
  }

  /**
   * Whole pixels, so that the line of code on show is exactly the call that was made.
   * @type {(pane: Pane, point: Point) => Point}
   */
  #toWorld(pane, point) {
    const { x, y } = toWorld(pane, point);
    return { x: Math.round(x), y: Math.round(y) };
  }

  /** @type {(scene: Scene, panes: Pane[]) => void} */
  #drawPaneFrames({ regions }, panes) {
    const context = this.#context;
    Object.assign(context, { fillStyle: '#121a29', font: '11px system-ui, sans-serif' });
    context.fillRect(0, 0, this.#size.width, this.#size.height);
    panes.forEach(({ left, top, width, height }, k) => {
      const label = `x ${grouped(regions[k].x)} · y ${grouped(regions[k].y)}`;
      context.clearRect(left, top, width, height);
      context.fillStyle = '#121a29';
      context.fillRect(left, top, context.measureText(label).width + 12, 20);
      context.fillStyle = '#e9eff9';
      context.fillText(label, left + 6, top + 14);
    });
  }

  /** @type {(name: string, scene: Scene, frame: Frame, panes: Pane[]) => void} */
  #useTool(name, scene, frame, panes) {
    const tool = TOOLS[name];
    if (!tool) {
      setText('tool-code', scene.keepsApart ? CROWD_CODE : 'const pairs = space.load(bodies).pairs()');
      setText('tool-result', scene.keepsApart ? 'where each body ends this frame' : 'row numbers: i0, j0, i1, j1, …');
      return;
    }
    if (this.#loaded !== frame) this.#space.load(frame.bodies);
    this.#loaded = frame;

    const line = { from: this.#toPixels(this.#pointer.from), to: this.#toPixels(this.#pointer.to) };
    const pane = paneAt(panes, tool.hasStart ? line.from : line.to);
    const reach = Math.ceil((Math.max(this.#size.width, 600) * (tool.reach ?? 0)) / pane.scale);
    const { from, to } = tool.hasStart ? keepInPane(pane, line, reach * pane.scale + PANE_MARGIN_PX) : line;
    const { code, result } = tool.use({
      space: this.#space,
      pairs: frame.answer?.pairs,
      from: this.#toWorld(pane, from),
      to: this.#toWorld(pane, to),
      reach,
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
    const pointer = this.#toPixels(this.#pointer.to);
    const pane = paneAt(panes, pointer);
    const caption = drawGridBlock(new Pen(this.#context, pane), grid, this.#toWorld(pane, pointer));
    setText('grid-caption', cellsAreVisible(pane, grid) ? caption : 'Zoom in to see the cells');
  }
}
