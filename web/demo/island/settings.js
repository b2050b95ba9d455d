// The page's URL settings.
import { parseSettings, whole } from '../site/url-settings.js';

/** @typedef {{ seed?: number, wave: number }} Settings Without a seed, every game gets a new one. */

const RULES = {
  seed: { ...whole(0, 2 ** 32 - 1), unset: 'a random seed' },
  wave: whole(1, 50),
};

/** @type {(query: string) => { settings: Settings, notes: string[] }} */
export const readSettings = (query) => parseSettings(new URLSearchParams(query), RULES, { wave: 1 });
