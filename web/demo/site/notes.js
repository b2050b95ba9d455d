// Notes to the visitor, in the page's #notice, with a button that closes them.
import { element } from './elements.js';

/** @type {Map<string, string[]>} */
const byTopic = new Map();

/**
 * Replaces the notes on one topic, and leaves the rest on show. With none left, the bar is hidden.
 * @param {string[]} notes
 */
export function showNotes(notes, topic = 'page') {
  byTopic.set(topic, notes);
  const lines = [...byTopic.values()].flat().join('\n');
  const notice = element('notice');
  // A new button would lose a press that is under way.
  if (!notice.firstChild) notice.append(document.createElement('p'), closeButton());
  if (notice.children[0].textContent !== lines) notice.children[0].textContent = lines;
  notice.hidden = !lines;
}

function closeButton() {
  const button = Object.assign(document.createElement('button'), { type: 'button', ariaLabel: 'Close this note' });
  button.addEventListener('click', () => {
    byTopic.clear();
    showNotes([]);
  });
  return button;
}
