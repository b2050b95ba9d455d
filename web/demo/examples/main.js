// Shows the example that the URL names: running in a frame, and as text to copy.
import hljs from 'highlight.js/lib/core';
import javascript from 'highlight.js/lib/languages/javascript';
import { element, setText } from '../site/elements.js';
import { showNotes } from '../site/notes.js';
import { oneOf, parseSettings } from '../site/url-settings.js';

/** @type {Record<string, string>} */
const sources = import.meta.glob('../../examples/*.js', { query: '?raw', import: 'default', eager: true });

const links = [...element('choices').querySelectorAll('a')];
const names = links.map(({ search }) => String(new URLSearchParams(search).get('example')));
const query = new URLSearchParams(location.search);
const { settings, notes } = parseSettings(query, { example: oneOf(names) }, { example: names[0] });
const source = sources[`../../examples/${settings.example}.js`];
const link = links[names.indexOf(settings.example)];

showNotes(notes);
link.setAttribute('aria-current', 'true');
document.title = `${link.text} · ${document.title}`;

const game = /** @type {HTMLIFrameElement} */ (element('game'));
game.src = `./examples/frame.html?example=${settings.example}`;
element('restart').addEventListener('click', () => game.contentWindow?.location.reload());

hljs.registerLanguage('javascript', javascript);
setText('file', `${settings.example}.js, ${source.trimEnd().split('\n').length} lines`);
element('source').innerHTML = hljs.highlight(source, { language: 'javascript' }).value;

element('copy').addEventListener('click', async () => {
  try {
    await navigator.clipboard.writeText(source);
    setText('copied', 'Copied');
  } catch {
    // A page served over plain HTTP has no clipboard.
    getSelection()?.selectAllChildren(element('source'));
    setText('copied', 'Selected, for you to copy');
  }
});
