// The page's URL settings.
import { flag, parseSettings, whole } from '../site/url-settings.js';

/** @typedef {{ lantern: number, shapes: boolean }} Settings */

/** @type {(query: string, lanterns: number) => { settings: Settings, notes: string[] }} */
export const readSettings = (query, lanterns) =>
  parseSettings(
    new URLSearchParams(query),
    { lantern: whole(0, lanterns), shapes: flag },
    { lantern: 0, shapes: false },
  );
