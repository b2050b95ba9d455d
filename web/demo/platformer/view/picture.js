// Draws one game in a Phaser scene. Phaser reads the same Tiled map as gridhit, and only draws it.
import { TILE } from '../rules/map-schema.js';
import { Camera } from './camera.js';
import { Effects } from './effects.js';
import { between, FIGURES, heroFigure, sparksFigure } from './figures.js';
import { Shapes } from './shapes.js';
import { Sky } from './sky.js';
import { Studio } from './studio.js';
import { addTilemap, eraseTile } from './tilemap.js';

/** @import Phaser from 'phaser' */
/** @import { Level } from '../rules/level.js' */
/** @import { Game, GameEvent } from '../rules/game.js' */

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
   * @param {Level} level
   */
  constructor(scene, game, level) {
    const studio = new Studio(scene);
    this.#game = game;
    this.#sky = new Sky(scene);
    this.#map = addTilemap(studio, level);
    this.#camera = new Camera(scene.cameras.main, { w: this.#map.width * TILE, h: this.#map.height * TILE });
    this.#camera.follow(game.hero, game.hero, Infinity);
    const figured = game.all(...Object.keys(FIGURES));
    // A figure, such as a spinning coin, takes the place of its tile.
    for (const thing of figured) eraseTile(this.#map, thing);
    this.#figures = [
      ...figured.map((thing) => FIGURES[thing.kind](studio, thing)),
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
      if (event.type === 'brick' && event.thing) eraseTile(this.#map, event.thing);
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
