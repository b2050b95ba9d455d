// The page's text: the tally, the sign that the hero reads, and the card at the end.
import { element, setText } from '../site/elements.js';
import { STEPS_A_SECOND } from './rules/level.js';

/** @import { Game } from './rules/game.js' */

const isTouched = matchMedia('(pointer: coarse)');

/** @param {number} steps */
function clock(steps) {
  const seconds = Math.floor(steps / STEPS_A_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** @param {Game} game */
export function showTally({ coins, allCoins, stepsPlayed, sign }) {
  setText('coins', `${coins}/${allCoins}`);
  setText('time', clock(stepsPlayed));

  // The words stay while they fade.
  element('sign').classList.toggle('shown', Boolean(sign));
  const { text, touchText = text } = sign?.source.properties ?? {};
  if (sign) setText('sign', isTouched.matches ? touchText : text);
}

/** @param {Game} game */
export function summaryOf({ coins, allCoins, stepsPlayed, timesOut }) {
  const found = coins === allCoins ? `all ${allCoins}` : `${coins} of ${allCoins}`;
  const outs = ['never went out', 'went out once', 'went out twice'][timesOut] ?? `went out ${timesOut} times`;
  return `You took ${clock(stepsPlayed)}, found ${found} coins, and ${outs}.`;
}
