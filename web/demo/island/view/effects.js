// Sparks, rings and numbers that answer the game's events. None of them changes the game.
import { centreOf } from '../rules/pieces.js';
import { TURN } from '../../site/brush.js';
import { CRAB_COLOURS } from './crab-art.js';
import { LEVEL_COLOURS } from './piece-art.js';

/** @import { GameEvent } from '../rules/game.js' */
/** @import { Point } from '../rules/maths.js' */
/** @import { Piece } from '../rules/pieces.js' */
/** @import { Tuning } from '../rules/tuning.js' */
/** @import { Brush } from '../../site/brush.js' */

/** @typedef {{ born: number, seconds: number, paint(brush: Brush, progress: number): void }} Effect */

/** Past this many effects, small sparks are left out. */
const BUSY = 500;
/** From the centre out. A merge's is hollow, to show the new piece. */
const BLAST_COLOURS = {
  shell: ['#fff3c4', '#ffb13dc0', '#ff7a2e80'],
  merge: ['#ffffff00', '#ffffff00', '#fff6b0b0'],
  flare: ['#ffffff', '#fff3a8b0', '#fff3a860'],
};

/** @param {number} progress */
export const easeOut = (progress) => 1 - (1 - progress) ** 3;

export class Effects {
  /** Seconds of animation so far. */
  time = 0;
  /** @type {Effect[]} */
  #live = [];
  /**
   * When each kind of event last happened to a piece, or to the lighthouse.
   * @type {Map<string, number>}
   */
  #lastSeen = new Map();
  #crabKinds;

  /** @param {Tuning} tuning */
  constructor(tuning) {
    this.#crabKinds = tuning.crabs.kinds;
  }

  clear() {
    this.#live = [];
    this.#lastSeen.clear();
  }

  /**
   * Falls from 1 to 0 over the seconds after an event.
   * @param {GameEvent['type']} type
   * @param {number} seconds
   * @param {Piece} [piece]
   */
  afterglow(type, seconds, piece) {
    return Math.max(0, 1 - (this.time - (this.#lastSeen.get(`${type} ${piece?.id}`) ?? -Infinity)) / seconds);
  }

  /** @param {GameEvent} event */
  react(event) {
    this.#lastSeen.set(`${event.type} ${'piece' in event ? event.piece.id : undefined}`, this.time);
    switch (event.type) {
      case 'merge': {
        const centre = centreOf(event.piece);
        this.#sparks(centre, LEVEL_COLOURS[event.piece.level - 1][0], 14, 110, 7);
        this.#sparks(centre, '#fff', 10, 80, 5);
        return this.#float(centre, `+${event.score}`, '#ffe45e', 32);
      }
      case 'move':
        return this.#sparks(centreOf(event.piece), '#fff8e0', 10, 55, 4);
      case 'refuse':
        return this.#float(event.at, '×', '#ff6b6b', 52);
      case 'defeat': {
        const { name, r, score } = this.#crabKinds[event.kind];
        if (score >= 50) this.#float(event.at, `+${score}`, '#fff', 24);
        return this.#sparks(event.at, CRAB_COLOURS[name].shell, Math.round(r * 0.6), r * 3, 1.5 + r * 0.2);
      }
      case 'hit':
        return this.#sparks(event.at, '#fff', 2, 14, 2.5);
      case 'damage':
        return this.#sparks(event.at, '#ff3b3b', 5, 42, 4);
      case 'lose':
        return this.#sparks({ x: 0, y: -50 }, '#ffe680', 40, 220, 8);
      case 'beam': {
        const { from, to, r } = event;
        return this.#add(0.3, (brush, progress) => {
          brush.line([from.x, from.y, to.x, to.y]).stroke('rgb(90 235 255 / 65%)', 2 * r * (1 - progress ** 2));
          brush.stroke('#fff', (r * 0.7 + 1) * (1 - progress));
        });
      }
      case 'blast': {
        const { x, y, r, cause } = event.blast;
        return this.#add(cause === 'shell' ? 0.4 : 0.6, (brush, progress) => {
          const radius = r * (0.35 + 0.65 * easeOut(progress));
          brush.at({ x, y, alpha: 1 - progress }, () => {
            brush
              .disc(0, 0, radius)
              .fill(brush.glow(0, radius, BLAST_COLOURS[cause]))
              .stroke('#fffbe6', 4);
          });
        });
      }
    }
  }

  /**
   * @param {number} seconds
   * @param {Effect['paint']} paint
   */
  #add(seconds, paint) {
    this.#live.push({ born: this.time, seconds, paint });
  }

  /**
   * @param {Point} from
   * @param {string} colour
   * @param {number} count
   * @param {number} reach
   * @param {number} size
   */
  #sparks({ x, y }, colour, count, reach, size) {
    if (count < 10 && this.#live.length > BUSY) return;
    const paths = Array.from({ length: count }, () => [Math.random() * TURN, reach * (0.5 + Math.random() / 2)]);
    this.#add(0.3 + reach / 250, ({ context }, progress) => {
      const side = 2 * size * (1 - progress);
      context.fillStyle = colour;
      for (const [angle, length] of paths) {
        const distance = length * easeOut(progress);
        context.fillRect(
          x + Math.cos(angle) * distance - side / 2,
          y + Math.sin(angle) * distance - side / 2,
          side,
          side,
        );
      }
    });
  }

  /**
   * @param {Point} from
   * @param {string} text
   * @param {string} colour
   * @param {number} size
   */
  #float({ x, y }, text, colour, size) {
    this.#add(1, (brush, progress) => {
      brush.at({ x, y: y - 20 - 45 * easeOut(progress), alpha: 3 - 3 * progress }, () =>
        brush.label(text, 0, 0, size, colour),
      );
    });
  }

  /**
   * @param {Brush} brush
   * @param {number} seconds Since the last frame.
   */
  paint(brush, seconds) {
    this.#live = this.#live.filter((effect) => this.time - effect.born < effect.seconds);
    for (const effect of this.#live) effect.paint(brush, (this.time - effect.born) / effect.seconds);
    this.time += seconds;
  }
}
