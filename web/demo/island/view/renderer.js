// Draws a frame. It reads the game and never changes it.
import { centreOf } from '../rules/pieces.js';
import { Brush, INK } from '../../site/brush.js';
import { Camera } from './camera.js';
import { CrabArt } from './crab-art.js';
import { Effects } from './effects.js';
import { paintLesson, paintMarks, paintRange, paintWarnings } from './guides.js';
import { TILE, paintParachute, paintPiece } from './piece-art.js';
import { paintLighthouse, paintScenery, paintSurf } from './scenery.js';

/** @import { Game } from '../rules/game.js' */
/** @import { Piece } from '../rules/pieces.js' */
/** @import { Tuning } from '../rules/tuning.js' */
/** @import { Session } from '../session.js' */

/** Keeps the crab sheets within the canvas size that phones allow. */
const SHARPEST_SHEET = 3;
const SHELL_HEIGHT = 70;
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export class Renderer {
  /** The sizes that the canvases were last fitted to. */
  #layout = '';
  /** @type {CrabArt | undefined} */
  #crabArt;
  #scenery;
  #brush;
  #field;
  #tuning;

  /**
   * The scenery has a canvas of its own, which is painted only when the size changes.
   * @param {HTMLCanvasElement} scenery
   * @param {HTMLCanvasElement} board
   * @param {HTMLElement} field Where the island goes.
   * @param {Tuning} tuning
   */
  constructor(scenery, board, field, tuning) {
    this.#scenery = new Brush(scenery);
    this.#brush = new Brush(board);
    this.#field = field;
    this.#tuning = tuning;
    this.camera = new Camera(board.getBoundingClientRect(), field.getBoundingClientRect(), tuning);
    this.effects = new Effects(tuning);
  }

  #fitScreen() {
    const board = this.#brush.context.canvas.getBoundingClientRect();
    const camera = new Camera(board, this.#field.getBoundingClientRect(), this.#tuning);
    const { width, height } = board;
    const layout = JSON.stringify([width, height, devicePixelRatio, camera]);
    if (layout === this.#layout) return;
    this.#layout = layout;
    this.camera = camera;

    const { x, y } = camera.origin;
    const pixelsPerUnit = camera.scale * devicePixelRatio;
    for (const { context } of [this.#scenery, this.#brush]) {
      const { canvas } = context;
      canvas.width = Math.round(width * devicePixelRatio);
      canvas.height = Math.round(height * devicePixelRatio);
      context.setTransform(pixelsPerUnit, 0, 0, pixelsPerUnit, x * devicePixelRatio, y * devicePixelRatio);
    }
    paintScenery(this.#scenery, this.#tuning, (width + height) / camera.scale);
    this.#crabArt = new CrabArt(this.#tuning, Math.min(pixelsPerUnit, SHARPEST_SHEET));
  }

  /**
   * @param {Session} session
   * @param {number} seconds Since the last frame.
   */
  draw({ game, hand, between }, seconds) {
    this.#fitScreen();
    const brush = this.#brush;
    const { effects, camera } = this;
    // Idle sway, surf and shaking all follow this clock.
    const time = reducedMotion.matches ? 1 : effects.time;
    // The picture runs up to a step behind the rules, which makes it smooth at any frame rate.
    const lag = game.over ? 0 : 1 - between;
    const hurt = effects.afterglow('damage', 0.4);
    brush.clear();

    paintSurf(brush, this.#tuning, time);
    paintRange(brush, hand);
    this.#crabArt?.paint(brush, game, lag);
    if (hurt > 0)
      brush.at({ alpha: hurt }, () => brush.disc(0, 0, 110).fill(brush.glow(30, 110, ['#ff2020c0', '#ff202000'])));
    paintLighthouse(brush, game, time, hurt);
    for (const piece of game.pieces) this.#paintStanding(piece, piece === game.held, time);
    this.#paintShots(game, lag);
    effects.paint(brush, seconds);
    paintWarnings(brush, game, camera, time);
    paintLesson(brush, game, time);
    paintMarks(brush, hand, time);

    const { held } = game;
    if (held)
      brush.at({ ...hand.at, scale: (1.06 * held.w) / TILE, angle: -0.06 }, () => paintPiece(brush, held, time, {}));
  }

  /**
   * @param {Piece} piece
   * @param {boolean} isLifted
   * @param {number} time
   */
  #paintStanding(piece, isLifted, time) {
    const brush = this.#brush;
    const { effects } = this;
    const falling = effects.afterglow('supply', 0.7, piece);
    const pop = effects.afterglow('merge', 0.45, piece);
    const shake = effects.afterglow('refuse', 0.4, piece);
    const feelings = { kick: effects.afterglow('fire', 0.2, piece), hurt: effects.afterglow('pinch', 0.25, piece) };
    const { x, y } = centreOf(piece);
    const place = {
      x: x + Math.sin(time * 50) * 6 * shake,
      y: y - 80 * falling ** 2,
      scale: (piece.w / TILE) * (1 + 0.5 * pop * Math.cos((1 - pop) * 9)),
      alpha: isLifted ? 0.3 : 4 * (1 - falling),
    };
    brush.at(place, () => {
      if (falling > 0) brush.at({ alpha: 4 * falling }, () => paintParachute(brush));
      paintPiece(brush, piece, time, feelings);
    });
  }

  /**
   * @param {Game} game
   * @param {number} lag
   */
  #paintShots({ coconuts, shells }, lag) {
    const brush = this.#brush;
    for (const { x, y, dx, dy, r } of coconuts) {
      const [nowX, nowY] = [x - dx * lag, y - dy * lag];
      brush.line([nowX - dx, nowY - dy, nowX, nowY]).stroke('#ffffff70', r * 1.2);
      brush.disc(nowX, nowY, r).fill('#7a4a25');
    }
    for (const { from, blast, age, steps } of shells) {
      const share = (age - lag) / steps;
      const [x, y] = [from.x + (blast.x - from.x) * share, from.y + (blast.y - from.y) * share];
      const r = 4 + blast.r / 14;
      const height = 4 * SHELL_HEIGHT * share * (1 - share);
      brush.oval(x, y, r, r / 2).fill('rgb(30 40 50 / 25%)');
      brush.disc(x, y - height, r).fill(INK);
      brush.disc(x - r / 3, y - height - r / 3, r / 3).fill('#8d96b8');
    }
  }
}
