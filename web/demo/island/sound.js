// The sound of each event.
import { Blips } from '../site/blips.js';

/** @import { GameEvent } from './rules/game.js' */
/** @import { Tone } from '../site/blips.js' */

/** @type {Partial<Record<GameEvent['type'], Tone>>} */
const TONES = {
  merge: ['triangle', 330, 660, 0.28, 0.25],
  supply: ['sine', 620, 420, 0.12, 0.1],
  move: ['sine', 220, 140, 0.08, 0.2],
  refuse: ['square', 140, 110, 0.14, 0.05],
  defeat: ['sine', 760, 1150, 0.05, 0.035],
  blast: ['triangle', 120, 40, 0.22, 0.16],
  beam: ['sine', 1500, 500, 0.14, 0.025],
  damage: ['sawtooth', 170, 70, 0.16, 0.1],
  wave: ['triangle', 196, 262, 0.7, 0.14],
  lose: ['sawtooth', 260, 50, 1.2, 0.12],
};

export class Sound extends Blips {
  /** @param {GameEvent} event */
  react(event) {
    this.play(TONES[event.type], event.type === 'merge' ? 1.122 ** event.piece.level : undefined);
  }
}
