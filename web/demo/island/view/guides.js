// Marks that tell the player what to do and what will happen.
import { centreOf, judgeDrop, twinsOf } from '../rules/pieces.js';
import { stepsIn } from '../rules/tuning.js';
import { strengthOf } from '../rules/weapons.js';
import { INK } from '../../site/brush.js';

/** @import { Hand } from '../hand.js' */
/** @import { Game } from '../rules/game.js' */
/** @import { Point } from '../rules/maths.js' */
/** @import { Brush } from '../../site/brush.js' */
/** @import { Camera } from './camera.js' */

const GOLD = '#ffe23d';
/** How far a wave's arrow extends from its place as it bobs, in world units. */
const ARROW_REACH = 36;

/**
 * @param {Brush} brush
 * @param {Point} centre
 * @param {number} side
 * @param {string} colour
 */
function frame(brush, { x, y }, side, colour) {
  brush
    .box(x - side / 2, y - side / 2, side, side, 17)
    .stroke(INK, 7)
    .stroke(colour, 4);
}

/**
 * Arrows on each side that crabs are coming from, or are about to.
 * @param {Brush} brush
 * @param {Game} game
 * @param {Camera} camera
 * @param {number} time
 */
export function paintWarnings(brush, { wave, nextWave, tuning }, camera, time) {
  const { everySeconds, warningSeconds, spawnSeconds } = tuning.waves;
  const isNextDue = wave.age > stepsIn(tuning, everySeconds - warningSeconds);
  if (!isNextDue && wave.age > stepsIn(tuning, spawnSeconds / 2)) return;
  const corner = { x: camera.reach.x - ARROW_REACH, y: camera.reach.y - ARROW_REACH };
  for (const { x, y } of (isNextDue ? nextWave : wave).fronts) {
    const inField = Math.min(corner.x / Math.abs(x), corner.y / Math.abs(y), tuning.island.shallowsRadius - 25);
    const distance = inField + 6 * Math.sin(time * 7);
    brush.at({ x: x * distance, y: y * distance, angle: Math.atan2(y, x) }, () => {
      for (const back of [-20, 0])
        brush
          .line([back + 14, -18, back, 0, back + 14, 18])
          .stroke('#fff', 13)
          .stroke('#f0403c', 7);
    });
  }
}

/**
 * Under the pieces: the range of the one in hand, and where it may stand.
 * @param {Brush} brush
 * @param {Hand} hand
 */
export function paintRange(brush, { game, chosen, at }) {
  if (!chosen) return;
  const { x, y } = game.held ? at : centreOf(chosen);
  brush.disc(x, y, strengthOf(game, chosen).range).fill('#ffffff1c').stroke('#ffffffa0', 2);
}

/**
 * Over the pieces: the chosen one, its twins, and what a drop would do.
 * @param {Brush} brush
 * @param {Hand} hand
 * @param {number} time
 */
export function paintMarks(brush, { game, chosen, at }, time) {
  if (!chosen) return;
  const side = chosen.w + 12;
  for (const twin of twinsOf(game, chosen)) frame(brush, centreOf(twin), side + 3 * Math.sin(time * 8), GOLD);
  if (!game.held) return frame(brush, centreOf(chosen), side, '#fff');

  const verdict = judgeDrop(game, at, game.held);
  if (verdict.outcome === 'merge') {
    const { x, y } = centreOf(verdict.twin);
    brush
      .disc(x, y, side * 0.85)
      .fill(`${GOLD}90`)
      .stroke('#fff', 4);
    brush.label(`Level ${chosen.level + 1}`, x, y - side - 8, 26, GOLD);
  } else {
    frame(brush, at, side, verdict.outcome === 'move' ? '#fff' : '#ff4d4d');
  }
}

/**
 * Until the first merge, a fingertip acts one out.
 * @param {Brush} brush
 * @param {Game} game
 * @param {number} time
 */
export function paintLesson(brush, game, time) {
  if (game.merges > 0 || game.held || game.over) return;
  const piece = game.pieces.find((candidate) => twinsOf(game, candidate).length > 0);
  if (!piece) return;
  const [from, to] = [piece, twinsOf(game, piece)[0]].map(centreOf);
  const phase = (time / 2.2) % 1;
  const share = (1 - Math.cos(Math.min(1, phase * 1.4) * Math.PI)) / 2;
  const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
  brush.at({ alpha: 5 * Math.min(phase, 1 - phase) }, () => {
    brush.line([from.x, from.y, x, y]).stroke('#ffffff90', 8);
    brush.disc(x, y, 15).fill('#fff').stroke(INK, 2.5);
  });
}
