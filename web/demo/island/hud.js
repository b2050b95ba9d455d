// The text around the board.
import { settle } from '../site/buttons.js';
import { element, setText } from '../site/elements.js';
import { describePiece, hintFor } from './hints.js';
import { boardHasKeys } from './keyboard.js';
import { isIslandFull } from './rules/supplies.js';
import { stepsIn } from './rules/tuning.js';

/** @import { Game, GameEvent } from './rules/game.js' */
/** @import { Session } from './session.js' */

const MESSAGE_SECONDS = 4;
/** Lets the player see the lighthouse fall. */
const MOURNING_SECONDS = 1.2;
const REFUSALS = {
  sea: 'Too near the sea. Drop it further inland.',
  rock: 'Something is in the way there.',
  piece: 'Only twins merge: same kind, same number.',
  top: 'Those two are as strong as pieces get.',
};

/** @param {number} value */
export const figure = (value) => value.toLocaleString('en');

/**
 * @param {string} id
 * @param {number} value
 * @param {number} max
 */
const fillBar = (id, value, max) => Object.assign(element(id), { max, value });

export class Hud {
  #message = '';
  #messageSeconds = 0;
  #messageHolds = () => true;
  #secondsSinceLoss = 0;

  /**
   * Shows a line in the hint's place for a moment.
   * @param {string} message
   * @param {() => boolean} [holds] Ends it sooner, once it is no longer true.
   */
  say(message, holds = () => true) {
    this.#messageHolds = holds;
    this.#message = message;
    this.#messageSeconds = MESSAGE_SECONDS;
  }

  /** @param {GameEvent} event */
  react(event) {
    if (event.type === 'wave') {
      setText('banner', `Wave ${event.number}: ${figure(event.crabs)} crabs`);
      element('banner').animate({ opacity: [0, 1, 1, 0], offset: [0, 0.08, 0.85, 1] }, 3500);
    } else if (event.type === 'merge') {
      this.say(`${describePiece(event.piece)}!`);
    } else if (event.type === 'move') {
      this.say('');
    } else if (event.type === 'refuse') {
      this.say(REFUSALS[event.reason]);
    } else if (event.type === 'blast' && event.blast.cause === 'flare') {
      this.say('The lighthouse is cracking! Its flare buys you a moment.');
    }
  }

  /** @param {Session} session */
  #summarise({ game: { score, wave, defeated, merges }, best, isRecord }) {
    setText('final-score', figure(score));
    setText('summary', `Wave ${wave.number} · Crabs seen off: ${figure(defeated)} · Merges: ${merges}`);
    setText('verdict', isRecord ? 'Your best score yet!' : `Your best: ${figure(best)}`);
  }

  /**
   * @param {Session} session
   * @param {number} seconds Since the last call.
   */
  update(session, seconds) {
    const { game, hand, paused, fast, best, stepMs, isRunning } = session;
    const { tuning } = game;
    setText('score', figure(game.score));
    setText('best', figure(best));
    setText('wave', figure(game.wave.number));
    setText('crabs', figure(game.crabs.count));
    fillBar('health', game.health, tuning.lighthouse.health);
    element('health').classList.toggle('low', game.health <= tuning.lighthouse.health / 3);
    fillBar('supply', game.supplyWait, stepsIn(tuning, tuning.supplies.everySeconds));
    setText('supply-label', isIslandFull(game) ? 'Island full' : 'Next piece');
    setText('cost', `${figure(game.crabs.count)} crabs\n${stepMs.toFixed(1)} ms a step\nwithout drawing`);

    const isSaying = this.#message && this.#messageSeconds > 0 && this.#messageHolds();
    setText('hint', !isRunning ? '' : isSaying ? this.#message : hintFor(hand, boardHasKeys()));
    this.#messageSeconds -= seconds;

    element('fast').ariaPressed = String(fast);
    setText('pause', paused ? 'Resume' : 'Pause');
    this.#drawCurtain('paused', paused, () => element('resume').focus());
    if (game.over) this.#summarise(session);
    this.#secondsSinceLoss = game.over ? this.#secondsSinceLoss + seconds : 0;
    this.#drawCurtain('lost', this.#secondsSinceLoss > MOURNING_SECONDS, settle);
  }

  /**
   * Focus follows a curtain in, and returns to the board after it.
   * @param {string} id
   * @param {boolean} shown
   * @param {(curtain: HTMLElement) => void} takeFocus
   */
  #drawCurtain(id, shown, takeFocus) {
    if (element(id).hidden !== shown) return;
    element(id).hidden = !shown;
    if (shown) takeFocus(element(id));
    else element('board').focus();
  }
}
