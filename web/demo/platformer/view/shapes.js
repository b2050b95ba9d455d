// The overlay that shows the bodies as gridhit holds them.
import { Space } from 'gridhit';
import { BEETLE, GRATE, HAZARD, LADDER, PLATFORM, SOLID, TARGET, TRIGGER, TURN } from '../rules/level.js';
import { DEPTH } from './studio.js';

/** @import Phaser from 'phaser' */
/** @import { Game } from '../rules/game.js' */

/** A body on several layers shows the last of its colours. */
const COLOURS = [
  [TRIGGER | TARGET | LADDER | TURN, 0xffe14a],
  [SOLID, 0x4dff9a],
  [PLATFORM | GRATE, 0x4adfff],
  [HAZARD | BEETLE, 0xff4a6e],
];

export class Shapes {
  /** The hero and the sparks only ask the level's space, so they are not in it. */
  #movers = new Space();

  /** @param {Phaser.Scene} scene */
  constructor(scene) {
    this.graphics = scene.add.graphics().setDepth(DEPTH.shapes);
  }

  /**
   * @param {Game} game
   * @param {{ x: number, y: number, w: number, h: number }} view
   */
  draw({ space, hero, sparks }, view) {
    this.graphics.fillStyle(0x0b111c, 0.45).fillRect(view.x, view.y, view.w, view.h);
    for (const [mask, colour] of COLOURS) this.#trace(space, colour, { mask, view });
    this.#trace(this.#movers.load([hero, ...sparks]), 0xffffff);
  }

  /**
   * @param {Space} space
   * @param {number} colour
   * @param {Parameters<Space['draw']>[1]} [options]
   */
  #trace(space, colour, options) {
    space.draw(this.graphics.lineStyle(2, colour).beginPath(), options);
    this.graphics.strokePath();
  }
}
