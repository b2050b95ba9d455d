// Notes to the visitor, in the page's #notice, with a button that closes them.
import { element } from './elements.js';

/**
 * Replaces the notes on show. An empty list hides the bar.
 * @param {string[]} notes
 */
export function showNotes(notes) {
  const text = Object.assign(document.createElement('p'), { textContent: notes.join('\n') });
  const close = Object.assign(document.createElement('button'), { type: 'button', ariaLabel: 'Close this note' });
  close.addEventListener('click', () => showNotes([]));

  element('notice').replaceChildren(text, close);
  element('notice').hidden = notes.length === 0;
}
