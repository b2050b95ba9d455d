// Asks before a game with a score is given up.
import { settle } from '../site/buttons.js';
import { element, setText } from '../site/elements.js';
import { figure } from './hud.js';

/** @import { Session } from './session.js' */

/**
 * Calls `giveUp` once the player agrees, or at once if there is nothing to lose.
 * @param {Session} session
 * @param {string} action The name of the button that was pressed.
 * @param {() => void} giveUp
 */
export function confirmGivingUp(session, action, giveUp) {
  const { score, over } = session.game;
  if (score === 0 || over) return giveUp();

  const dialog = /** @type {HTMLDialogElement} */ (element('confirm'));
  setText('stake', `Your score so far is ${figure(score)}.`);
  setText('give-up', action);
  session.hand.putBack();
  session.asking = true;
  dialog.returnValue = '';
  dialog.onclose = () => {
    session.asking = false;
    if (dialog.returnValue === 'yes') giveUp();
    else session.setPaused(false);
    element('board').focus();
  };
  settle(dialog);
  dialog.showModal();
}
