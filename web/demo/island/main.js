// Joins the rules, the input and the picture.
// The tuning comes as text, so that a mistake in its JSON reaches the page and does not stop this module loading.
import tuningText from '../../../config/merge-island.json?raw';
import { onPress, shareButtonsWithPlay } from '../site/buttons.js';
import { element } from '../site/elements.js';
import { showNotes } from '../site/notes.js';
import { confirmGivingUp } from './confirm.js';
import { Hud } from './hud.js';
import { listenToKeyboard } from './keyboard.js';
import { listenToPointer } from './pointer.js';
import { Session } from './session.js';
import { readSettings } from './settings.js';
import { Sound } from './sound.js';
import { readTuning } from './tuning-file.js';
import { Renderer } from './view/renderer.js';

/** The wave that "Skip to the horde" starts at. */
const HORDE_WAVE = 11;

/**
 * @param {import('./rules/tuning.js').Tuning} tuning
 * @param {import('./settings.js').Settings} settings
 */
function run(tuning, settings) {
  const [scenery, board] = document.querySelectorAll('canvas');
  const session = new Session(tuning, settings);
  const renderer = new Renderer(scenery, board, element('field'), tuning);
  const hud = new Hud();
  const sound = new Sound();

  /** @type {(action: string, wave?: number) => void} */
  const startAgain = (action, wave) =>
    confirmGivingUp(session, action, () => {
      session.restart(wave);
      renderer.effects.clear();
      hud.say('');
      board.focus();
    });
  const restart = () => startAgain('Restart');

  shareButtonsWithPlay();
  listenToPointer(board, session, renderer);
  listenToKeyboard(board, session, hud, restart);
  onPress('pause', () => session.setPaused(!session.paused));
  onPress('resume', () => session.setPaused(false));
  onPress('restart', restart);
  onPress('again', restart);
  onPress('horde', () => startAgain('Skip to the horde', HORDE_WAVE));
  onPress('fast', () => (session.fast = !session.fast));
  onPress('sound', () => {
    sound.switch(!sound.on);
    element('sound').ariaPressed = String(sound.on);
  });
  document.addEventListener('visibilitychange', () => document.hidden && session.setPaused(true));

  /**
   * @param {number} now
   * @param {number} before
   */
  function frame(now, before) {
    const seconds = (now - before) / 1000;
    for (const event of session.advance(seconds)) {
      renderer.effects.react(event);
      hud.react(event);
      sound.react(event);
    }
    renderer.draw(session, session.paused || session.asking ? 0 : seconds);
    hud.update(session, seconds);
    requestAnimationFrame((next) => frame(next, now));
  }
  requestAnimationFrame((now) => frame(now, now));
}

addEventListener('error', ({ message }) => showNotes([`The game stopped. ${message}`]));

try {
  const fromUrl = readSettings(location.search);
  const fromFile = readTuning(tuningText);
  showNotes([...fromUrl.notes, ...fromFile.notes]);
  run(fromFile.tuning, fromUrl.settings);
} catch (error) {
  element('stage').hidden = true;
  showNotes([`The game cannot start. ${/** @type {Error} */ (error).message}`]);
}
