// The buttons of a game's page, which share the keys and the screen with play.
import { element } from './elements.js';

/** Longer than a double tap, and than a player takes to notice a card. */
const SETTLING_MS = 700;

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onPress(id, action) {
  element(id).addEventListener('click', ({ detail }) => {
    // After a click, Space belongs to the game again.
    if (detail > 0) element(id).blur();
    action();
  });
}

/** Lets any finger press a button, though a browser makes no click while another is down. A held key presses none. */
export function shareButtonsWithPlay() {
  document.body.addEventListener('touchend', (event) => {
    const button = /** @type {Element} */ (event.target).closest('button');
    const { clientX, clientY } = event.changedTouches[0];
    if (!event.cancelable || !button?.contains(document.elementFromPoint(clientX, clientY))) return;
    event.preventDefault();
    button.click();
  });
  addEventListener('keydown', (event) => {
    const isPress = event.key === ' ' || event.key === 'Enter';
    if (isPress && event.repeat && event.target instanceof HTMLButtonElement) event.preventDefault();
  });
}

/**
 * Fades a card in with its buttons off, so that a press meant for the game cannot answer it. Its first button then
 * takes the focus.
 * @param {HTMLElement} card
 */
export function settle(card) {
  const buttons = [...card.querySelectorAll('button')];
  for (const button of buttons) button.disabled = true;
  for (const earlier of card.getAnimations()) earlier.cancel();
  card.animate({ opacity: [0, 1], offset: [0, 0.2] }, SETTLING_MS).onfinish = () => {
    for (const button of buttons) button.disabled = false;
    buttons[0].focus();
  };
}
