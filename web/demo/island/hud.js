// The text around the board.
import { element, setText } from '../site/elements.js';
import { recordScore } from './best-score.js';
import { isIslandFull } from './rules/supplies.js';
import { stepsIn } from './rules/tuning.js';

/** @import { Game, GameEvent } from './rules/game.js' */
/** @import { Piece } from './rules/pieces.js' */
/** @import { Session } from './session.js' */

const HINT = 'Drag a piece onto its twin to merge them.';
const MESSAGE_SECONDS = 4;
/** Lets the player see the lighthouse fall, and stop pressing Space before "Play again" takes the focus. */
const MOURNING_SECONDS = 1.2;
const REFUSALS = {
  sea: 'Too near the sea. Drop it further inland.',
  rock: 'Something is in the way there.',
  piece: 'Only twins merge: same kind, same number.',
  top: 'Those two are as strong as pieces get.',
};

/** @param {number} value */
const figure = (value) => value.toLocaleString('en');

/** @param {Piece} piece */
export const describePiece = ({ level, kind }) => `Level ${level} ${kind}`;

/**
 * @param {string} id
 * @param {number} value
 * @param {number} max
 */
const fillBar = (id, value, max) => Object.assign(element(id), { max, value });

export class Hud {
  #message = '';
  #messageSeconds = 0;
  #secondsSinceLoss = 0;

  /**
   * Shows a line in the hint's place for a moment.
   * @param {string} message
   */
  say(message) {
    this.#message = message;
    this.#messageSeconds = MESSAGE_SECONDS;
  }

  /**
   * @param {GameEvent} event
   * @param {Game} game
   */
  react(event, game) {
    if (event.type === 'wave') {
      setText('banner', `Wave ${event.number}: ${figure(event.crabs)} crabs`);
      element('banner').animate({ opacity: [0, 1, 1, 0], offset: [0, 0.08, 0.85, 1] }, 3500);
    } else if (event.type === 'merge') {
      const advice = game.merges === 1 ? ' Keep the crabs off the lighthouse.' : '';
      this.say(`${describePiece(event.piece)}!${advice}`);
    } else if (event.type === 'move') {
      this.say('');
    } else if (event.type === 'refuse') {
      this.say(REFUSALS[event.reason]);
    } else if (event.type === 'blast' && event.blast.cause === 'flare') {
      this.say('The lighthouse is cracking! Its flare buys you a moment.');
    } else if (event.type === 'lose') {
      this.#summarise(game);
    }
  }

  /** @param {Game} game */
  #summarise({ score, wave, defeated, merges }) {
    const best = recordScore(score);
    setText('final-score', figure(score));
    setText('summary', `Wave ${wave.number} · Crabs seen off: ${figure(defeated)} · Merges: ${merges}`);
    setText('best', best === undefined ? '' : score > best ? 'Your best score yet!' : `Your best: ${figure(best)}`);
  }

  /**
   * @param {Session} session
   * @param {number} seconds Since the last call.
   */
  update({ game, paused, stepMs, isRunning }, seconds) {
    const { tuning } = game;
    const isFull = isIslandFull(game);
    setText('score', figure(game.score));
    setText('wave', figure(game.wave.number));
    setText('crabs', figure(game.crabs.count));
    fillBar('health', game.health, tuning.lighthouse.health);
    element('health').classList.toggle('low', game.health <= tuning.lighthouse.health / 3);
    fillBar('supply', game.supplyWait, stepsIn(tuning, tuning.supplies.everySeconds));
    setText('supply-label', isFull ? 'Island full' : 'Next piece');
    setText('cost', `${figure(game.crabs.count)} crabs\n${stepMs.toFixed(1)} ms a step, without drawing`);

    this.#messageSeconds -= seconds;
    const standing = game.merges === 0 ? HINT : isFull ? 'The island is full. Merge to make room.' : '';
    setText('hint', isRunning ? (this.#messageSeconds > 0 && this.#message) || standing : '');

    setText('pause', paused ? 'Resume' : 'Pause');
    this.#drawCurtain('paused', paused, 'resume');
    this.#secondsSinceLoss = game.over ? this.#secondsSinceLoss + seconds : 0;
    this.#drawCurtain('lost', this.#secondsSinceLoss > MOURNING_SECONDS, 'again');
  }

  /**
   * Focus follows a curtain in, and returns to the board after it.
   * @param {string} id
   * @param {boolean} shown
   * @param {string} button
   */
  #drawCurtain(id, shown, button) {
    if (element(id).hidden !== shown) return;
    element(id).hidden = !shown;
    element(shown ? button : 'board').focus();
  }
}
