// Ties the form controls to the settings. A control's `name` is its setting's.
import { element, setText } from '../site/elements.js';
import { grouped } from './text.js';
import { TOOLS } from './tools.js';

/** @import { Scene } from './scenes.js' */
/** @import { Settings } from './settings.js' */
/** @import { Frame } from './simulation.js' */

/** The slider's stops. The field beside it takes any count. */
const COUNT_STOPS = [100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000];

const input = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (element(id));
const namedControls = () =>
  /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll('input[name], select[name]'));

/** @param {(name: string, text: string) => void} onEdit */
export function watchControls(onEdit) {
  for (const control of namedControls()) {
    control.addEventListener(control.type === 'range' ? 'input' : 'change', () =>
      onEdit(control.name, control.type === 'checkbox' ? String(control.checked) : control.value),
    );
  }
  const slider = input('count-slider');
  slider.max = String(COUNT_STOPS.length - 1);
  slider.addEventListener('input', () => onEdit('count', String(COUNT_STOPS[slider.valueAsNumber])));
}

/**
 * @param {Settings} settings
 * @param {boolean} gridApplies
 */
export function showSettings(settings, gridApplies) {
  for (const control of namedControls()) {
    const value = Reflect.get(settings, control.name);
    if (control.type === 'radio') control.checked = control.value === value;
    else if (control.type === 'checkbox') control.checked = value;
    else if (value !== undefined) control.value = String(value);
    if ('needsGrid' in control.dataset) control.disabled = !gridApplies;
  }
  const slider = input('count-slider');
  slider.valueAsNumber = COUNT_STOPS.findLastIndex((stop) => stop <= settings.count);
  slider.setAttribute('aria-valuetext', `${grouped(settings.count)} bodies`);
  input('reset-view').disabled = !settings.zoom && !settings.panX && !settings.panY;
  setText('pause', settings.paused ? 'Play' : 'Pause');
  setText(
    'tool-hint',
    TOOLS[settings.tool]?.hint ?? 'Drag to pan, and scroll or pinch to zoom. With another tool, Shift pans.',
  );
  element('stage').dataset.tool = settings.tool;
}

/**
 * Keeps the zoom and the key true to what the stage has drawn.
 * @param {number} zoom
 * @param {Scene} scene
 * @param {Frame} frame
 */
export function showView(zoom, { enemyCount }, { answer }) {
  input('zoom').valueAsNumber = zoom;
  setText('zoom-value', `${Number(zoom.toFixed(zoom < 10 ? 1 : 0))}×`);
  element('known-key').hidden = !answer;
  element('unknown-key').hidden = Boolean(answer);
  element('enemy-key').hidden = !enemyCount;
}
