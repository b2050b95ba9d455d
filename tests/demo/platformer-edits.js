// The platformer's map, changed as someone might change it in Tiled.
import { readFileSync } from 'node:fs';
import { mapUrl } from './platformer-player.js';

export const GIDS = { stone: 9, brick: 15, coin: 20 };

/** The map's text after `edit`, which is given the map and tools to change it with. */
export function editedMap(edit) {
  const map = JSON.parse(readFileSync(mapUrl, 'utf8'));
  const layers = Object.fromEntries(map.layers.map((layer) => [layer.name, layer]));
  const { objects } = layers.Things;
  const first = (kind) => objects.find(({ type }) => type === kind);
  const property = (kind, wanted) => first(kind).properties.find(({ name }) => name === wanted);
  const paint = (layer, x, y, gid) => (layer.data[y * map.width + x] = gid);
  edit({ map, layers, objects, first, property, paint });
  return JSON.stringify(map);
}
