// Turns Tiled's XML into its JSON format, so that the rest reads one form.
import { checkNesting } from '../checks.js';

/** @import { Property } from './format.js' */

/** @param {string} text */
const wordsOf = (text) => new Set(text.split(/\s+/));

const TEXT_FIELDS =
  wordsOf(`name class type template source encoding compression objectalignment tilerendersize fillmode
  orientation staggeraxis staggerindex tiledversion`);
const NUMBER_FIELDS = wordsOf(`id gid firstgid x y width height rotation offsetx offsety tilewidth tileheight tilecount
  margin spacing hexsidelength skewx skewy`);

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['group', 'group'],
]);

/**
 * Walks by sibling, since a live list of children is slow in some parsers.
 * @param {Element | undefined} parent
 * @param {string} [tag]
 */
function childrenOf(parent, tag) {
  const found = [];
  for (let node = parent?.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === node.ELEMENT_NODE && (!tag || node.nodeName === tag)) found.push(node);
  }
  return /** @type {Element[]} */ (found);
}

/**
 * @param {Element} parent
 * @param {string} tag
 * @returns {Element | undefined}
 */
function childOf(parent, tag) {
  return childrenOf(parent, tag)[0];
}

/**
 * Text that is no number stays as it is, for an error to show.
 * @param {string} text
 */
function numberIn(text) {
  return text.trim() && !isNaN(Number(text)) ? Number(text) : text;
}

/** @param {Element | undefined} element */
function attributesOf(element) {
  /** @type {Record<string, any>} */
  const fields = {};
  for (const { name, value } of Array.from(element?.attributes ?? [])) {
    if (TEXT_FIELDS.has(name)) fields[name] = value;
    if (NUMBER_FIELDS.has(name)) fields[name] = numberIn(value);
  }
  return fields;
}

/**
 * @param {Element} element a property, or an item of a list
 * @param {number} depth
 * @returns {Property}
 */
function readProperty(element, depth) {
  checkNesting('properties', depth);
  const { name, type = 'string' } = attributesOf(element);

  // A string of several lines is the element's text.
  const text = (element.hasAttribute('value') ? element.getAttribute('value') : element.textContent) ?? '';
  /** @type {unknown} */
  let value = text;
  if (type === 'bool') value = text === 'true' || text === '1';
  if (type === 'int' || type === 'float' || type === 'object') value = numberIn(text);
  if (type === 'list') value = childrenOf(element, 'item').map((item) => readProperty(item, depth + 1));
  if (type === 'class') {
    value = Object.fromEntries(readProperties(element, depth + 1).map((member) => [member.name, member.value]));
  }
  return { name, type, value };
}

/**
 * @param {Element} owner
 * @param {number} depth
 */
function readProperties(owner, depth) {
  return childrenOf(childOf(owner, 'properties'), 'property').map((property) => readProperty(property, depth));
}

/**
 * @param {Element} element
 * @returns {Record<string, any>}
 */
function readFields(element) {
  return { ...attributesOf(element), properties: readProperties(element, 1) };
}

/** @param {Element} element */
function readPoints(element) {
  const pairs = element.getAttribute('points')?.match(/\S+/g) ?? [];
  return pairs.map((pair) => pair.split(',').map(numberIn)).map(([x, y]) => ({ x, y }));
}

/** @param {Element} element */
function readObject(element) {
  const object = readFields(element);
  for (const child of childrenOf(element)) {
    const tag = child.nodeName;
    if (tag === 'polygon' || tag === 'polyline') object[tag] = readPoints(child);
    if (tag === 'ellipse' || tag === 'capsule' || tag === 'point' || tag === 'text') object[tag] = true;
  }
  return object;
}

/** @param {Element} parent */
function readObjects(parent) {
  return childrenOf(parent, 'object').map(readObject);
}

/**
 * @param {Element | undefined} element data, or a chunk of it
 * @param {string | undefined} encoding
 */
function readCells(element, encoding) {
  if (!encoding) return childrenOf(element, 'tile').map((tile) => numberIn(tile.getAttribute('gid') || '0'));

  // The text of any chunks within it is theirs.
  let text = '';
  for (let node = element?.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === node.TEXT_NODE || node.nodeType === node.CDATA_SECTION_NODE) text += node.nodeValue;
  }
  return text.trim();
}

/**
 * @param {Element} element
 * @param {boolean} isInfinite
 */
function readData(element, isInfinite) {
  const data = childOf(element, 'data');
  const { encoding, compression } = attributesOf(data);
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({
    ...attributesOf(chunk),
    data: readCells(chunk, encoding),
  }));

  const isChunked = isInfinite || chunks.length > 0;
  return { encoding: encoding || 'xml', compression, data: readCells(data, encoding), ...(isChunked && { chunks }) };
}

/**
 * @param {Element} parent the map, or a group
 * @param {boolean} isInfinite
 * @param {number} depth how many groups hold these layers
 * @returns {object[]}
 */
function readLayers(parent, isInfinite, depth) {
  checkNesting('groups', depth);
  return childrenOf(parent).flatMap((element) => {
    const type = LAYER_TYPES.get(element.nodeName);
    if (!type) return [];

    const layer = { ...readFields(element), type };
    if (type === 'group') return { ...layer, layers: readLayers(element, isInfinite, depth + 1) };
    if (type === 'objectgroup') return { ...layer, objects: readObjects(element) };
    return { ...layer, ...readData(element, isInfinite) };
  });
}

/** @param {Element} owner a tileset or a tile */
function readImage(owner) {
  const image = childOf(owner, 'image');
  const { source = 'embedded', width, height } = attributesOf(image);
  return image && { image: source, imagewidth: width, imageheight: height };
}

/** @param {Element | undefined} element a tile's `<objectgroup>` */
function readCollision(element) {
  return element && { objects: readObjects(element), properties: readProperties(element, 1) };
}

/** @param {Element} element */
function readTileset(element) {
  const tiles = childrenOf(element, 'tile').map((tile) => ({
    ...readFields(tile),
    ...readImage(tile),
    objectgroup: readCollision(childOf(tile, 'objectgroup')),
  }));
  const [tileoffset, grid] = ['tileoffset', 'grid'].map((tag) => attributesOf(childOf(element, tag)));
  return { ...attributesOf(element), ...readImage(element), tileoffset, grid, tiles };
}

/**
 * Some parsers take minutes over very deep XML, so this refuses it first.
 * @param {string} text
 */
export function checkDepth(text) {
  // A level of groups takes one element, and a level of properties within them two.
  const elementsPerLevel = 4;
  let depth = 0;
  for (const [mark] of text.matchAll(/<\w|<\/|\/>/g)) {
    depth += mark.includes('/') ? -1 : 1;
    checkNesting('groups or properties', depth / elementsPerLevel);
  }
}

/**
 * A file of any kind, which `type` names.
 * @param {Element} root
 */
export function fromXml(root) {
  const type = root.nodeName;
  if (type === 'tileset') return { ...readTileset(root), type };

  const tilesets = childrenOf(root, 'tileset').map(readTileset);
  if (type === 'template') return { type, tileset: tilesets[0], object: readObjects(root)[0] };

  const layers = readLayers(root, root.getAttribute('infinite') === '1', 0);
  return { ...attributesOf(root), type, tilesets, layers };
}
