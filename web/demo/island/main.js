// Joins the rules, the input and the picture.
import json from '../../../config/merge-island.json';
import { element } from '../site/elements.js';
import { showNotes } from '../site/notes.js';
import { Hud } from './hud.js';
import { listenToKeyboard } from './keyboard.js';
import { listenToPointer } from './pointer.js';
import { parseTuning } from './rules/tuning.js';
import { Session } from './session.js';
import { readSettings } from './settings.js';
import { Sound } from './sound.js';
import { Renderer } from './view/renderer.js';

/** The wave that "Skip to the horde" starts at. */
const HORDE_WAVE = 11;

/**
 * @param {string} id
 * @param {(pressed: boolean) => void} change
 */
function onToggle(id, change) {
  element(id).addEventListener('click', () => {
    const pressed = element(id).getAttribute('aria-pressed') !== 'true';
    element(id).setAttribute('aria-pressed', String(pressed));
    change(pressed);
  });
}

addEventListener('error', ({ message }) => showNotes([`The game stopped. ${message}`]));

const { settings, notes } = readSettings(location.search);
showNotes(notes);

const tuning = parseTuning(json);
const [scenery, board] = document.querySelectorAll('canvas');
const session = new Session(tuning, settings);
const renderer = new Renderer(scenery, board, tuning);
const hud = new Hud();
const sound = new Sound();

/** @param {number} [wave] */
function restart(wave) {
  session.restart(wave);
  renderer.effects.clear();
  hud.say('');
  board.focus();
}

listenToPointer(board, session, renderer);
listenToKeyboard(board, session, hud);
element('pause').addEventListener('click', () => session.setPaused(!session.paused));
element('resume').addEventListener('click', () => session.setPaused(false));
element('restart').addEventListener('click', () => restart());
element('again').addEventListener('click', () => restart());
element('horde').addEventListener('click', () => restart(HORDE_WAVE));
onToggle('fast', (pressed) => (session.fast = pressed));
onToggle('sound', (pressed) => sound.switch(pressed));
document.addEventListener('visibilitychange', () => document.hidden && session.setPaused(true));

/**
 * @param {number} now
 * @param {number} before
 */
function frame(now, before) {
  const seconds = (now - before) / 1000;
  for (const event of session.advance(seconds)) {
    renderer.effects.react(event);
    hud.react(event, session.game);
    sound.react(event);
  }
  renderer.draw(session, session.paused ? 0 : seconds);
  hud.update(session, seconds);
  requestAnimationFrame((next) => frame(next, now));
}
requestAnimationFrame((now) => frame(now, now));
