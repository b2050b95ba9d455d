// `fromTiled`: a Tiled map as bodies.
import { optionsOf, typeError } from '../../lib/checks.js';
import { loadAssets } from './assets.js';
import { keptBodies } from './bodies.js';
import { fileReader, parseFile } from './files.js';
import { gridOf } from './grid.js';
import { layersOf } from './layers.js';
import { walkOf } from './placed.js';

/** @import { TiledBody, TiledOptions } from '../types.js' */

/** @param {TiledOptions} options */
function readOptions(options) {
  const given = optionsOf(options, ['layerOf', 'load', 'DOMParser', 'decompress']);
  const { layerOf, load, decompress } = given;
  const Parser = given.DOMParser ?? (typeof DOMParser === 'undefined' ? null : DOMParser);

  if (typeof layerOf !== 'function') throw typeError('layerOf', layerOf, "a function that returns a shape's hitLayer");
  if (load != null && typeof load !== 'function') throw typeError('load', load, 'a function that returns a file');
  if (Parser != null && typeof Parser !== 'function') throw typeError('DOMParser', Parser, 'the class itself');
  if (decompress != null && typeof decompress !== 'function') {
    throw typeError('decompress', decompress, "a function that returns a layer's bytes");
  }
  return { layerOf, load, Parser, decompress };
}

/**
 * Makes bodies for `Space.load` from a Tiled map. They lie where Tiled draws them, in pixels, in the file's order.
 * @param {string | object} file The text of the map's file, XML or JSON, or parsed JSON.
 * @param {TiledOptions} options
 * @returns {Promise<TiledBody[]>}
 */
export async function fromTiled(file, options) {
  const { layerOf, load, Parser, decompress } = readOptions(options);
  const map = parseFile(file, 'map', 'the map', Parser);
  const grid = gridOf(map);

  const layers = layersOf(map);
  const objects = layers.flatMap((layer) => layer.objects);
  const assets = await loadAssets(map, objects, fileReader(load, Parser));
  return keptBodies(await walkOf(layers, { grid, assets }, decompress), layerOf);
}
