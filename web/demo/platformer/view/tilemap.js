// The map's tile layers, as Phaser draws them.
import Phaser from 'phaser';
import { TILE } from '../rules/map-schema.js';
import { DEPTH } from './studio.js';
import { BLEED, paintTileset } from './tile-art.js';

/** @import { Level, Thing } from '../rules/level.js' */
/** @import { Studio } from './studio.js' */

/**
 * Phaser puts the names of a layer's groups before its own.
 * @type {(layer: Phaser.Tilemaps.LayerData, name: string) => boolean}
 */
const isNamed = (layer, name) => `/${layer.name}`.endsWith(`/${name}`);

/**
 * Draws every tile layer. The one with most bodies is the ground, and those below it go behind the hero.
 * @param {Studio} studio
 * @param {Level} level
 */
export function addTilemap({ scene, density }, level) {
  if (!scene.textures.exists('tiles')) scene.textures.addCanvas('tiles', paintTileset(density));
  const [size, margin] = [TILE * density, BLEED * density];
  const data = { ...level.map, tilewidth: size, tileheight: size };
  scene.cache.tilemap.add('level', { format: Phaser.Tilemaps.Formats.TILED_JSON, data });

  const map = scene.make.tilemap({ key: 'level' });
  map.addTilesetImage(map.tilesets[0].name, 'tiles', size, size, margin, 2 * margin);
  const counts = map.layers.map((layer) => level.bodies.filter(({ source }) => isNamed(layer, source.layer)).length);
  const ground = counts.indexOf(Math.max(...counts));
  map.layers.forEach((_, at) =>
    map
      .createLayer(at, map.tilesets)
      .setScale(1 / density)
      .setDepth(at < ground ? DEPTH.backdrop : DEPTH.ground)
      // A layer that is hidden in Tiled still has its bodies.
      .setVisible(true),
  );
  return map;
}

/**
 * Takes away the tile that a thing was painted as, if it was.
 * @param {Phaser.Tilemaps.Tilemap} map
 * @param {Thing} thing
 */
export function eraseTile(map, { source: { layer: name, gid, tileX = -1, tileY = -1 } }) {
  const at = map.layers.findIndex((layer) => isNamed(layer, name) && layer.data[tileY]?.[tileX]?.index === gid);
  if (at >= 0) map.removeTileAt(tileX, tileY, true, false, at);
}
