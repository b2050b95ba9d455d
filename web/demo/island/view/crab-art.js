// Thousands of crabs a frame. Each is one unrotated copy from a sheet that holds every heading and pose.
import { SWIMMING } from '../rules/crabs.js';
import { Brush, INK, TURN } from '../../site/brush.js';

/** @import { Game } from '../rules/game.js' */
/** @import { Tuning } from '../rules/tuning.js' */

/** @typedef {{ shell: string, dark: string }} Colours */

export const CRAB_COLOURS = {
  red: { shell: '#ff5c45', dark: '#9c2320' },
  runner: { shell: '#ffc531', dark: '#9a5a0c' },
  brute: { shell: '#a868f0', dark: '#4d2585' },
  king: { shell: '#e22d6d', dark: '#681039' },
};
const SWIM_COLOURS = { shell: '#2a6cb0', dark: '#123f7c' };
const HURT_COLOURS = { shell: '#ffffff', dark: '#ff9d8a' };

const HEADINGS = 24;
const COLUMNS = 12;
/** Where each pose starts on a sheet. Walking and swimming have two frames. */
const POSE = { walk: 0, swim: 2, hurt: 4, count: 5 };
/** A sprite's side, in radii. */
const SPRITE_SIDE = 3.7;
const HURT_STEPS = 3;
const SMALLEST_WITH_BAR = 20;

/**
 * A crab of radius 10 that faces up.
 * @param {Brush} brush
 * @param {Colours} colours
 * @param {number} stride -1 or 1.
 * @param {boolean} crowned
 */
function paintCrab(brush, { shell, dark }, stride, crowned) {
  for (const side of [-1, 1]) {
    for (const leg of [0, 1, 2]) {
      const swing = stride * side * (leg === 1 ? -1.5 : 1.5);
      const y = leg * 3.4;
      brush.line([side * 6, y * 0.6, side * (12 - leg), y - 1 + swing, side * (14.5 - leg * 1.6), y + 3 + swing]);
      brush.stroke(dark, 1.9);
    }
    brush.line([side * 6, -2, side * 10, -7]).stroke(dark, 2.6);
    brush.at({ x: side * 9.6, y: -9.5 + stride * side, angle: side * -0.35 }, () => {
      brush.polygon([0, -0.5, -1.8, -5, -4, -2, -3.6, 2, 0, 3.8, 3.6, 2, 4, -2, 1.8, -5]).fill(shell).stroke(dark, 1.1);
    });
  }
  brush.oval(0, 1, 9.6, 7.6).fill(shell).stroke(dark, 1.3);
  brush.oval(0, 0, 6, 3.4).fill('#ffffff40');
  for (const side of [-1, 1]) {
    brush
      .disc(side * 3.2, -6, 2.5)
      .fill('#fff')
      .stroke(dark, 0.7);
    brush.disc(side * 3.1, -6.6, 1.25).fill(INK);
  }
  if (crowned) brush.polygon([-4, 0, 4, 0, 5, 6, 2, 3.6, 0, 7, -2, 3.6, -5, 6]).fill('#ffd84a').stroke('#8a5a00', 0.6);
}

/**
 * @param {Tuning['crabs']['kinds'][number]} kind
 * @param {number} pixelsPerUnit
 */
function paintSheet({ name, r }, pixelsPerUnit) {
  const side = Math.ceil(r * SPRITE_SIDE * pixelsPerUnit);
  const rowsPerPose = HEADINGS / COLUMNS;
  const sheet = document.createElement('canvas');
  Object.assign(sheet, { width: side * COLUMNS, height: side * rowsPerPose * POSE.count });
  const brush = new Brush(sheet);
  for (let cell = 0; cell < HEADINGS * POSE.count; cell++) {
    const pose = Math.floor(cell / HEADINGS);
    const colours = pose === POSE.hurt ? HURT_COLOURS : pose >= POSE.swim ? SWIM_COLOURS : CRAB_COLOURS[name];
    const place = {
      x: ((cell % COLUMNS) + 0.5) * side,
      y: (Math.floor(cell / COLUMNS) + 0.5) * side,
      angle: (cell / HEADINGS - 0.25) * TURN,
      scale: (r / 10) * pixelsPerUnit,
    };
    brush.at(place, () => paintCrab(brush, colours, pose % 2 ? 1 : -1, name === 'king'));
  }
  // The swimmers are tinted as if under water.
  brush.context.globalCompositeOperation = 'source-atop';
  brush.box(0, POSE.swim * rowsPerPose * side, sheet.width, 2 * rowsPerPose * side, 0).fill('rgb(24 135 185 / 40%)');
  return { sheet, side };
}

export class CrabArt {
  #sheets;
  #pixelsPerUnit;

  /**
   * @param {Tuning} tuning
   * @param {number} pixelsPerUnit
   */
  constructor(tuning, pixelsPerUnit) {
    this.#pixelsPerUnit = pixelsPerUnit;
    this.#sheets = tuning.crabs.kinds.map((kind) => paintSheet(kind, pixelsPerUnit));
  }

  /**
   * @param {Brush} brush
   * @param {Game} game
   * @param {number} lag The share of its last move that each crab is drawn short by.
   */
  paint(brush, { crabs, steps }, lag) {
    const { context } = brush;
    const { a: scale, e: originX, f: originY } = context.getTransform();
    const stretch = scale / this.#pixelsPerUnit;
    context.save();
    context.resetTransform();
    // A sheet at a time, which lets the browser batch the copies.
    this.#sheets.forEach(({ sheet, side }, kind) => {
      const size = Math.round(side * stretch);
      for (let row = 0; row < crabs.count; row++) {
        if (crabs.kind[row] !== kind) continue;
        const x = crabs.x[row] - crabs.dx[row] * lag;
        const y = crabs.y[row] - crabs.dy[row] * lag;
        const heading = Math.round((Math.atan2(y, x) / TURN + 1) * HEADINGS + (crabs.id[row] % 3) - 1) % HEADINGS;
        const gait = (crabs.hitLayer[row] === SWIMMING ? POSE.swim : POSE.walk) + (((steps + crabs.id[row]) >> 2) & 1);
        const cell = (steps - crabs.hurtAt[row] <= HURT_STEPS ? POSE.hurt : gait) * HEADINGS + heading;
        const left = Math.round(originX + x * scale - size / 2);
        const top = Math.round(originY + y * scale - size / 2);
        context.drawImage(
          sheet,
          (cell % COLUMNS) * side,
          Math.floor(cell / COLUMNS) * side,
          side,
          side,
          left,
          top,
          size,
          size,
        );
      }
    });
    context.restore();

    for (let row = 0; row < crabs.count; row++) {
      const [r, share] = [crabs.r[row], crabs.health[row] / crabs.fullHealth[row]];
      if (r >= SMALLEST_WITH_BAR && share < 1) brush.bar(crabs.x[row], crabs.y[row] - r - 12, r * 1.6, share);
    }
  }
}
