// The settings, and their spelling in the URL.
import { between, flag, oneOf, parseSettings, whole, withSettings } from '../site/url-settings.js';
import { MAX_ZOOM } from './camera.js';
import { SCENE_NAMES } from './scenes.js';

const MAX_PAN = 100_000;

export const DEFAULTS = {
  scene: 'like',
  count: 10_000,
  seed: 1,
  method: 'gridhit',
  tool: 'query',
  /** Until the visitor chooses one, it follows the scene and the tool. */
  zoom: /** @type {number | undefined} */ (undefined),
  /** World pixels from the scene's centre to the view's. */
  panX: 0,
  panY: 0,
  grid: false,
  paused: false,
  frame: 0,
};

/** @typedef {typeof DEFAULTS} Settings */

const RULES = {
  scene: oneOf(SCENE_NAMES),
  count: whole(100, 100_000),
  seed: whole(0, 2 ** 32 - 1),
  method: oneOf(['gridhit', 'flatbush', 'grid', 'brute']),
  tool: oneOf(['none', 'query', 'nearest', 'ray', 'sweep', 'contacts']),
  zoom: { ...between(1, MAX_ZOOM), unset: 'a zoom that suits the scene' },
  panX: whole(-MAX_PAN, MAX_PAN),
  panY: whole(-MAX_PAN, MAX_PAN),
  grid: flag,
  paused: flag,
  frame: whole(0, 1e9),
};

/** @type {(entries: Iterable<[string, string]>, fallback: Settings) => { settings: Settings, notes: string[] }} */
export const readSettings = (entries, fallback) => parseSettings(entries, RULES, fallback);

/** @type {(settings: Settings, query?: string) => string} */
export function toQuery(settings, query = '') {
  const { zoom, panX, panY } = settings;
  const view = { zoom: zoom && Number(zoom.toFixed(2)), panX: Math.round(panX), panY: Math.round(panY) };
  return withSettings(query, { ...settings, ...view }, DEFAULTS);
}
