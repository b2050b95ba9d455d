// Joins the settings, the simulation and the stage.
import { init } from 'gridhit';
import { element } from '../site/elements.js';
import { showNotes } from '../site/notes.js';
import { cancelCheck, checkFrame } from './check.js';
import { showSettings, watchControls } from './controls.js';
import { PairFinder } from './pair-finder.js';
import { showReadouts } from './readouts.js';
import { DEFAULTS, readSettings, toQuery } from './settings.js';
import { Simulation } from './simulation.js';
import { Stage } from './stage.js';

/** @import { Settings } from './settings.js' */

/** Figures that change in every frame cannot be read. */
const READOUT_INTERVAL_MS = 200;
/** Safari refuses more than a few changes of the URL in a second. */
const URL_DELAY_MS = 300;

/** @param {Stage} stage */
function run(stage) {
  const fromUrl = readSettings(new URLSearchParams(location.search), DEFAULTS);
  const finder = new PairFinder((message) => {
    halted = true;
    showNotes([`Finding pairs failed: ${message}. Change a setting to try again.`]);
  });
  let { settings } = fromUrl;
  let simulation = new Simulation(settings, finder);
  let halted = false;
  let urlTimer = 0;

  /** @type {(next: Settings, notes?: string[]) => void} */
  function apply(next, notes = []) {
    if (next.scene !== settings.scene || next.count !== settings.count || next.seed !== settings.seed) {
      simulation = new Simulation({ ...next, frame: 0 }, finder);
      if (next.seed === settings.seed) next = { ...next, zoom: stage.readableZoom(simulation, next) };
      cancelCheck();
    }
    const { obstacle } = simulation.fixedGrid;
    if (obstacle && (next.method === 'grid' || next.grid)) {
      notes = [...notes, `The fixed grid ${obstacle}, so it is off in this scene.`];
      next = { ...next, grid: false, method: next.method === 'grid' ? DEFAULTS.method : next.method };
    }
    if (next.method !== settings.method) cancelCheck();
    simulation.setMethod(next.method);
    simulation.setPaused(next.paused);
    settings = { ...next, frame: next.paused ? simulation.pausedAt : 0 };
    halted = false;

    stage.invalidate();
    showSettings(settings, !obstacle);
    showNotes(notes);
    showReadouts(simulation, stage.drawTime.value);
    clearTimeout(urlTimer);
    urlTimer = window.setTimeout(() => {
      history.replaceState(
        null,
        '',
        Object.assign(new URL(location.href), { search: toQuery(settings, location.search) }),
      );
    }, URL_DELAY_MS);
  }

  watchControls((name, text) => {
    const { settings: next, notes } = readSettings([[name, text]], settings);
    if (name === 'tool' || name === 'grid') next.zoom = Math.max(next.zoom, stage.readableZoom(simulation, next));
    apply(next, notes);
  });
  element('pause').addEventListener('click', () => apply({ ...settings, paused: !settings.paused }));
  element('step').addEventListener('click', () => {
    simulation.step();
    apply({ ...settings, paused: true });
  });
  element('check').addEventListener('click', () => checkFrame(simulation));
  apply(settings, fromUrl.notes);

  setInterval(() => showReadouts(simulation, stage.drawTime.value), READOUT_INTERVAL_MS);
  requestAnimationFrame(function tick() {
    requestAnimationFrame(tick);
    // The worker starts on the next frame while this one is drawn.
    if (!halted) simulation.advance();
    stage.draw(simulation, settings);
  });
}

/** @param {Error} error */
const showFailure = (error) => showNotes([`The playground could not load: ${error.message}`]);

init()
  .then(Stage.create)
  .then(run)
  .catch(showFailure)
  // The chart's library is large, so it waits until the stage is up.
  .then(() => import('./growth-panel.js'))
  .then(({ showGrowth }) => showGrowth(), showFailure);
