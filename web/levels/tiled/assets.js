// Gathers the tilesets and templates that a map uses, asking for their files side by side.
import { wholeNumber } from '../../lib/checks.js';
import { listOf, within } from '../checks.js';
import { resolvePath } from './files.js';
import { GID_BITS, indexTiles } from './tiles.js';

/** @import { fileReader } from './files.js' */
/** @import { MapData, MapObject, TilesetData } from './format.js' */
/** @import { Numbering, Tileset } from './tiles.js' */

/**
 * @typedef {object} Template
 * @property {MapObject} object
 * @property {Numbering} numbering A template's gid counts in a tileset of its own.
 */

/**
 * @typedef {object} Assets
 * @property {Numbering} numbering The map's.
 * @property {Map<MapObject, Template>} templates For each object that has one.
 */

/**
 * Makes a function work out its answer once for each path.
 * @template T
 * @param {(path: string) => T} make
 * @returns {(path: string) => T}
 */
function oncePerPath(make) {
  const made = new Map();
  return (path) => made.get(path) ?? made.set(path, make(path)).get(path);
}

/**
 * @param {MapData} map
 * @param {MapObject[]} objects all those in its layers
 * @param {ReturnType<typeof fileReader>} read
 * @returns {Promise<Assets>}
 */
export async function loadAssets(map, objects, read) {
  /** @type {Assets['templates']} */
  const templates = new Map();
  /** @type {Tileset[]} */
  const tilesets = [];

  /**
   * @param {TilesetData} data
   * @param {string} path
   */
  function addTileset(data, path) {
    const tileset = within(`tileset "${data.name}"`, () => indexTiles(data, path));
    tilesets.push(tileset);
    return tileset;
  }
  const tilesetAt = oncePerPath(async (path) => addTileset(await read(path, 'tileset'), path));

  /**
   * @param {TilesetData[]} list
   * @param {string} owner
   */
  async function numberingOf(list, owner) {
    const entries = list.map(async (data) => ({
      firstgid: wholeNumber(`a firstgid in ${owner || 'the map'}`, data.firstgid, 1, GID_BITS),
      tileset: data.source ? await tilesetAt(resolvePath(data.source, owner)) : addTileset(data, owner),
    }));
    return (await Promise.all(entries)).sort((a, b) => b.firstgid - a.firstgid);
  }

  const templateAt = oncePerPath(async (path) => {
    const { object, tileset } = await read(path, 'template');
    return { object, numbering: await numberingOf(tileset ? [tileset] : [], path) };
  });

  /**
   * @param {MapObject[]} list
   * @param {string} owner
   */
  function addTemplates(list, owner) {
    const steps = list.map(async (object) => {
      if (object.template) templates.set(object, await templateAt(resolvePath(object.template, owner)));
    });
    return Promise.all(steps);
  }

  const [numbering] = await Promise.all([numberingOf(listOf('tilesets', map.tilesets), ''), addTemplates(objects, '')]);

  // A shape in a tile's collision editor may come from a template too.
  /** @param {Tileset} tileset */
  const shapesIn = ({ tiles }) =>
    Array.from(tiles.values()).flatMap((tile) => listOf('objects', tile.objectgroup?.objects));
  await Promise.all(tilesets.map((tileset) => addTemplates(shapesIn(tileset), tileset.path)));

  return { numbering, templates };
}
