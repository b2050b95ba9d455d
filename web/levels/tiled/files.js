// Reads a map, tileset or template from text or parsed JSON. A file's content says what it is, not its name.
import { typeError } from '../../lib/checks.js';
import { within } from '../checks.js';
import { checkDepth, fromXml } from './xml.js';

/** @import { TiledOptions } from '../types.js' */
/** @import { MapData, TemplateData, TilesetData } from './format.js' */

/** @typedef {{ map: MapData, tileset: TilesetData, template: TemplateData }} Kinds */

/**
 * Files from before Tiled 1.0 have no `type`, so this goes by their fields.
 * @param {any} file
 */
function kindOf(file) {
  if (Array.isArray(file?.layers) && file.orientation) return 'map';
  if (file?.object && typeof file.object === 'object') return 'template';
  if (file?.tilewidth != null && !file.layers) return 'tileset';
}

/**
 * @param {string} text
 * @param {string} name
 * @param {TiledOptions['DOMParser']} Parser
 */
function parseText(text, name, Parser) {
  const isXml = text.startsWith('<');
  if (isXml && !Parser) {
    const wayOut = 'pass the option DOMParser, such as that of the package @xmldom/xmldom';
    throw new TypeError(`${name} is XML, and this host has no DOMParser; ${wayOut}`);
  }

  if (isXml) within(name, () => checkDepth(text));

  /** @type {Document} */
  let xml;
  try {
    if (!isXml || !Parser) return JSON.parse(text);
    xml = /** @type {Document} */ (new Parser().parseFromString(text, 'application/xml'));
    const fault = xml.getElementsByTagName('parsererror')[0];
    if (fault) throw new SyntaxError(fault.textContent ?? '');
  } catch (error) {
    const start = JSON.stringify(text.slice(0, 40));
    const reason = /** @type {Error} */ (error).message;
    throw new TypeError(`${name} starts ${start}, and is not the text of a whole XML or JSON file: ${reason}`);
  }
  return within(name, () => fromXml(xml.documentElement));
}

/**
 * @template {keyof Kinds} Kind
 * @param {unknown} content
 * @param {Kind} kind
 * @param {string} name
 * @param {TiledOptions['DOMParser']} Parser
 * @returns {Kinds[Kind]}
 */
export function parseFile(content, kind, name, Parser) {
  // Trimming takes off a byte order mark too.
  const file = typeof content === 'string' ? parseText(content.trim(), name, Parser) : content;
  const found = kindOf(file);
  if (found === kind) return file;

  if (found) throw new TypeError(`${name} is a Tiled ${found}; it must be a ${kind}`);
  throw typeError(name, content, `a Tiled ${kind}: the text of its file, or parsed JSON`);
}

/**
 * The path from the map of a file that another names.
 * @param {string} path as written
 * @param {string} owner the path from the map of the file that names it, or '' for the map
 */
export function resolvePath(path, owner) {
  if (typeof path !== 'string') throw typeError(`a path in ${owner || 'the map'}`, path, 'a string');
  if (/^(\/|\w*:)/.test(path)) return path;

  const parts = owner.split('/').slice(0, -1);
  for (const part of path.split('/')) {
    if (part === '..' && parts.length && parts[parts.length - 1] !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/**
 * Makes the function that reads a map's other files. It asks `load` once for each.
 * @param {TiledOptions['load']} load
 * @param {TiledOptions['DOMParser']} Parser
 */
export function fileReader(load, Parser) {
  /** @type {Map<string, unknown>} */
  const contents = new Map();

  /**
   * @template {keyof Kinds} Kind
   * @param {string} path
   * @param {Kind} kind
   */
  async function read(path, kind) {
    if (!load) throw new TypeError(`the map needs the ${kind} "${path}"; pass the option load, to read that file`);
    if (!contents.has(path)) contents.set(path, load(path));
    return parseFile(await contents.get(path), kind, `the file "${path}"`, Parser);
  }
  return read;
}
