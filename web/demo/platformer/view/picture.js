// Draws one game in a Phaser scene. Phaser reads the same Tiled map as gridhit, and only draws it.
import Phaser from 'phaser';
import { Camera } from './camera.js';
import { Effects } from './effects.js';
import { between, FIGURES, heroFigure, sparksFigure } from './figures.js';
import { Shapes } from './shapes.js';
import { Sky } from './sky.js';
import { DEPTH, Studio } from './studio.js';
import { BLEED, paintTileset, TILE } from './tile-art.js';

/** @import { Game, GameEvent } from '../rules/game.js' */

/** The map's tile layers that are drawn as they are. Coins are images, since they spin. */
const LAYER_DEPTHS = { Backdrop: DEPTH.backdrop, Ground: DEPTH.ground, Trim: DEPTH.ground };

/**
 * @param {Studio} studio
 * @param {string} mapText
 */
function addTilemap({ scene, density }, mapText) {
  if (!scene.textures.exists('tiles')) scene.textures.addCanvas('tiles', paintTileset(density));
  const [size, margin] = [TILE * density, BLEED * density];
  const data = { ...JSON.parse(mapText), tilewidth: size, tileheight: size };
  scene.cache.tilemap.add('level', { format: Phaser.Tilemaps.Formats.TILED_JSON, data });

  const map = scene.make.tilemap({ key: 'level' });
  map.addTilesetImage('tiles', 'tiles', size, size, margin, 2 * margin);
  for (const [name, depth] of Object.entries(LAYER_DEPTHS)) {
    map
      .createLayer(name, 'tiles')
      .setScale(1 / density)
      .setDepth(depth);
  }
  return map;
}

export class Picture {
  #game;
  #map;
  #sky;
  #camera;
  #figures;
  #effects;
  #shapes;

  /**
   * @param {Phaser.Scene} scene
   * @param {Game} game
   * @param {string} mapText
   */
  constructor(scene, game, mapText) {
    const studio = new Studio(scene);
    this.#game = game;
    this.#sky = new Sky(scene);
    this.#map = addTilemap(studio, mapText);
    this.#camera = new Camera(scene.cameras.main, { w: this.#map.width * TILE, h: this.#map.height * TILE });
    this.#camera.follow(game.hero, game.hero, Infinity);
    this.#figures = [
      ...game.all(...Object.keys(FIGURES)).map((thing) => FIGURES[thing.kind](studio, thing)),
      heroFigure(studio),
      sparksFigure(studio),
    ];
    this.#effects = new Effects(studio);
    this.#shapes = new Shapes(scene);
  }

  /**
   * Takes in one step.
   * @param {GameEvent[]} events
   */
  react(events) {
    const { hero, sparks, steps } = this.#game;
    if (steps % 2 === 0) for (const spark of sparks) this.#effects.burst('trail', spark);
    if (steps % 12 === 0 && !hero.stepsOut) this.#effects.burst('trail', { x: hero.x, y: hero.y - 40 });

    for (const event of events) {
      this.#effects.burst(event.type, event);
      const { tileX = -1, tileY = -1 } = event.thing?.source ?? {};
      if (event.type === 'brick') this.#map.removeTileAt(tileX, tileY, true, false, 'Ground');
      if (event.type === 'out' || event.type === 'slam') this.#camera.shake();
    }
  }

  /**
   * @param {number} share of the way from the last step but one to the last
   * @param {number} seconds since the last frame
   * @param {boolean} showsShapes
   */
  draw(share, seconds, showsShapes) {
    const game = this.#game;
    // The space holds only the last step, and the picture must match the overlay.
    if (showsShapes) share = 1;

    const view = this.#camera.follow(between(game.hero, share), game.hero, seconds);
    this.#sky.follow(view, this.#camera.map.h);
    for (const pose of this.#figures) pose(game, share);
    this.#shapes.graphics.clear();
    if (showsShapes) this.#shapes.draw(game, view);
  }
}
