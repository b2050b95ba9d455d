// What the tests of `fromTiled` share.
import { DOMParser } from '@xmldom/xmldom';
import { fromTiled } from 'gridhit/levels';

export { DOMParser };

/** Every body of a map, unless the options say otherwise. */
export const read = (map, options) => fromTiled(map, { layerOf: () => 1, DOMParser, ...options });

/** A map of 16 px cells as parsed JSON, with one tileset of four tiles. */
export const jsonMap = (layers, tileset = {}) => ({
  type: 'map',
  orientation: 'orthogonal',
  tilewidth: 16,
  tileheight: 16,
  tilesets: [{ firstgid: 1, name: 'set', image: 'set.png', tilewidth: 16, tileheight: 16, tilecount: 4, ...tileset }],
  layers,
});

export const tileRow = (data, more) => ({
  type: 'tilelayer',
  name: 'Walls',
  width: data.length,
  height: 1,
  data,
  ...more,
});

export const packedRow = (bytes, compression, width = 2) =>
  tileRow(Buffer.from(bytes).toString('base64'), { width, encoding: 'base64', compression });

export const objectsOf = (...objects) => ({
  type: 'objectgroup',
  name: 'Things',
  objects: objects.map((object, at) => ({ id: at + 1, x: 0, y: 0, ...object })),
});

export const xmlMap = (inner) => `<map orientation="orthogonal" tilewidth="16" tileheight="16">${inner}</map>`;

export const geometryOf = (bodies) =>
  bodies.map((body) => Object.fromEntries(Object.entries(body).filter(([key]) => !/^(hitLayer|source)$/.test(key))));
