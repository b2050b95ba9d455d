// Joins the rules, the controls, the page and Phaser, whose own physics is left off.
import Phaser from 'phaser';
import { Blips } from '../site/blips.js';
import { onPress, settle, shareButtonsWithPlay } from '../site/buttons.js';
import { element, setText } from '../site/elements.js';
import { showNotes } from '../site/notes.js';
import { Controls } from './controls.js';
import { showTally, summaryOf } from './hud.js';
import mapText from './level/level.tmj?raw';
import { readLevel } from './rules/level.js';
import { PlayScene } from './scene.js';
import { readSettings } from './settings.js';
import { TONES } from './tones.js';

/** How long the beacon burns before the card covers it. */
const STEPS_TO_ADMIRE = 130;
/** Finer than this costs a phone more than it shows. */
const MOST_PIXELS = 2;

const [paused, asking, won] = ['paused', 'asking', 'won'].map((id) => /** @type {HTMLDialogElement} */ (element(id)));
const hasDialog = () => paused.open || asking.open || won.open;

/** @param {PlayScene} scene */
function startPhaser(scene) {
  const parent = element('view');
  const size = () => {
    const pixels = Math.min(devicePixelRatio, MOST_PIXELS);
    return [parent.clientWidth, parent.clientHeight].map((length) => Math.max(1, Math.round(length * pixels)));
  };
  const [width, height] = size();
  const phaser = new Phaser.Game({
    ...{ parent, width, height, scene, transparent: true, banner: false, fps: { smoothStep: false } },
    ...{ audio: { noAudio: true }, input: { keyboard: false, mouse: false, touch: false } },
    render: { antialiasGL: false },
  });
  const fit = () => phaser.scale.resize(size()[0], size()[1]);
  phaser.events.once('ready', () => new ResizeObserver(fit).observe(parent));
}

async function run() {
  const level = await readLevel(mapText);
  const { settings, notes } = readSettings(
    location.search,
    level.bodies.filter(({ source }) => source.type === 'lantern').length,
  );
  showNotes([...notes, ...level.notes]);

  const blips = new Blips();
  const controls = new Controls({
    p: togglePause,
    r: askToRestart,
    h: () => showShapes(!settings.shapes),
    m: toggleSound,
  });
  const scene = new PlayScene(level, {
    settings,
    isPaused: () => paused.open || asking.open,
    takeButtons: () => controls.take(),
    show(game, events) {
      for (const { type } of events) blips.play(TONES[type]);
      showTally(game);
      if (game.steps - STEPS_TO_ADMIRE !== game.wonAt) return;
      setText('summary', summaryOf(game));
      settle(won);
      won.showModal();
    },
  });

  function restart() {
    for (const dialog of [paused, asking]) dialog.close();
    if (scene.play) scene.scene.restart();
  }

  function askToRestart() {
    if (won.open) return won.close();
    const game = scene.play?.game;
    if (!game || game.wonAt || (game.coins === 0 && !game.checkpoint.litAt)) return restart();
    if (asking.open) return;
    paused.close();
    settle(asking);
    asking.showModal();
  }

  function togglePause() {
    if (paused.open) paused.close();
    else if (!hasDialog()) paused.showModal();
  }

  function toggleSound() {
    blips.switch(!blips.on);
    element('sound').ariaPressed = String(blips.on);
  }

  /** @param {boolean} shows */
  function showShapes(shows) {
    settings.shapes = shows;
    element('shapes').ariaPressed = String(shows);
    element('legend').hidden = !shows;
  }

  onPress('pause', togglePause);
  onPress('sound', toggleSound);
  onPress('shapes', () => showShapes(!settings.shapes));
  onPress('restart', askToRestart);
  onPress('start-again', restart);
  // However the card is closed, there is a game to play.
  won.addEventListener('close', restart);
  shareButtonsWithPlay();
  document.addEventListener('visibilitychange', () => document.hidden && !hasDialog() && paused.showModal());
  showShapes(settings.shapes);
  startPhaser(scene);
}

addEventListener('error', ({ message }) => showNotes([`The game stopped. ${message}`]));

run().catch((error) => {
  element('stage').hidden = true;
  showNotes([`The game cannot start. ${error.message}`]);
});
