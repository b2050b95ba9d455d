// Joins the settings, the simulation and the stage.
import { init } from 'gridhit';
import { element } from '../site/elements.js';
import { showNotes } from '../site/notes.js';
import { cancelCheck, checkFrame, isChecking } from './check.js';
import { showSettings, watchControls } from './controls.js';
import { showReadouts } from './readouts.js';
import { DEFAULTS, readSettings, toQuery } from './settings.js';
import { Simulation } from './simulation.js';
import { Stage } from './stage.js';
import { Standings } from './standings.js';
import { TaskRunner } from './task-runner.js';

/** @import { Settings } from './settings.js' */

/** Figures that change in every frame cannot be read. */
const READOUT_INTERVAL_MS = 200;
/** Safari refuses more than a few changes of the URL in a second. */
const URL_DELAY_MS = 300;

/**
 * The settings with one of them read from text. A refusal gets a note, which stays until that setting is edited again.
 * @type {(settings: Settings, edit: [string, string]) => Settings}
 */
function withEdit(settings, [name, text]) {
  const { settings: next, notes } = readSettings([[name, text]], settings);
  showNotes(notes, `setting ${name}`);
  return next;
}

/** @param {Stage} stage */
function run(stage) {
  const finder = new TaskRunner('find', (message) => {
    halted = true;
    showNotes([`Finding pairs failed: ${message}. Change a setting to try again.`], 'finder');
  });
  const standings = new Standings();
  let settings = [...new URLSearchParams(location.search)].reduce(withEdit, DEFAULTS);
  let simulation = new Simulation(settings, finder);
  let halted = false;
  let urlTimer = 0;

  /** @param {Settings} next */
  function apply(next) {
    const isNewScene = next.scene !== settings.scene || next.count !== settings.count || next.seed !== settings.seed;
    if (isNewScene) {
      simulation = new Simulation({ ...next, frame: 0 }, finder);
      standings.measure(simulation);
      showNotes([], 'grid');
    }
    const { obstacle } = simulation.fixedGrid;
    if (obstacle && (next.method === 'grid' || next.grid)) {
      showNotes([`The fixed grid ${obstacle}, so it is off in this scene.`], 'grid');
      next = { ...next, grid: false, method: next.method === 'grid' ? DEFAULTS.method : next.method };
    }
    if (isNewScene) cancelCheck('the scene changed');
    else if (next.method !== settings.method) cancelCheck('the method changed');
    else if (settings.paused && !next.paused) cancelCheck('the scene moved on');
    simulation.setMethod(next.method);
    simulation.setPaused(next.paused);
    settings = { ...next, frame: next.paused ? simulation.pausedAt : 0 };
    halted = false;

    stage.configure(settings);
    showSettings(settings, !obstacle);
    showNotes([], 'finder');
    showReadouts(simulation, stage.drawTime);
    standings.show(simulation);
    clearTimeout(urlTimer);
    urlTimer = window.setTimeout(() => {
      history.replaceState(
        null,
        '',
        Object.assign(new URL(location.href), { search: toQuery(settings, location.search) }),
      );
    }, URL_DELAY_MS);
  }

  watchControls((name, text) => apply(withEdit(settings, [name, text])));
  element('pause').addEventListener('click', () => apply({ ...settings, paused: !settings.paused }));
  element('step').addEventListener('click', () => {
    cancelCheck('the scene moved on');
    simulation.step();
    apply({ ...settings, paused: true });
  });
  element('check').addEventListener('click', () => {
    if (isChecking()) return cancelCheck();
    apply({ ...settings, paused: true });
    checkFrame(simulation);
  });
  element('retime').addEventListener('click', () => standings.measure(simulation));
  element('reset-view').addEventListener('click', () => apply({ ...settings, zoom: undefined, panX: 0, panY: 0 }));
  stage.onGesture = (gesture) => apply(stage.moved(simulation, gesture));
  apply(settings);
  standings.measure(simulation);

  setInterval(() => showReadouts(simulation, stage.drawTime), READOUT_INTERVAL_MS);
  requestAnimationFrame(function tick() {
    requestAnimationFrame(tick);
    // The worker starts on the next frame while this one is drawn.
    if (!halted) simulation.advance();
    stage.draw(simulation);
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
